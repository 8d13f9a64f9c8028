; RUN: opt -S -passes=lowlit-expand-intrinsics -verify-each %s -o %t
; RUN: equiv --trials=300 %s %t
; RUN: FileCheck %s < %t --implicit-check-not='call {{.*}}@llvm.{{copysign|ldexp|round\.|rint|m..imum|fpto|vector}}'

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

; CHECK-LABEL: @scale(
define { half, float, <2 x double> } @scale(half %x, float %y, <2 x double> %z, i32 %n, <2 x i32> %m) {
  %small = call half @llvm.ldexp(half %x, i32 %n)
  %single = call float @llvm.ldexp(float %y, i32 %n)
  %double = call <2 x double> @llvm.ldexp(<2 x double> %z, <2 x i32> %m)
  %one = insertvalue { half, float, <2 x double> } poison, half %small, 0
  %two = insertvalue { half, float, <2 x double> } %one, float %single, 1
  %all = insertvalue { half, float, <2 x double> } %two, <2 x double> %double, 2
  ret { half, float, <2 x double> } %all
}
