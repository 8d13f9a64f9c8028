; RUN: opt -S -passes=lowlit-inline %s | FileCheck %s

; Each return leads to the code after the call, and the callee's slots go to the caller's entry.
; CHECK-LABEL: define i32 @returns(
; CHECK-NEXT: entry:
; CHECK-NEXT: %slot = alloca i32
; CHECK-NOT: call
; CHECK: phi i32 [ 0, %negative ], [ %x, %positive ]
define i32 @returns(i32 %x) {
entry:
  br label %later
later:
  %y = call i32 @clamp(i32 %x)
  ret i32 %y
}

; The callee runs with the threads of the call's token.
; CHECK-LABEL: define void @tokens(
; CHECK: %round = call token @llvm.experimental.convergence.loop()
; CHECK: call i32 @llvm.dx.wave.reduce.sum.i32(i32 1) [ "convergencectrl"(token %round) ]
define void @tokens(i1 %again) convergent {
  %all = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %round = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %all) ]
  call void @count() [ "convergencectrl"(token %round) ]
  br i1 %again, label %loop, label %end
end:
  ret void
}

; CHECK-LABEL: define void @by_value(
; CHECK: call void @llvm.memcpy.{{.*}}(ptr [[COPY:%.*]], ptr %p, i32 4,
; CHECK: store i32 1, ptr [[COPY]]
define void @by_value(ptr %p) {
  call void @overwrite(ptr byval(i32) %p)
  ret void
}

; CHECK-LABEL: define internal i32 @clamp(
define internal i32 @clamp(i32 %v) {
  %slot = alloca i32
  %is = icmp slt i32 %v, 0
  br i1 %is, label %negative, label %positive
negative:
  ret i32 0
positive:
  ret i32 %v
}

define internal void @count() convergent {
  %all = call token @llvm.experimental.convergence.entry()
  %sum = call i32 @llvm.dx.wave.reduce.sum(i32 1) [ "convergencectrl"(token %all) ]
  ret void
}

define internal void @overwrite(ptr byval(i32) %p) {
  store i32 1, ptr %p
  ret void
}
