; RUN: not llc --llvm=21.1 %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=overlaps
; RUN: not llc --llvm=23.0 %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=overlaps

; CHECK-COUNT-2: error: <unknown>:0:0: RWStructuredBuffers may increment or decrement their counters, but not both.
; CHECK-NEXT: error: resource A at register 2 overlaps with resource B at register 4 in space 0
; CHECK-NEXT: error: resource B at register 4 overlaps with resource C at register 900 in space 0

target triple = "dxil-pc-shadermodel6.3-library"

@A.str = private constant [2 x i8] c"A\00"
@B.str = private constant [2 x i8] c"B\00"
@C.str = private constant [2 x i8] c"C\00"

define void @main() "hlsl.export" {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 0, ptr @A.str)
  %unbounded = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 -1, i32 0, ptr @B.str)
  %c = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 900, i32 1, i32 0, ptr @C.str)
  %adjacent = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr null)
  %same_as_another_type = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr null)
  %space = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 4, i32 1, i32 0, ptr null)
  %class = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %a, i8 1)
  call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %a, i8 -1)
  ret void
}
