; An undefined operand of an op on a resource marks an unused coordinate, and stays under a freeze.
; RUN: opt -S -dxil-legalize %s | FileCheck %s
; CHECK: @dx.op.atomicCompareExchange.i32(i32 79, %dx.types.Handle %h, i32 %at, i32 undef, i32 undef,

target triple = "dxil-pc-shadermodel6.6-library"

%dx.types.Handle = type { ptr }

declare i32 @dx.op.atomicCompareExchange.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32)

define i32 @f(%dx.types.Handle %h, i32 %at) {
  %old = call i32 @dx.op.atomicCompareExchange.i32(i32 79, %dx.types.Handle %h, i32 %at, i32 undef, i32 undef, i32 0, i32 1)
  %r = freeze i32 %old
  ret i32 %r
}
