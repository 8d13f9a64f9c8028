; RUN: opt -S -passes=lowlit-expand-intrinsics -verify-each %s -o %t
; RUN: equiv --trials=300 %s %t
; RUN: FileCheck %s < %t --implicit-check-not='call {{.*}}@llvm.{{copysign|round\.|rint|m..imum|fpto|vector}}'

target triple = "dxil-pc-shadermodel6.6-library"

; CHECK-LABEL: @sign(
define <2 x float> @sign(<2 x float> %x, <2 x float> %y) {
  %r = call <2 x float> @llvm.copysign(<2 x float> %x, <2 x float> %y)
  ret <2 x float> %r
}

; CHECK-LABEL: @round(
define [2 x half] @round(half %x) {
  %away = call half @llvm.round(half %x)
  %even = call half @llvm.rint(half %x)
  %first = insertvalue [2 x half] poison, half %away, 0
  %both = insertvalue [2 x half] %first, half %even, 1
  ret [2 x half] %both
}

; CHECK-LABEL: @extremes(
define double @extremes(double %x, double %y, <3 x double> %z) {
  %most = call double @llvm.maximum(double %x, double %y)
  %least = call double @llvm.vector.reduce.fmin(<3 x double> %z)
  %r = call double @llvm.minimumnum(double %most, double %least)
  ret double %r
}

; CHECK-LABEL: @saturate(
define i32 @saturate(float %x, half %y) {
  %signed = call i32 @llvm.fptosi.sat(float %x)
  %byte = call i8 @llvm.fptoui.sat(half %y)
  %wide = zext i8 %byte to i32
  %r = xor i32 %signed, %wide
  ret i32 %r
}
