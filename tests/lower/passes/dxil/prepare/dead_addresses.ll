; An address that is no longer used says nothing about a global's type.
; RUN: opt -S -dce -dxil-prepare %s | FileCheck %s --implicit-check-not=bitcast

target triple = "dxil-pc-shadermodel6.6-library"

@array = global [4 x float] undef

; CHECK: getelementptr [4 x float], ptr @array, i32 0, i32 %index
define ptr @element(i32 %index) {
  %unused = load i8, ptr getelementptr (i8, ptr @array, i32 3)
  %element = getelementptr [4 x float], ptr @array, i32 0, i32 %index
  ret ptr %element
}
