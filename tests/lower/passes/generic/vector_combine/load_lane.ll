; RUN: opt -S -passes=vector-combine %s | FileCheck %s
target triple = "dxil-pc-shadermodel6.3-library"

@g = external global i32

; CHECK-LABEL: @lane_zero(
; CHECK-NEXT: %1 = load <1 x i32>, ptr @g, align 4
; CHECK-NEXT: %r = shufflevector <1 x i32> %1, <1 x i32> poison, <2 x i32> <i32 0, i32 poison>
define <2 x i32> @lane_zero() {
  %x = load i32, ptr @g
  %r = insertelement <2 x i32> poison, i32 %x, i32 0
  ret <2 x i32> %r
}
