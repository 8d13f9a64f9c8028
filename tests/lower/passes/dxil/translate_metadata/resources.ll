; RUN: opt --llvm=21.1 -S -verify-each -dxil-translate-metadata %s | FileCheck %s --check-prefixes=CHECK,OLD -DELEMENT=10
; RUN: opt --llvm=23.0 -S -verify-each -dxil-translate-metadata %s | FileCheck %s --check-prefixes=CHECK,NEW -DELEMENT=5

; CHECK: %CBuffer = type { { float, [2 x i32] } }
; CHECK: @0 = external constant %"Texture2DMS<int32_t4>"
; OLD-NEXT: @1 = external constant %"Buffer<double2>"
; OLD-NEXT: @Counts = external constant %RasterizerOrderedStructuredBuffer
; NEW-NEXT: @1 = external constant [0 x %"Buffer<double2>"]
; NEW-NEXT: @Counts = external constant [8 x %RasterizerOrderedStructuredBuffer]
; CHECK-NEXT: @2 = external constant %"FeedbackTexture2D<1>"
; CHECK-NEXT: @3 = external constant %CBuffer
; CHECK-NEXT: @4 = external constant %"SamplerState<1>"

; CHECK: = !{i32 0, ptr @0, !"", i32 0, i32 2, i32 1, i32 3, i32 8, !
; CHECK-NEXT: = !{i32 0, i32 4}
; CHECK-NEXT: = !{i32 1, ptr @1, !"", i32 0, i32 9, i32 -1, i32 10, i32 0, !
; CHECK-NEXT: = !{i32 0, i32 [[ELEMENT]]}
; CHECK: = !{i32 0, ptr @Counts, !"Counts", i32 1, i32 4, i32 8, i32 12, i1 false, i1 true, i1 true, !
; CHECK-NEXT: = !{i32 1, i32 16}
; CHECK-NEXT: = !{i32 1, ptr @2, !"", i32 2, i32 0, i32 1, i32 17, i1 false, i1 false, i1 false, !
; CHECK-NEXT: = !{i32 2, i32 1}
; CHECK: = !{i32 0, ptr @3, !"", i32 0, i32 0, i32 1, i32 48, null}
; CHECK: = !{i32 0, ptr @4, !"", i32 0, i32 3, i32 1, i32 1, null}

target triple = "dxil-pc-shadermodel6.6-library"

@name = private constant [7 x i8] c"Counts\00"

define void @main(i1 %c) {
  %sampler = call target("dx.Sampler", 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %constants = call target("dx.CBuffer", <{ float, target("dx.Padding", 12), [2 x <{ i32, target("dx.Padding", 12) }>] }>) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %feedback = call target("dx.FeedbackTexture", 1, 17) @llvm.dx.resource.handlefrombinding(i32 2, i32 0, i32 1, i32 0, ptr null)
  %counts = call target("dx.RawBuffer", { i32, double }, 1, 1) @llvm.dx.resource.handlefrombinding(i32 1, i32 4, i32 8, i32 0, ptr @name)
  %again = call target("dx.RawBuffer", { i32, double }, 1, 1) @llvm.dx.resource.handlefrombinding(i32 1, i32 4, i32 8, i32 5, ptr @name)
  %either = select i1 %c, target("dx.RawBuffer", { i32, double }, 1, 1) %counts, target("dx.RawBuffer", { i32, double }, 1, 1) %again
  call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", { i32, double }, 1, 1) %either, i8 -1)
  %wide = call target("dx.TypedBuffer", <2 x double>, 0, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 9, i32 -1, i32 0, ptr null)
  %samples = call target("dx.MSTexture", <4 x i32>, 0, 8, 1, 3) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  ret void
}
