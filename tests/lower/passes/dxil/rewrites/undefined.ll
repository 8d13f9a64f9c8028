; What the validator rejects as undefined gets a value, and a switch keeps the place where lanes join.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: dxil-dis %t -o - | FileCheck %s --implicit-check-not='{{unreachable|udiv|@unused|!notes|isSpecialFloat.f16}}'

target triple = "dxil-pc-shadermodel6.6-compute"

@unused = internal addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %buffer = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %place = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x i32>, 1, 0) %buffer, i32 %id)
  switch i32 %id, label %end [
    i32 0, label %half
    i32 1, label %divide
    i32 2, label %doomed
  ]
half:
; CHECK: @dx.op.rawBufferStore.i32({{.*}}, i32 0, i32 undef, i32 undef, i8 3, i32 4)
  %small = uitofp i32 %id to half
  %size = call half @llvm.sqrt(half %small)
  %isNormal = call i1 @llvm.is.fpclass(half %size, i32 264)
  %word = zext i1 %isNormal to i32
  %partial = insertelement <2 x i32> poison, i32 %word, i32 0
  store <2 x i32> %partial, ptr %place
  br label %end
divide:
  %quotient = udiv i32 %id, 0
  store i32 %quotient, ptr %place
  br label %end
doomed:
  store i32 1, ptr %place
  unreachable
end:
; CHECK: ret void
; CHECK-NOT: ret void
  ret void
}

!notes = !{}
