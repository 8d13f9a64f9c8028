; Values for which LLVM's own rewrites are wrong.
; RUN: opt -S -dxil-legalize %s | FileCheck %s
; RUN: llc --llvm=21.1 %s -o - | FileCheck %s
; RUN: llc --llvm=23.0 %s -o - | FileCheck %s

target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @extended_both_ways(
; CHECK:         [[LOW:%.+]] = and i32 %x, 255
; CHECK:         add i32 [[LOW]], %x
define i32 @extended_both_ways(i32 %x) {
  %byte = trunc nsw i32 %x to i8
  %unsigned = zext i8 %byte to i32
  %signed = sext i8 %byte to i32
  %sum = add i32 %unsigned, %signed
  ret i32 %sum
}

; CHECK-LABEL: @filled_with_a_variable(
; CHECK:         mul i32 {{%.+}}, 16843009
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

; CHECK-LABEL: @frozen(
; CHECK:         %sum = add i32 %x, 1
; CHECK:         select i1 %c, i32 %sum, i32 0
; CHECK:         mul nsw i32
define i32 @frozen(i32 %x, i1 %c) {
  %sum = add nsw i32 %x, 1
  %open = select i1 %c, i32 %sum, i32 undef
  %fixed = freeze i32 %open
  %square = mul nsw i32 %fixed, %fixed
  ret i32 %square
}
