; A loop fills a local array with handles, and a thread's own index picks one.
; RUN: llc %s -o - | FileCheck %s
; CHECK-NOT: alloca
; CHECK: [[INDEX:%.*]] = select i1 {{.*}}, i32 6, i32 5
; CHECK: @dx.op.createHandleFromBinding(i32 217, {{.*}}, i32 [[INDEX]],
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
entry:
  %all = alloca [2 x target("dx.TypedBuffer", i32, 1, 0, 0)]
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %next, %fill ]
  %odd = add i32 %i, 5
  %made = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %odd, ptr null)
  %place = getelementptr target("dx.TypedBuffer", i32, 1, 0, 0), ptr %all, i32 %i
  store target("dx.TypedBuffer", i32, 1, 0, 0) %made, ptr %place
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %fill, label %use
use:
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %own = getelementptr target("dx.TypedBuffer", i32, 1, 0, 0), ptr %all, i32 %id
  %handle = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %own
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", i32, 1, 0, 0) %handle, i32 0)
  store i32 9, ptr %p
  ret void
}
