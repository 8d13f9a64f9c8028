; RUN: opt -S -verify-each -dxil-intrinsic-expansion %s | FileCheck %s

; CHECK-LABEL: @folded(
; CHECK-NEXT: store i1 true,
; CHECK-NEXT: store i1 false,
; CHECK-NEXT: store i32 6,
; CHECK-NEXT: store float 1.300000e+01,
; CHECK-NEXT: store <3 x float> <float -3.000000e+00, float 6.000000e+00, float -3.000000e+00>,
; CHECK-NEXT: store <6 x i32> <i32 11, i32 12, i32 13, i32 21, i32 22, i32 23>,
define void @folded(ptr %out) {
  %any = call i1 @llvm.dx.any(<3 x float> <float 0.0, float 0.0, float 2.0>)
  store i1 %any, ptr %out
  %all = call i1 @llvm.dx.all(<3 x i32> <i32 1, i32 0, i32 2>)
  store i1 %all, ptr %out
  %sum = call i32 @llvm.vector.reduce.add(<3 x i32> <i32 1, i32 2, i32 3>)
  store i32 %sum, ptr %out
  %total = call float @llvm.vector.reduce.fadd(float 10.0, <2 x float> <float 1.0, float 2.0>)
  store float %total, ptr %out
  %cross = call <3 x float> @llvm.dx.cross(<3 x float> <float 1.0, float 2.0, float 3.0>, <3 x float> <float 4.0, float 5.0, float 6.0>)
  store <3 x float> %cross, ptr %out
  %turned = call <6 x i32> @llvm.matrix.transpose(<6 x i32> <i32 11, i32 21, i32 12, i32 22, i32 13, i32 23>, i32 2, i32 3)
  store <6 x i32> %turned, ptr %out
  ret void
}

; CHECK-LABEL: @variable_start(
; CHECK: fadd float %{{.*}}, %start
define float @variable_start(float %start, <2 x float> %x) {
  %r = call float @llvm.vector.reduce.fadd(float %start, <2 x float> %x)
  ret float %r
}

; CHECK-LABEL: @products(
; CHECK-NEXT: @llvm.dx.dot2.f32(float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00)
; CHECK-NEXT: @llvm.dx.umad.i32(i32 3, i32 5, i32 8)
; CHECK-NEXT: @llvm.dx.imad.i32(i32 12, i32 2, i32 11)
; CHECK-NEXT: insertelement <2 x i32> poison, {{.*}}, i64 0
; CHECK-NEXT: @llvm.dx.imad.i32(i32 22, i32 2, i32 21)
define void @products() {
  %float = call float @llvm.dx.fdot(<2 x float> <float 1.0, float 2.0>, <2 x float> <float 3.0, float 4.0>)
  %integer = call i32 @llvm.dx.udot(<2 x i32> <i32 2, i32 3>, <2 x i32> <i32 4, i32 5>)
  %matrix = call <2 x i32> @llvm.matrix.multiply(<4 x i32> <i32 11, i32 21, i32 12, i32 22>, <2 x i32> <i32 1, i32 2>, i32 2, i32 2, i32 1)
  ret void
}

; CHECK-LABEL: @normalize(
; CHECK:      %dot = call half @llvm.dx.dot3.f16(
; CHECK-NEXT: %dx.rsqrt = call half @llvm.dx.rsqrt.f16(half %dot)
; CHECK:      fmul <3 x half> %x, %.splat
define <3 x half> @normalize(<3 x half> %x) {
  %r = call <3 x half> @llvm.dx.normalize(<3 x half> %x)
  ret <3 x half> %r
}
