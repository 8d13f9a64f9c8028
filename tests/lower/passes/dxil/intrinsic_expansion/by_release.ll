; RUN: opt -S -dxil-intrinsic-expansion -dxil-op-lower %s | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: opt -S -dxil-intrinsic-expansion -dxil-op-lower --llvm=21.1 %s | FileCheck %s --check-prefixes=CHECK,OLD
target triple = "dxil-pc-shadermodel6.2-library"

; CHECK-LABEL: @product(
; CHECK:      [[HALVES:%.*]] = call %dx.types.twoi32 @dx.op.binaryWithTwoOuts.i32(i32 41, i32 %a, i32 %b)
; CHECK-NEXT: [[HIGH:%.*]] = extractvalue %dx.types.twoi32 [[HALVES]], 0
; CHECK-NEXT: [[LOW:%.*]] = extractvalue %dx.types.twoi32 [[HALVES]], 1
; CHECK-NEXT: [[SIGN:%.*]] = ashr i32 [[LOW]], 31
; CHECK-NEXT: icmp ne i32 [[HIGH]], [[SIGN]]
define { i32, i1 } @product(i32 %a, i32 %b) {
  %product = call { i32, i1 } @llvm.smul.with.overflow(i32 %a, i32 %b)
  ret { i32, i1 } %product
}

; CHECK-LABEL: @sum(
; NEW:     fadd float %1, -0.000000e+00
; OLD-NOT: -0.0
define float @sum(<2 x float> %lanes) {
  %sum = call float @llvm.vector.reduce.fadd(float -0.0, <2 x float> %lanes)
  ret float %sum
}

; CHECK-LABEL: @wide(
; CHECK: add i32 %offset, 0
define void @wide(i32 %offset, i64 %value) {
  %buffer = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i64, 1, 0) %buffer, i32 0, i32 %offset, i64 %value)
  ret void
}
