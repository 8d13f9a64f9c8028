; RUN: opt --llvm=21.1 -S -dxil-data-scalarization %s | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: opt --llvm=23.0 -S -dxil-data-scalarization %s | FileCheck %s --check-prefixes=CHECK,NEW
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK: @table.scalarized = internal constant [2 x [3 x i32]] {{\[}}[3 x i32] [i32 1, i32 2, i32 3], [3 x i32] zeroinitializer]
@table = internal constant [2 x <3 x i32>] [<3 x i32> <i32 1, i32 2, i32 3>, <3 x i32> zeroinitializer]
; The lanes of this one are bits.
; CHECK: @mask = global <4 x i1>
@mask = global <4 x i1> zeroinitializer

; CHECK-LABEL: @constant_address(
; OLD-NEXT: load i32, ptr getelementptr ([2 x [3 x i32]], ptr @table.scalarized, i32 0, i32 1)
; NEW-NEXT: %1 = getelementptr [2 x [3 x i32]], ptr @table.scalarized, i32 0, i32 1
; NEW-NEXT: load i32, ptr %1
define i32 @constant_address() {
  %r = load i32, ptr getelementptr ([2 x <3 x i32>], ptr @table, i32 0, i32 1)
  ret i32 %r
}

; Byte 20 is lane 1 of vector 1 where vectors are padded, and lane 2 where they are not.
; CHECK-LABEL: @byte_offset(
; CHECK-NEXT: alloca [2 x [3 x i32]]
; OLD-NEXT: getelementptr i8, ptr %a.scalarize, i32 16
; NEW-NEXT: getelementptr i8, ptr %a.scalarize, i32 20
define i32 @byte_offset() {
  %a = alloca [2 x <3 x i32>]
  %p = getelementptr i8, ptr %a, i32 20
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @escapes(
; OLD-NEXT: alloca [2 x [4 x i32]]
; NEW-NEXT: alloca [2 x [3 x i32]]
define void @escapes() {
  %a = alloca [2 x <3 x i32>]
  call void @callee(ptr %a, i32 1)
  ret void
}

; CHECK-LABEL: define void @callee(
; OLD-NEXT: getelementptr [4 x i32], ptr %a, i32 %i
; NEW-NEXT: getelementptr [3 x i32], ptr %a, i32 %i
define void @callee(ptr %a, i32 %i) {
  %p = getelementptr <3 x i32>, ptr %a, i32 %i
  store i32 0, ptr %p
  ret void
}
