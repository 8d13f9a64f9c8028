; RUN: opt -S -verify-each --llvm=22.1 -dxil-resource-access %s | FileCheck %s
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @copied(
; CHECK:      store.rawbuffer{{.*}} %a, i32 1, i32 0, i32 9)
; CHECK-NEXT: br label %end
; CHECK:      store.rawbuffer{{.*}} %b, i32 2, i32 0, i32 9)
; CHECK-NEXT: br label %end
define void @copied(i1 %which, ptr %other) {
  br i1 %which, label %left, label %right
left:
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.a = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 1)
  br label %end
right:
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in.b = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %b, i32 2)
  br label %end
end:
  %place = phi ptr [ %in.a, %left ], [ %in.b, %right ]
  store i32 9, ptr %place
  ret void
}

; The store may not overtake the barrier.
; CHECK-LABEL: @in_order(
; CHECK-NOT:     store.rawbuffer
; CHECK:         call void @llvm.dx.all.memory.barrier()
; CHECK-COUNT-2: call void @llvm.dx.resource.store.rawbuffer
define void @in_order(i1 %which, ptr %other) {
  br i1 %which, label %left, label %right
left:
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.a = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 1)
  br label %end
right:
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in.b = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %b, i32 2)
  br label %end
end:
  %place = phi ptr [ %in.a, %left ], [ %in.b, %right ]
  call void @llvm.dx.all.memory.barrier()
  store i32 9, ptr %place
  ret void
}
