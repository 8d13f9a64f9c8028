; RUN: not opt -S -dxil-mem-intrinsics %s 2>&1 | FileCheck %s
; RUN: not opt -S -dxil-legalize %s 2>&1 | FileCheck %s
target triple = "dxil-pc-shadermodel6.3-library"

define void @f(ptr %p, i32 %n) {
  ; CHECK: variable_length.ll:[[@LINE+1]]:3: in function f: llvm.memset needs a constant length
  call void @llvm.memset(ptr %p, i8 0, i32 %n, i1 false)
  ret void
}
