; opt and llc read containers and bitcode. What is DXIL already is not lowered again.
; RUN: llc --filetype=obj %s -o %t.dxo
; RUN: llvm-objcopy --dump-section=DXIL=%t.bc %t.dxo
; RUN: opt -S -passes=verify %t.dxo | FileCheck %s
; RUN: opt -S < %t.bc | FileCheck %s
; RUN: llc %t.bc -o - | FileCheck %s
; RUN: llc --filetype=obj %t.dxo -o - | cmp - %t.dxo
; RUN: llc --filetype=obj %t.bc -o %t.again.dxo
; RUN: dxv %t.again.dxo

; CHECK: target triple = "dxil-ms-dx"
; CHECK: define void @main()
; CHECK: call void @dx.op.barrier(i32 80, i32 9)
; CHECK: !dx.entryPoints

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
