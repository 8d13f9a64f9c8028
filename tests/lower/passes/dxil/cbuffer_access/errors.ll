; RUN: not llc --llvm=21.1 %s -o /dev/null 2>&1 | FileCheck %s

target triple = "dxil-pc-shadermodel6.3-library"

@cb = global target("dx.CBuffer", target("dx.Layout", <{ [4 x float] }>, 52, 0)) poison
@list = external addrspace(2) global [4 x float]

define void @misuse(ptr %to, i32 %n) "hlsl.export" {
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function misuse: cbuffer member "list" can only be loaded
  store float 1.0, ptr addrspace(2) @list
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function misuse: a cbuffer holds only numbers of 16, 32 or 64 bits
  %byte = load i8, ptr addrspace(2) @list
  %at = getelementptr i8, ptr addrspace(2) @list, i32 %n
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function misuse: an index into a cbuffer must step over elements or lanes
  %anywhere = load float, ptr addrspace(2) %at
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function misuse: a copy from a cbuffer needs a constant length
  call void @llvm.memcpy(ptr %to, ptr addrspace(2) @list, i32 %n, i1 false)
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function misuse: a cbuffer holds at most 65536 bytes
  %huge = load [100000000 x float], ptr addrspace(2) @list
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function misuse: a cbuffer cannot hold a scalable vector
  %scalable = load <vscale x 2 x float>, ptr addrspace(2) @list
  ret void
}

; CHECK-DAG: errors.ll: a node of !hlsl.cbs must list a global of type dx.CBuffer
!hlsl.cbs = !{!0, !1}
!0 = !{ptr @cb, ptr addrspace(2) @list}
!1 = !{i32 1}
