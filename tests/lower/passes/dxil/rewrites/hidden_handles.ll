; Handles that are copied as integers, and a choice between the addresses of two.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: equiv %s %t

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %pair = alloca [2 x target("dx.RawBuffer", i32, 1, 0)]
  %copy = alloca [2 x target("dx.RawBuffer", i32, 1, 0)]
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  %single = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %member = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 4, i32 %id, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %single, ptr %pair
  %second = getelementptr i8, ptr %pair, i32 4
  store target("dx.RawBuffer", i32, 1, 0) %member, ptr %second
  %both = load i64, ptr %pair, align 4
  %turned = call i64 @llvm.fshl(i64 %both, i64 %both, i64 32)
  store i64 %turned, ptr %copy, align 4
  %isLow = icmp ult i32 %id, 2
  %array = select i1 %isLow, ptr %pair, ptr %copy
  %index = and i32 %id, 1
  %slot = getelementptr [4 x i8], ptr %array, i32 %index
  %buffer = load target("dx.RawBuffer", i32, 1, 0), ptr %slot
  %place = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 %id)
  store i32 77, ptr %place
  ret void
}
