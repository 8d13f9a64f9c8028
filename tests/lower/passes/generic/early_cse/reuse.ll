; RUN: opt -S -passes='early-cse<memssa>' %s | FileCheck %s --check-prefixes=CHECK,APART
; RUN: opt -S -passes=early-cse %s | FileCheck %s --check-prefixes=CHECK,PLAIN
; RUN: not opt -S -passes='early-cse<fast>' %s 2>&1 | FileCheck %s --check-prefix=ERROR

; ERROR: invalid EarlyCSE pass parameter 'fast'

@a = global i32 0
@b = global i32 0

; CHECK-LABEL: @other_variable(
; APART: ret i32 1
; PLAIN: ret i32 %r
define i32 @other_variable() {
  store i32 1, ptr @a
  store i32 2, ptr @b
  %r = load i32, ptr @a
  ret i32 %r
}

; CHECK-LABEL: @any_variable(
; CHECK: ret i32 %r
define i32 @any_variable(ptr %p) {
  store i32 1, ptr @a
  store i32 2, ptr %p
  %r = load i32, ptr @a
  ret i32 %r
}

; CHECK-LABEL: @equal_arithmetic(
; CHECK-NEXT: %a = add nsw i32 %x, 1
; CHECK-NOT: add
; CHECK: %r = mul i32 %a, %a
define i32 @equal_arithmetic(i32 %x) {
  %a = add nsw i32 %x, 1
  br label %next
next:
  %b = add nuw nsw i32 1, %x
  %r = mul i32 %a, %b
  ret i32 %r
}
