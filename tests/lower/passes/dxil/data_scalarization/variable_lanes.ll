; RUN: opt -S -dxil-data-scalarization -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s

; The copy of %v comes after all the phis, and the insertion leaves it as it was.
; CHECK: %w.alloca = alloca [2 x i32]
; CHECK: %i = phi i32
; CHECK-NEXT: %w.extract = extractelement <2 x i32> %v, i64 0
; CHECK: [[SLOT:%.+]] = getelementptr inbounds [2 x i32], ptr %w.alloca, i32 0, i32 %i
; CHECK-NEXT: [[OLD:%.+]] = load i32, ptr [[SLOT]]
; CHECK-NEXT: store i32 9, ptr [[SLOT]]
; CHECK: store i32 [[OLD]], ptr [[SLOT]]
; CHECK-NEXT: [[LANE:%.+]] = zext i1 %bit to i32
; CHECK-NEXT: %r.index = getelementptr inbounds [2 x i32], ptr %w.alloca, i32 0, i32 [[LANE]]
; CHECK-NEXT: %r.load = load i32, ptr %r.index
define i32 @f(<2 x i32> %a, i32 %n, i1 %bit) {
entry:
  br label %next
next:
  %v = phi <2 x i32> [ %a, %entry ]
  %i = phi i32 [ %n, %entry ]
  %w = insertelement <2 x i32> %v, i32 9, i32 %i
  %r = extractelement <2 x i32> %v, i1 %bit
  ret i32 %r
}
