; RUN: not llc -disable-dxil-remove-unused-resources %s -o /dev/null 2>&1 | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-library"

define void @main(i32 %n) "hlsl.export" {
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function main: a resource binding needs a constant space, register and size
  %varying = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 %n, i32 1, i32 0, ptr null)
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function main: a resource binding needs the type of a resource handle
  %number = call i32 @llvm.dx.resource.handlefromimplicitbinding(i32 2, i32 0, i32 1, i32 0, ptr null)
  %rest = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 -1, i32 0, ptr null)
; CHECK-DAG: error: <unknown>:0:0: resource cannot be allocated
  %large = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding(i32 3, i32 0, i32 3, i32 0, ptr null)
  ret void
}
