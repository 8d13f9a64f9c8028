; RUN: opt -disable-output -passes='print<dxil-metadata>' %s 2>&1 | FileCheck %s --match-full-lines
; RUN: opt -disable-output -dxil-resource-type -dxil-resources -dxil-metadata-analysis %s 2>&1 | count 0

; CHECK: Shader Model Version : 6.5
; CHECK-NEXT: DXIL Version : 1.4
; CHECK-NEXT: Target Shader Stage : library
; CHECK-NEXT: Validator Version : 1.7
; CHECK-NEXT: main
; CHECK-NEXT: Function Shader Stage : mesh
; CHECK-NEXT: NumThreads: 8,4,2
; CHECK-NOT: {{.}}

target triple = "dxilv1.4-pc-shadermodel6.5-library"

define void @helper() {
  ret void
}

define void @main() "hlsl.shader"="mesh" "hlsl.numthreads"="8,4,2" {
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 7}
