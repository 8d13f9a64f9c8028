; RUN: opt -S -verify-each -dxil-legalize %s | FileCheck %s
; RUN: opt -S -dxil-legalize --llvm=23.0 %s | FileCheck %s --check-prefix=OLD
; OLD-COUNT-3: label %never [
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @joined(
; CHECK:       switch i32 %x, label %end [
; CHECK-NOT:   unreachable
; CHECK:       phi i32 [ 5, %a ], [ 6, %b ], [ poison, %entry ]
define i32 @joined(i32 %x) {
entry:
  switch i32 %x, label %never [ i32 0, label %a i32 1, label %b ]
never:
  unreachable
a:
  br label %end
b:
  br label %end
end:
  %result = phi i32 [ 5, %a ], [ 6, %b ]
  ret i32 %result
}

; CHECK-LABEL: @apart(
; CHECK:       %cond = icmp eq i32 %x, 7
; CHECK-NEXT:  br i1 %cond, label %b, label %a
; CHECK:       phi i32 [ 5, %entry ], [ 6, %b ]{{$}}
define i32 @apart(i32 %x) {
entry:
  switch i32 %x, label %never [ i32 0, label %a i32 7, label %b ]
never:
  unreachable
a:
  %result = phi i32 [ 5, %entry ], [ 6, %b ]
  ret i32 %result
b:
  br label %a
}

; This default does run, and never comes back.
; CHECK-LABEL: @stops(
; CHECK:       switch i32 %x, label %never [
define void @stops(i32 %x) {
  switch i32 %x, label %never [ i32 0, label %a ]
never:
  call void @stop()
  unreachable
a:
  ret void
}
declare void @stop()
