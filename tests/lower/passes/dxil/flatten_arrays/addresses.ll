; RUN: opt --llvm=21.1 -S -dxil-flatten-arrays %s | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: opt --llvm=23.0 -S -dxil-flatten-arrays %s | FileCheck %s --check-prefixes=CHECK,NEW
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK: @g.1dim = global [4 x i32] [i32 0, i32 0, i32 3, i32 4]
@g = global [2 x [2 x i32]] [[2 x i32] zeroinitializer, [2 x i32] [i32 3, i32 4]]

; CHECK-LABEL: @one_index_twice(
; CHECK-NEXT: %1 = mul i32 %i, 3
; CHECK-NEXT: %2 = add i32 0, %1
; CHECK-NEXT: getelementptr [4 x i32], ptr @g.1dim, i32 0, i32 %2
define ptr @one_index_twice(i32 %i) {
  %row = getelementptr [2 x i32], ptr @g, i32 %i
  %p = getelementptr i32, ptr %row, i32 %i
  ret ptr %p
}

; CHECK-LABEL: @first_element(
; OLD-NEXT: ret ptr @g.1dim
; NEW-NEXT: getelementptr [4 x i32], ptr @g.1dim, i32 0, i32 0
define ptr @first_element() {
  %p = getelementptr [2 x [2 x i32]], ptr @g, i32 0, i32 0, i32 0
  ret ptr %p
}

; CHECK-LABEL: @field(
; CHECK-NEXT: %a.1dim = alloca [4 x { i32, i32 }]
; CHECK-NEXT: getelementptr [4 x { i32, i32 }], ptr %a.1dim, i32 0, i32 3, i32 1
define void @field() {
  %a = alloca [2 x [2 x { i32, i32 }]]
  %p = getelementptr [2 x [2 x { i32, i32 }]], ptr %a, i32 0, i32 1, i32 1, i32 1
  ret void
}

; CHECK-LABEL: @bytes_backwards(
; CHECK: [[BYTES:%.+]] = add i32 12,
; CHECK-NEXT: ashr i32 [[BYTES]], 2
define i32 @bytes_backwards(i32 %n) {
  %p = getelementptr i8, ptr getelementptr (i8, ptr @g, i32 12), i32 %n
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @part_of_an_element(
; CHECK-NEXT: %p = getelementptr i16, ptr @g.1dim, i32 %n
define i16 @part_of_an_element(i32 %n) {
  %p = getelementptr i16, ptr @g, i32 %n
  %r = load i16, ptr %p
  ret i16 %r
}
