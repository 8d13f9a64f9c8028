; LLVM's optimizer merges two accesses into one, though their resources have other dimensions.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: equiv -trials=16 %s %t

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  %buffer = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %image = call target("dx.Texture", i32, 1, 0, 1, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %volume = call target("dx.Texture", i32, 1, 0, 1, 4) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %xy = insertelement <2 x i32> <i32 0, i32 3>, i32 %id, i32 0
  %xyz = insertelement <3 x i32> <i32 4, i32 0, i32 2>, i32 %id, i32 1
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", i32, 1, 0, 1) %buffer, i32 %id)
  %texel = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", i32, 1, 0, 1, 2) %image, <2 x i32> %xy)
  %voxel = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", i32, 1, 0, 1, 4) %volume, <3 x i32> %xyz)
  %isOdd = trunc i32 %id to i1
  %isLow = icmp ult i32 %id, 2
  %flat = select i1 %isOdd, ptr %element, ptr %texel
  %chosen = select i1 %isLow, ptr %flat, ptr %voxel
  %old = load i32, ptr %chosen
  %new = add i32 %old, 7
  store i32 %new, ptr %chosen
  ret void
}
