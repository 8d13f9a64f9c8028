; Where upstream's tests pin wrong code for opt, llc is still right.
; RUN: llc --llvm=21.1 %s -o - | FileCheck %s
; RUN: llc --llvm=23.0 %s -o - | FileCheck %s
; RUN: opt -S -dxil-legalize %s | FileCheck %s --check-prefix=PINNED

target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @extended_both_ways(
; CHECK:         [[LOW:%.+]] = and i32 %x, 255
; CHECK:         add i32 [[LOW]], %x
; PINNED-LABEL: @extended_both_ways(
; PINNED-NEXT:    add i32 %x, %x
define i32 @extended_both_ways(i32 %x) {
  %byte = trunc nsw i32 %x to i8
  %unsigned = zext i8 %byte to i32
  %signed = sext i8 %byte to i32
  %sum = add i32 %unsigned, %signed
  ret i32 %sum
}

; CHECK-LABEL: @filled_with_a_variable(
; CHECK:         mul i32 {{%.+}}, 16843009
; PINNED-LABEL: @filled_with_a_variable(
; PINNED-NOT:     mul
; PINNED:         ret i32
define i32 @filled_with_a_variable(i32 %x) {
  %word = alloca [1 x i32]
  %slot = alloca i8
  %narrow = trunc i32 %x to i8
  store i8 %narrow, ptr %slot
  %byte = load i8, ptr %slot
  call void @llvm.memset.p0.i32(ptr %word, i8 %byte, i32 4, i1 false)
  %result = load i32, ptr %word
  ret i32 %result
}
