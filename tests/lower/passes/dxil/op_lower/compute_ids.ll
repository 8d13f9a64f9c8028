; The first spelling picks release 15.0, which did not yet check stages.
; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s
; RUN: not opt --llvm=21.1 -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LIBRARY
; RUN: sed 's/llvm.dxil/llvm.dx/' %s | opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.5-mesh \
; RUN:   | FileCheck %s

; LIBRARY: operation: Invalid stage

; CHECK:      call i32 @dx.op.threadId.i32(i32 93, i32 0)
; CHECK-NEXT: call i32 @dx.op.groupId.i32(i32 94, i32 1)
; CHECK-NEXT: call i32 @dx.op.threadIdInGroup.i32(i32 95, i32 2)
; CHECK-NEXT: call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
define void @ids() {
  %thread = call i32 @llvm.dxil.thread.id(i32 0)
  %group = call i32 @llvm.dxil.group.id(i32 1)
  %within = call i32 @llvm.dxil.thread.id.in.group(i32 2)
  %flat = call i32 @llvm.dxil.flattened.thread.id.in.group()
  ret void
}
