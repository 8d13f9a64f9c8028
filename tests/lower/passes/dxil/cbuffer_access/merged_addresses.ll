; A phi's pointers are made in the blocks that they come from. Row loads cannot follow one.
; RUN: opt --llvm=23.0 -S -verify-each -dxil-cbuffer-access %s | FileCheck %s
; RUN: not opt --llvm=21.1 -S -dxil-cbuffer-access %s 2>&1 | FileCheck %s --check-prefix=ROWS

target triple = "dxil-pc-shadermodel6.3-library"

@cb = global target("dx.CBuffer", <{ <2 x float> }>) poison
@pair = external addrspace(2) global <2 x float>

define float @pick(i1 %c) {
entry:
; CHECK: entry:
; CHECK: [[FIRST:%.*]] = call {{.*}}getpointer
; CHECK-NEXT: br i1
  br i1 %c, label %other, label %join
other:
; CHECK: other:
; CHECK: [[SECOND:%.*]] = getelementptr i8, {{.*}}, i32 4
; CHECK-NEXT: br label
  br label %join
join:
; CHECK: phi ptr addrspace(2) [ [[FIRST]], %entry ], [ [[SECOND]], %other ]
; ROWS: .ll:[[#@LINE+1]]:3: in function pick: cbuffer member "pair" can only be loaded or copied from
  %at = phi ptr addrspace(2) [ @pair, %entry ], [ getelementptr (i8, ptr addrspace(2) @pair, i32 4), %other ]
  %v = load float, ptr addrspace(2) %at
  ret float %v
}

!hlsl.cbs = !{!0}
!0 = !{ptr @cb, ptr addrspace(2) @pair}
