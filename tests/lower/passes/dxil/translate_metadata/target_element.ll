; RUN: not opt -S -dxil-translate-metadata %s 2>&1 | FileCheck %s
target triple = "dxil-pc-shadermodel6.6-library"

define void @f() {
; CHECK: target_element.ll:[[@LINE+1]]:3: in function f: a resource cannot hold values of this target type
  %handle = call target("dx.CBuffer", <{ float, target("other") }>) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ret void
}
