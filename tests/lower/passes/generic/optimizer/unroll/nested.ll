; RUN: opt -S -passes=lowlit-unroll %s | FileCheck %s

; The inner loop's count is known only once the outer one is unrolled: 1 + 2 + 3 rounds.
; CHECK-LABEL: @triangle(
; CHECK-NEXT: entry:
; CHECK-NEXT: ret i32 6
define i32 @triangle() {
entry:
  br label %outer
outer:
  %i = phi i32 [ 1, %entry ], [ %i.next, %latch ]
  %total = phi i32 [ 0, %entry ], [ %sum.next, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %sum = phi i32 [ %total, %outer ], [ %sum.next, %inner ]
  %sum.next = add i32 %sum, 1
  %j.next = add i32 %j, 1
  %more = icmp ult i32 %j.next, %i
  br i1 %more, label %inner, label %latch
latch:
  %i.next = add i32 %i, 1
  %again = icmp ule i32 %i.next, 3
  br i1 %again, label %outer, label %end
end:
  ret i32 %sum.next
}
