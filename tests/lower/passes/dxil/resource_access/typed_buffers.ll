; RUN: opt -S -verify-each -dxil-resource-access %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-compute"

; CHECK-LABEL: @lane_after_two_steps(
; CHECK-NEXT: [[LANE:%.*]] = add i32 %i, 1
; CHECK-NEXT: load.typedbuffer.v4f32.{{.*}} %h, i32 3)
; CHECK-NEXT: [[OLD:%.*]] = extractvalue
; CHECK-NEXT: [[NEW:%.*]] = insertelement <4 x float> [[OLD]], float %x, i32 [[LANE]]
; CHECK-NEXT: store.typedbuffer.{{.*}} %h, i32 3, <4 x float> [[NEW]])
define void @lane_after_two_steps(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %i, float %x) {
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 3)
  %y = getelementptr i8, ptr %element, i32 4
  %lane = getelementptr float, ptr %y, i32 %i
  store float %x, ptr %lane
  ret void
}

; CHECK-LABEL: @lane_by_bytes_as_integer(
; CHECK-NEXT: [[LANE:%.*]] = udiv i32 %bytes, 4
; CHECK:      [[X:%.*]] = extractelement <4 x float> %{{.*}}, i32 [[LANE]]
; CHECK-NEXT: bitcast float [[X]] to i32
define i32 @lane_by_bytes_as_integer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %bytes) {
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 0)
  %lane = getelementptr i8, ptr %element, i32 %bytes
  %x = load i32, ptr %lane
  ret i32 %x
}

; CHECK-LABEL: @upper_half(
; CHECK:      [[Z:%.*]] = extractelement <4 x float> [[ALL:%.*]], i32 2
; CHECK-NEXT: insertelement <2 x float> poison, float [[Z]], i32 0
; CHECK-NEXT: [[W:%.*]] = extractelement <4 x float> [[ALL]], i32 3
; CHECK-NEXT: insertelement <2 x float> %{{.*}}, float [[W]], i32 1
define <2 x float> @upper_half(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h) {
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 0)
  %half = getelementptr <2 x float>, ptr %element, i32 1
  %x = load <2 x float>, ptr %half
  ret <2 x float> %x
}
