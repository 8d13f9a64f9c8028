; RUN: opt -S -dxil-legalize -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s

; CHECK-LABEL: @wraps(
; CHECK-NEXT: %1 = add i32 %x, 1
; CHECK-NEXT: %2 = and i32 %1, 255
; CHECK-NEXT: ret i32 %2
define i32 @wraps(i32 %x) {
  %a = trunc i32 %x to i8
  %b = add i8 %a, 1
  %r = zext i8 %b to i32
  ret i32 %r
}

; CHECK-LABEL: @cannot_wrap(
; CHECK-NEXT: %1 = add nsw i16 %x, 1
; CHECK-NEXT: %2 = sitofp i16 %1 to float
define float @cannot_wrap(i16 %x) {
  %a = trunc nsw i16 %x to i8
  %b = add nsw i8 %a, 1
  %r = sitofp i8 %b to float
  ret float %r
}

; CHECK-LABEL: @may_be_negative(
; CHECK-NEXT: and i32 %x, 255
define i32 @may_be_negative(i32 %x) {
  %a = trunc nsw i32 %x to i8
  %r = zext i8 %a to i32
  ret i32 %r
}

; CHECK-LABEL: @at_the_borders(
; CHECK-NEXT: %1 = zext i8 %x to i32
; CHECK-NEXT: %2 = lshr i32 %1, 1
; CHECK-NEXT: %3 = trunc i32 %2 to i8
; CHECK-NEXT: ret i8 %3
define i8 @at_the_borders(i8 %x) {
  %r = lshr i8 %x, 1
  ret i8 %r
}

; CHECK-LABEL: @cases(
; CHECK: switch i32 %x, label %other [
; CHECK-NEXT: i32 -1, label %last
define void @cases(i32 %x) {
  %a = trunc nsw i32 %x to i8
  switch i8 %a, label %other [ i8 255, label %last i8 1, label %last ]
last:
  ret void
other:
  ret void
}

; The word is read whole, so its other three bytes must survive.
; CHECK-LABEL: @one_byte_of_a_word(
; CHECK: store i8 1
define i32 @one_byte_of_a_word() {
  %a = alloca i32
  store i32 -1, ptr %a
  store i8 1, ptr %a
  %r = load i32, ptr %a
  ret i32 %r
}
