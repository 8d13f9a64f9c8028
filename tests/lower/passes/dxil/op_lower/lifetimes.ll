; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.5-library %s | FileCheck %s -DDEAD=undef
; RUN: grep -v '^!dx.valver' %s | opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.5-library \
; RUN:   | FileCheck %s -DDEAD=zeroinitializer
; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.6-library %s | FileCheck %s --check-prefix=KEPT

; CHECK-COUNT-2: store [2 x i32] [[DEAD]], ptr %a
; CHECK-NOT: lifetime.
; KEPT:      call void @llvm.lifetime.start.p0(ptr %a)
; KEPT-NEXT: call void @llvm.lifetime.end.p0(ptr %a)
define void @f() {
  %a = alloca [2 x i32]
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 6}
