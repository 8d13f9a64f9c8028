; The constant part of `s.list[i - 1]` points into the vector before the list.
; RUN: opt --llvm=21.1 -S -verify-each -dxil-cbuffer-access %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.3-library"

%S = type <{ <4 x float>, [4 x float] }>

@cb = global target("dx.CBuffer", target("dx.Layout", <{ target("dx.Layout", %S, 68, 0, 16) }>, 100, 32)) poison
@s = external addrspace(2) global %S

; CHECK: [[ROW:%.*]] = add i32 %i, 2
; CHECK-NEXT: cbufferrow.4{{.*}} %cb, i32 [[ROW]])
; CHECK-NEXT: %v.extract = extractvalue {{.*}}, 0
; CHECK-NEXT: ret float %v.extract
define float @previous(i32 %i) {
  %next = getelementptr %S, ptr addrspace(2) @s, i32 0, i32 1, i32 %i
  %at = getelementptr i8, ptr addrspace(2) %next, i32 -4
  %v = load float, ptr addrspace(2) %at
  ret float %v
}

!hlsl.cbs = !{!0}
!0 = !{ptr @cb, ptr addrspace(2) @s}
