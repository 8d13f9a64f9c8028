; Addresses assume parts side by side. Each must reach the row and lane where the cbuffer has it.
; RUN: opt --llvm=21.1 -S -verify-each -passes='dxil-cbuffer-access' %s | FileCheck %s
; RUN: opt --llvm=23.0 -S -verify-each -passes='dxil-cbuffer-access' %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.3-library"

%Item = type <{ [2 x float], i32 }>
%Fields = type <{ half, <3 x double>, [3 x <4 x i32>], [2 x [3 x float]], [4 x target("dx.Layout", %Item, 24, 0, 20)] }>

; CHECK: @cb = global
; CHECK-NOT: addrspace(2)
@cb = global target("dx.CBuffer", target("dx.Layout", %Fields, 312, 6, 16, 48, 96, 192)) poison
@small = external addrspace(2) global half
@wide = external addrspace(2) global <3 x double>
@vectors = external addrspace(2) global [3 x <4 x i32>]
@grid = external addrspace(2) global [2 x [3 x float]]
@items = external addrspace(2) global [4 x target("dx.Layout", %Item, 24, 0, 20)]

; CHECK-LABEL: @scalar(
; CHECK: %v.load = {{.*}}cbufferrow.8{{.*}} %cb, i32 0)
; CHECK-NEXT: %v.extract = extractvalue {{.*}} %v.load, 3
; CHECK-NEXT: ret half %v.extract
define half @scalar() {
  %v = load half, ptr addrspace(2) @small
  ret half %v
}

; CHECK-LABEL: @vector_runs_into_the_next_row(
; CHECK: cbufferrow.2{{.*}} %cb, i32 1)
; CHECK-NEXT: extractvalue {{.*}}, 0
; CHECK-NEXT: extractvalue {{.*}}, 1
; CHECK-NEXT: cbufferrow.2{{.*}} %cb, i32 2)
; CHECK-NEXT: extractvalue {{.*}}, 0
; CHECK: ret <3 x double> %v.upto2
define <3 x double> @vector_runs_into_the_next_row() {
  %v = load <3 x double>, ptr addrspace(2) @wide
  ret <3 x double> %v
}

; CHECK-LABEL: @lane_of_an_element(
; CHECK: %cb, i32 4)
; CHECK-NEXT: extractvalue {{.*}}, 3
define i32 @lane_of_an_element() {
  %v = load i32, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @vectors, i32 28)
  ret i32 %v
}

; CHECK-LABEL: @array_of_arrays(
; CHECK: %cb, i32 11)
define float @array_of_arrays() {
  %v = load float, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @grid, i32 20)
  ret float %v
}

; CHECK-LABEL: @field_of_a_chosen_element(
; CHECK-NEXT: %cb = load
; CHECK-NEXT: [[SCALED:%.*]] = mul i32 %i, 2
; CHECK-NEXT: [[ROW:%.*]] = add i32 [[SCALED]], 13
; CHECK-NEXT: %cb, i32 [[ROW]])
; CHECK-NEXT: extractvalue {{.*}}, 1
define i32 @field_of_a_chosen_element(i32 %i) {
  %item = getelementptr [4 x { [2 x float], i32 }], ptr addrspace(2) @items, i32 0, i32 %i
  %field = getelementptr i8, ptr addrspace(2) %item, i32 8
  %v = load i32, ptr addrspace(2) %field
  ret i32 %v
}

; CHECK-LABEL: @chosen_lane(
; CHECK: %cb, i32 5)
; CHECK: extractelement <4 x i32> %v.upto3, i32 %i
define i32 @chosen_lane(i32 %i) {
  %lane = getelementptr [3 x <4 x i32>], ptr addrspace(2) @vectors, i32 0, i32 2, i32 %i
  %v = load i32, ptr addrspace(2) %lane
  ret i32 %v
}

; CHECK-LABEL: @one_load_of_two_rows(
; CHECK: %cb, i32 12)
; CHECK: [[LOW:%.*]] = zext
; CHECK: %cb, i32 13)
; CHECK: [[HIGH:%.*]] = zext
; CHECK-NEXT: [[RAISED:%.*]] = shl i64 [[HIGH]], 32
; CHECK-NEXT: or i64 [[LOW]], [[RAISED]]
define i64 @one_load_of_two_rows() {
  %v = load i64, ptr addrspace(2) @items
  ret i64 %v
}

; CHECK-LABEL: @copy_of_one_struct(
; CHECK: %cb, i32 14)
; CHECK: ptr %to, i32 0
; CHECK-NEXT: store float
; CHECK: %cb, i32 15)
; CHECK: ptr %to, i32 4
; CHECK-NEXT: store float
; CHECK: %cb, i32 15)
; CHECK-NEXT: extractvalue {{.*}}, 1
; CHECK-NEXT: ptr %to, i32 8
; CHECK-NEXT: store i32
; CHECK-NEXT: ret void
define void @copy_of_one_struct(ptr %to) {
  call void @llvm.memcpy(ptr %to, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @items, i32 12), i32 12, i1 false)
  ret void
}

; CHECK-NOT: hlsl.cbs
!hlsl.cbs = !{!0}
!0 = !{ptr @cb, ptr addrspace(2) @small, ptr addrspace(2) @wide, ptr addrspace(2) @vectors, ptr addrspace(2) @grid, ptr addrspace(2) @items}
