; Passing a poison pointer on is defined, so the branch that replaces the select may not be on poison.
; RUN: opt -S -passes=lowlit-split-pointer-choices %s | FileCheck %s
; CHECK: [[NUMBER:%.*]] = freeze i32
; CHECK-NEXT: switch i32 [[NUMBER]]

define void @f(i1 %c, ptr %out) {
  %a = alloca i32
  %b = alloca i32
  %p = select i1 %c, ptr %a, ptr %b
  store ptr %p, ptr %out
  ret void
}
