; RUN: not llc --llvm=23.0 %s -o /dev/null 2>&1 | FileCheck %s

; CHECK-DAG: errors.ll: !dx.valver must hold a node of two integers
; CHECK-DAG: errors.ll: Non-library shader: One and only one entry expected
; CHECK-DAG: Shader model 6.8 or greater is required to specify wave size range values
; CHECK-DAG: Invalid "llvm.loop" metadata: Provided conflicting hints
; CHECK-DAG: "llvm.loop.unroll.count" must have 2 operands
; CHECK-DAG: must be provided as a single operand

target triple = "dxil-pc-shadermodel6.6-compute"

; CHECK-DAG: .ll:[[#@LINE+1]]:{{[0-9]+}}: in global threads: "hlsl.numthreads" must be three numbers and two commas, not "8"
define void @threads() "hlsl.shader"="compute" "hlsl.numthreads"="8" "hlsl.wavesize"="16,32,0" {
  ret void
}

; CHECK-DAG: in global stage: the "hlsl.shader" attribute names no shader stage
define void @stage(i1 %c) "hlsl.shader"="fragment" {
; CHECK-DAG: .ll:[[#@LINE+1]]:3: in function stage: !hlsl.controlflow.hint must hold a name and an integer
  br label %loop, !hlsl.controlflow.hint !0
loop:
  br i1 %c, label %loop, label %exit, !llvm.loop !1
exit:
  ret void
}

!dx.valver = !{!0}
!0 = !{}
!1 = distinct !{!1, !2, !3, !4, !5}
!2 = !{!"llvm.loop.unroll.full"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"llvm.loop.unroll.count"}
!5 = !{!"llvm.loop.unroll.full", i32 1}
