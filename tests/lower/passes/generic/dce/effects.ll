; RUN: opt -S -passes=dce %s | FileCheck %s

; CHECK-LABEL: @f(
; CHECK-NEXT: load volatile
; CHECK-NEXT: call i32 @may_not_return
; CHECK-NEXT: call void @llvm.assume(i1 %c)
; CHECK-NEXT: ret void
define void @f(ptr %p, i1 %c) {
  %unused = alloca i32
  call void @llvm.lifetime.start(ptr %unused)
  %a = load float, ptr %p
  %b = call float @llvm.sin(float %a)
  %v = load volatile i32, ptr %p
  %w = call i32 @may_not_return()
  call void @llvm.assume(i1 true)
  call void @llvm.assume(i1 %c)
  ret void
}

declare i32 @may_not_return() nounwind memory(none)
