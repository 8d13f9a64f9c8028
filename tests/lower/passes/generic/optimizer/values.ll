; RUN: opt -S -passes=lowlit-propagate-constants,lowlit-number-values,lowlit-simplify-cfg %s \
; RUN:   | FileCheck %s

; CHECK-LABEL: @constant_through_a_loop(
; CHECK: ret i32 3
define i32 @constant_through_a_loop(i1 %again) {
entry:
  br label %loop
loop:
  %x = phi i32 [ 3, %entry ], [ %y, %loop ]
  %y = and i32 %x, 7
  br i1 %again, label %loop, label %end
end:
  ret i32 %y
}

; The survivor may not promise more than the one that it replaces.
; CHECK-LABEL: @flags(
; CHECK-NEXT: %x = add i32 %a, %b
; CHECK-NEXT: ret i32 %x
define i32 @flags(i32 %a, i32 %b) {
  %x = add nsw i32 %a, %b
  %y = add i32 %b, %a
  ret i32 %y
}

; A buffer drops a store that is out of bounds, so the load stays.
; CHECK-LABEL: @buffer(
; CHECK: load i32
define i32 @buffer(target("dx.RawBuffer", i32, 1, 0) %handle, i32 %i) {
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %handle, i32 %i)
  store i32 1, ptr %p
  %y = load i32, ptr %p
  ret i32 %y
}

; CHECK-LABEL: @guarded_division(
; CHECK: br i1 %safe
; CHECK: udiv
define i32 @guarded_division(i32 %a, i32 %b) {
entry:
  %safe = icmp ne i32 %b, 0
  br i1 %safe, label %divide, label %end
divide:
  %quotient = udiv i32 %a, %b
  br label %end
end:
  %result = phi i32 [ %quotient, %divide ], [ 0, %entry ]
  ret i32 %result
}
