; RUN: opt -S -passes=lowlit-sroa,lowlit-simplify-instructions,lowlit-dead-code %s | FileCheck %s

; CHECK-LABEL: @through_a_pointer_slot(
; CHECK-NEXT: ret i32 %x
define i32 @through_a_pointer_slot(i32 %x) {
  %value = alloca i32
  %this = alloca ptr
  store ptr %value, ptr %this
  %p = load ptr, ptr %this
  store i32 %x, ptr %p
  %y = load i32, ptr %value
  ret i32 %y
}

; An array of structs with a variable index becomes one array for each field.
; CHECK-LABEL: @array_of_structs(
; CHECK-DAG: alloca [3 x i32]
; CHECK-DAG: alloca [3 x double]
define double @array_of_structs(i32 %i) {
  %all = alloca [3 x { i32, double }]
  store [3 x { i32, double }] zeroinitializer, ptr %all
  %count = getelementptr [3 x { i32, double }], ptr %all, i32 0, i32 %i, i32 0
  %weight = getelementptr [3 x { i32, double }], ptr %all, i32 0, i32 %i, i32 1
  %n = load i32, ptr %count
  %w = load double, ptr %weight
  %f = sitofp i32 %n to double
  %product = fmul double %f, %w
  ret double %product
}

; A copy takes the padding between fields with it.
; CHECK-LABEL: @copied_padding(
; CHECK-NEXT: ret i16 %x
define i16 @copied_padding(i16 %x) {
  %from = alloca { i16, i32 }
  %to = alloca { i16, i32 }
  %gap = getelementptr i8, ptr %from, i32 2
  store i16 %x, ptr %gap
  call void @llvm.memcpy(ptr %to, ptr %from, i32 8, i1 false)
  %same = getelementptr i8, ptr %to, i32 2
  %y = load i16, ptr %same
  ret i16 %y
}

; CHECK-LABEL: @escaping(
; CHECK: alloca i32
; CHECK: load i32
define i32 @escaping() {
  %slot = alloca i32
  store i32 1, ptr %slot
  call void @unknown(ptr %slot)
  %y = load i32, ptr %slot
  ret i32 %y
}

declare void @unknown(ptr)
