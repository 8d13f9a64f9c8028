; RUN: opt -S -verify-each -dxil-intrinsic-expansion %s | FileCheck %s
; RUN: llc -verify-each %s -o - | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-library"

@count = internal addrspace(3) global i32 undef
@total = internal addrspace(3) global i64 undef

; CHECK-LABEL: @f(
; CHECK-NEXT: atomicrmw add ptr addrspace(3) @total, i64 1 monotonic, align 8
; CHECK-NEXT: atomicrmw umin ptr addrspace(3) @count, i32 %x monotonic, align 4
; CHECK-NEXT: [[OLD:%.*]] = atomicrmw xchg ptr addrspace(3) @count, i32 %x monotonic, align 4
; CHECK-NEXT: ret i32 [[OLD]]
define i32 @f(i32 %x) "hlsl.export" {
  %a = call i64 @llvm.dx.interlocked.add(ptr addrspace(3) @total, i64 1)
  %b = call i32 @llvm.dx.interlocked.umin(ptr addrspace(3) @count, i32 %x)
  %c = call i32 @llvm.dx.interlocked.exchange(ptr addrspace(3) @count, i32 %x)
  ret i32 %c
}
