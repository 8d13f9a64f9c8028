; A test can expect an error: thread IDs do not exist in a vertex shader.
; RUN: not opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-vertex %s 2>&1 | FileCheck %s

; CHECK: in function lane
; CHECK-SAME: Cannot create ThreadId operation: Invalid stage
define i32 @lane() {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  ret i32 %id
}
