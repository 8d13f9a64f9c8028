; Lowerings that LLVM gets wrong. The value check runs each on inputs that would show it.

; RUN: llc -verify-values %s -o - | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-library"

; CHECK-LABEL: @speculative_lane(
; CHECK: [[FITS:%.*]] = icmp ult i32 %lane, 4
; CHECK: select i1 [[FITS]], i32 %lane, i32 0
define i32 @speculative_lane(<4 x i32> %vector, i32 %lane) "hlsl.export" {
  %early = extractelement <4 x i32> %vector, i32 %lane
  %fits = icmp ult i32 %lane, 4
  %result = select i1 %fits, i32 %early, i32 9
  ret i32 %result
}

; CHECK-LABEL: @used_lane(
; CHECK-NOT: select
; CHECK: ret i32
define i32 @used_lane(<4 x i32> %vector, i32 %lane) "hlsl.export" {
  %result = extractelement <4 x i32> %vector, i32 %lane
  ret i32 %result
}

; CHECK-LABEL: @sum_from_zero(
; CHECK: fadd float %{{.*}}, 0.0
define float @sum_from_zero(<2 x float> %vector) "hlsl.export" {
  %sum = call float @llvm.vector.reduce.fadd(float 0.0, <2 x float> %vector)
  ret float %sum
}
