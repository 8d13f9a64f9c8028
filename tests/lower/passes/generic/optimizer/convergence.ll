; RUN: opt -S -passes=lowlit-simplify-cfg,lowlit-number-values,lowlit-unroll %s | FileCheck %s

; Fewer threads reach the second sum, so it is neither merged with the first nor hoisted.
; CHECK-LABEL: @nested_sums(
; CHECK: call i32 @llvm.dx.wave.reduce.sum
; CHECK-NEXT: br i1 %c
; CHECK: call i32 @llvm.dx.wave.reduce.sum
define i32 @nested_sums(i32 %x, i1 %c) convergent {
entry:
  %all = call i32 @llvm.dx.wave.reduce.sum(i32 %x)
  br i1 %c, label %some, label %end
some:
  %few = call i32 @llvm.dx.wave.reduce.sum(i32 %x)
  br label %end
end:
  %result = phi i32 [ %all, %entry ], [ %few, %some ]
  ret i32 %result
}

; The threads that leave in one round take the sum together, which one copy of it cannot say.
; CHECK-LABEL: @sum_on_the_way_out(
; CHECK: %round = call token @llvm.experimental.convergence.loop()
; CHECK: @llvm.dx.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %round) ]
define i32 @sum_on_the_way_out(i32 %lane) convergent {
entry:
  %all = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %round = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %all) ]
  %leaves = icmp eq i32 %i, %lane
  br i1 %leaves, label %out, label %latch
out:
  %sum = call i32 @llvm.dx.wave.reduce.sum(i32 1) [ "convergencectrl"(token %round) ]
  ret i32 %sum
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
