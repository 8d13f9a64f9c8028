; RUN: opt --llvm=21.1 -S -scalarizer %s | FileCheck %s --check-prefixes=CHECK,HOST,OLD
; RUN: opt --llvm=23.0 -S -scalarizer -mtriple=dxil-pc-shadermodel6.3-library %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,DXIL,NEW

; CHECK-LABEL: @scalar_operand(
; CHECK: %r.i1 = call afn float @llvm.powi.f32.i32(float %a.i1, i32 %n)
define <2 x float> @scalar_operand(<2 x float> %a, i32 %n) {
  %r = tail call afn <2 x float> @llvm.powi(<2 x float> %a, i32 %n)
  ret <2 x float> %r
}

; CHECK-LABEL: @directx(
; HOST: call <2 x i32> @llvm.dx.imad.v2i32
; DXIL-COUNT-2: call i32 @llvm.dx.imad.i32
define <2 x i32> @directx(<2 x i32> %a) {
  %r = call <2 x i32> @llvm.dx.imad(<2 x i32> %a, <2 x i32> %a, <2 x i32> %a)
  ret <2 x i32> %r
}

; CHECK-LABEL: @second_field(
; CHECK: call { i32, i1 } @llvm.uadd.with.overflow.i32
; OLD: %carry.i0 = extractelement <2 x i1> %carry, i64 0
; OLD: ret i1 %carry.i0
; NEW: ret i1 %carry.elem1
define i1 @second_field(<2 x i32> %a) {
  %s = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow(<2 x i32> %a, <2 x i32> %a)
  %carry = extractvalue { <2 x i32>, <2 x i1> } %s, 1
  %r = extractelement <2 x i1> %carry, i32 0
  ret i1 %r
}
