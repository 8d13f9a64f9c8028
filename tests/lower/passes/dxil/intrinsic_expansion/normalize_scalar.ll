; A scalar keeps its sign.
; RUN: opt -S -dxil-intrinsic-expansion -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s

; CHECK: ret float -1.000000e+00
define float @negative() {
  %n = call float @llvm.dx.normalize.f32(float -3.0)
  ret float %n
}

; CHECK: ret float 1.000000e+00
define float @positive() {
  %n = call float @llvm.dx.normalize.f32(float 0.25)
  ret float %n
}
