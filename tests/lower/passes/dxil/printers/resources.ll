; RUN: opt --llvm=21.1 -disable-output -passes='dxil-pretty-printer,print<dxil-resources>' %s 2>&1 | FileCheck %s -DSTORED=f64 -DELEMENT=f64 -DCLASS=CBuffer
; RUN: opt --llvm=23.0 -disable-output -passes='dxil-pretty-printer,print<dxil-resources>' %s 2>&1 | FileCheck %s -DSTORED=u32 -DELEMENT='f64 (stored as u32)' -DCLASS=CBV

; CHECK: ; Name Type Format Dim ID HLSL Bind Count
; CHECK-NEXT: ; ---
; CHECK-NEXT: ; texture i32 2dMS8 T0 t2 1
; CHECK-NEXT: ; texture [[STORED]] buf T1 t9 unbounded
; CHECK-NEXT: ; Counts UAV struct r/w+cnt U0 u4,space1 8
; CHECK-NEXT: ; UAV byte fbtex2d U1 u0,space2 1
; CHECK-NEXT: ; cbuffer NA NA CB0 cb0 1
; CHECK-NEXT: ; sampler NA NA S0 s3 1

; CHECK-LABEL: Resource 0:
; CHECK: Kind: Texture2DMS
; CHECK-NEXT: Sample Count: 8
; CHECK-LABEL: Resource 1:
; CHECK: Size: 4294967295
; CHECK: Element Type: [[ELEMENT]]{{$}}
; CHECK-NEXT: Element Count: 2
; CHECK-LABEL: Resource 2:
; CHECK-NEXT: Name: Counts
; CHECK: Counter Direction: Decrement
; CHECK: IsROV: 1
; CHECK-NEXT: Buffer Stride: 16
; CHECK-NEXT: Alignment: 3
; CHECK-LABEL: Resource 3:
; CHECK: Feedback Type: MipRegionUsed
; CHECK-LABEL: Resource 4:
; CHECK: Class: [[CLASS]]
; CHECK: CBuffer size: 48
; CHECK-LABEL: Resource 5:
; CHECK: Sampler Type: Comparison
; CHECK-DAG: Call bound to 2: %counts = call
; CHECK-DAG: Call bound to 2: %again = call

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
