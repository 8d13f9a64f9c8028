; A vector intrinsic is split into lanes, and each lane becomes DXIL op 13.
; RUN: opt -S -scalarizer -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s

; CHECK-LABEL: define <2 x float> @wave(
; CHECK:         [[X:%.+]] = extractelement <2 x float> %angles, i64 0
; CHECK-NEXT:    call float @dx.op.unary.f32(i32 13, float [[X]])
; CHECK:         [[Y:%.+]] = extractelement <2 x float> %angles, i64 1
; CHECK-NEXT:    call float @dx.op.unary.f32(i32 13, float [[Y]])
; CHECK-NOT:   @llvm.sin
define <2 x float> @wave(<2 x float> %angles) {
  %heights = call <2 x float> @llvm.sin.v2f32(<2 x float> %angles)
  ret <2 x float> %heights
}
