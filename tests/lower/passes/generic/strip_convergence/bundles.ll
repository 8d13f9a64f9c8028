; RUN: opt -S -passes=strip-convergence-intrinsics %s | FileCheck %s

; CHECK-LABEL: @f(
; CHECK-NEXT: %r = tail call nnan noundef float @g(float %x) [ "other"(i32 1) ]
; CHECK-NEXT: ret float %r
define float @f(float %x) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  %r = tail call nnan noundef float @g(float %x) [ "convergencectrl"(token %token), "other"(i32 1) ]
  ret float %r
}

declare float @g(float) convergent
