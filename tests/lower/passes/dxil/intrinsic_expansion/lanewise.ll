; RUN: opt -S -verify-each -dxil-intrinsic-expansion %s | FileCheck %s

; With constant operands an expansion folds, which shows what it computes.
; CHECK-LABEL: @folded(
; CHECK-NEXT: store i16 9034,
; CHECK-NEXT: store i16 19132,
; CHECK-NEXT: store i16 4660,
; CHECK-NEXT: store i16 -21555,
; CHECK-NEXT: store <2 x i32> <i32 0, i32 4>,
; CHECK-NEXT: store <3 x i32> <i32 -1, i32 0, i32 1>,
; CHECK-NEXT: store <3 x float> <float 0.000000e+00, float 1.000000e+00, float 1.000000e+00>,
; CHECK-NEXT: store float 3.000000e+00,
; CHECK-NEXT: store double 1.800000e+02,
; CHECK-NEXT: store double f0x400921FB54442D18,
; CHECK-NEXT: ret void
define void @folded(ptr %out) {
  %left = call i16 @llvm.fshl.i16(i16 u0x1234, i16 u0xABCD, i16 20)
  store i16 %left, ptr %out
  %right = call i16 @llvm.fshr.i16(i16 u0x1234, i16 u0xABCD, i16 4)
  store i16 %right, ptr %out
  %high = call i16 @llvm.fshl.i16(i16 u0x1234, i16 u0xABCD, i16 0)
  store i16 %high, ptr %out
  %low = call i16 @llvm.fshr.i16(i16 u0x1234, i16 u0xABCD, i16 16)
  store i16 %low, ptr %out
  %less = call <2 x i32> @llvm.usub.sat(<2 x i32> <i32 1, i32 9>, <2 x i32> splat (i32 5))
  store <2 x i32> %less, ptr %out
  %sign = call <3 x i32> @llvm.dx.sign(<3 x float> <float -2.0, float 0.0, float 8.0>)
  store <3 x i32> %sign, ptr %out
  %step = call <3 x float> @llvm.dx.step(<3 x float> splat (float 2.0), <3 x float> <float 1.0, float 2.0, float 3.0>)
  store <3 x float> %step, ptr %out
  %lerp = call float @llvm.dx.lerp(float 2.0, float 6.0, float 0.25)
  store float %lerp, ptr %out
  %degrees = call double @llvm.dx.degrees(double 0x400921FB54442D18)
  store double %degrees, ptr %out
  %radians = call double @llvm.dx.radians(double 180.0)
  store double %radians, ptr %out
  call void @llvm.assume(i1 true)
  ret void
}

; CHECK-LABEL: @through_other_intrinsics(
; CHECK-NEXT: [[NEGATED:%.*]] = sub i32 0, %i
; CHECK-NEXT: @llvm.smax.i32(i32 %i, i32 [[NEGATED]])
; CHECK-NEXT: [[RAISED:%.*]] = call i32 @llvm.umax.i32(i32 %i, i32 2)
; CHECK-NEXT: @llvm.umin.i32(i32 [[RAISED]], i32 7)
; CHECK-NEXT: [[SCALED:%.*]] = fmul float f0x3FB8AA3B, %x
; CHECK-NEXT: tail call float @llvm.exp2.f32(float [[SCALED]])
; CHECK-NEXT: [[LOG:%.*]] = call float @llvm.log2.f32(float %x)
; CHECK-NEXT: fmul float f0x3E9A209A, [[LOG]]
define void @through_other_intrinsics(i32 %i, float %x) {
  %abs = call i32 @llvm.abs.i32(i32 %i, i1 false)
  %clamp = call i32 @llvm.dx.uclamp(i32 %i, i32 2, i32 7)
  %exp = tail call float @llvm.exp.f32(float %x)
  %log = call float @llvm.log10.f32(float %x)
  ret void
}

; CHECK-LABEL: @one_exponent_for_all_lanes(
; CHECK-NEXT: sitofp i32 %n to float
; CHECK:      [[LOG:%.*]] = call <2 x float> @llvm.log2.v2f32(<2 x float> %x)
; CHECK-NEXT: [[SCALED:%.*]] = fmul <2 x float> [[LOG]], %.splat
; CHECK-NEXT: @llvm.exp2.v2f32(<2 x float> [[SCALED]])
define <2 x float> @one_exponent_for_all_lanes(<2 x float> %x, i32 %n) {
  %r = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %x, i32 %n)
  ret <2 x float> %r
}

; CHECK-LABEL: @more_exponents_than_lanes(
; CHECK-NEXT: call float @llvm.powi.f32.v2i32(
define float @more_exponents_than_lanes(float %x, <2 x i32> %n) {
  %r = call float @llvm.powi.f32.v2i32(float %x, <2 x i32> %n)
  ret float %r
}

; CHECK-LABEL: @second_quadrant(
; CHECK-NEXT: [[ANGLE:%.*]] = call nsz float @llvm.atan.f32(float -5.000000e-01)
; CHECK-NEXT: [[ABOVE:%.*]] = fadd nsz float [[ANGLE]], f0x40490FDB
; CHECK-NEXT: fsub
; CHECK-NEXT: select nsz i1 true, float [[ABOVE]], float [[ANGLE]]
; CHECK-COUNT-3: select nsz i1 false
define float @second_quadrant() {
  %r = call nsz float @llvm.atan2.f32(float 1.0, float -2.0)
  ret float %r
}
