; RUN: opt --llvm=21.1 -S -dxil-legalize %s | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: opt --llvm=23.0 -S -dxil-legalize %s | FileCheck %s --check-prefixes=CHECK,NEW
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @freeze_and_negate(
; CHECK-NEXT: %1 = fsub half 0xH8000, %x
; CHECK-NEXT: ret half %1
define half @freeze_and_negate(half %x) {
  %f = freeze half %x
  %r = fneg half %f
  ret half %r
}

; CHECK-LABEL: @frozen_poison(
; CHECK-NEXT: ret i32 0
define i32 @frozen_poison() {
  %r = freeze i32 poison
  ret i32 %r
}

; CHECK-LABEL: @lane_numbers(
; CHECK-NEXT: extractelement <2 x i32> %v, i32 1
define i32 @lane_numbers(<2 x i32> %v) {
  %r = extractelement <2 x i32> %v, i64 1
  ret i32 %r
}

; CHECK-LABEL: @high_word(
; CHECK-NEXT: %1 = lshr i64 %x, 32
; CHECK-NEXT: %2 = trunc i64 %1 to i32
; CHECK-NEXT: ret i32 %2
define i32 @high_word(i64 %x) {
  %v = bitcast i64 %x to <2 x i32>
  %r = extractelement <2 x i32> %v, i64 1
  ret i32 %r
}

; CHECK-LABEL: @byte_address(
; CHECK: getelementptr inbounds { i32, [2 x float] }, ptr %s, i32 0, i32 1, i32 1
define float @byte_address() {
  %s = alloca { i32, [2 x float] }
  %p = getelementptr inbounds i8, ptr %s, i32 8
  %r = load float, ptr %p
  ret float %r
}

; CHECK-LABEL: @first_element(
; OLD: store float %x, ptr %a
; NEW: %1 = getelementptr inbounds nuw [2 x float], ptr %a, i32 0, i32 0
; NEW-NEXT: store float %x, ptr %1
define void @first_element(float %x) {
  %a = alloca [2 x float]
  store float %x, ptr %a
  ret void
}

; CHECK-LABEL: @fill(
; CHECK: %gep1 = getelementptr i16, ptr %a, i32 1
; CHECK-NEXT: store i16 514, ptr %gep1
; CHECK-NEXT: ret void
define void @fill() {
  %a = alloca [3 x i16]
  call void @llvm.memset(ptr %a, i8 2, i32 4, i1 false)
  ret void
}
