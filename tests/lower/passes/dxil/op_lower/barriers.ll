; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.0-compute %s | FileCheck %s
; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s
; RUN: not opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.0-pixel %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=PIXEL

; PIXEL: error: <unknown>:0:0: in function all void (): Cannot create Barrier operation: Invalid stage

; CHECK-LABEL: @all(
; CHECK-NEXT: call void @dx.op.barrier(i32 80, i32 8)
; CHECK-NEXT: call void @dx.op.barrier(i32 80, i32 9)
; CHECK-NEXT: call void @dx.op.barrier(i32 80, i32 2)
; CHECK-NEXT: call void @dx.op.barrier(i32 80, i32 3)
; CHECK-NEXT: call void @dx.op.barrier(i32 80, i32 10)
; CHECK-NEXT: call void @dx.op.barrier(i32 80, i32 11)
define void @all() {
  call void @llvm.dx.group.memory.barrier()
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  call void @llvm.dx.device.memory.barrier()
  call void @llvm.dx.device.memory.barrier.with.group.sync()
  call void @llvm.dx.all.memory.barrier()
  call void @llvm.dx.all.memory.barrier.with.group.sync()
  ret void
}
