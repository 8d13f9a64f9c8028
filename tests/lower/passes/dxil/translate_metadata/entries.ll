; RUN: opt --llvm=21.1 -S -dxil-translate-metadata -mtriple=dxil--shadermodel6.6-compute %s | FileCheck %s --check-prefix=PLAIN
; RUN: opt --llvm=23.0 -S -dxil-translate-metadata -mtriple=dxil--shadermodel6.6-compute %s | FileCheck %s --check-prefix=SIZE
; RUN: opt --llvm=23.0 -S -dxil-translate-metadata -mtriple=dxil--shadermodel6.8-library %s | FileCheck %s --check-prefix=LIBRARY
; RUN: not opt --llvm=23.0 -S -dxil-translate-metadata -mtriple=dxil--shadermodel6.5-compute %s 2>&1 | FileCheck %s --check-prefix=EARLY
; RUN: not opt -S -dxil-translate-metadata -mtriple=dxil--shadermodel6.6-vertex %s 2>&1 | FileCheck %s --check-prefix=STAGE
; RUN: not opt -S -dxil-translate-metadata -mtriple=dxil--shadermodel6.6 %s 2>&1 | FileCheck %s --check-prefix=NO-STAGE

; PLAIN: !0 = !{!"cs", i32 6, i32 6}
; PLAIN-NEXT: !1 = !{i32 1, i32 6}
; PLAIN-NEXT: !2 = !{ptr @main, !"main", null, null, !3}
; PLAIN-NEXT: !3 = !{i32 0, i64 1048576, i32 4, !4}
; PLAIN-NEXT: !4 = !{i32 8, i32 4, i32 1}

; SIZE: !3 = !{i32 0, i64 1048576, i32 4, !4, i32 11, !5}
; SIZE: !5 = !{i32 32}

; LIBRARY: !2 = !{null, !"", null, null, !3}
; LIBRARY-NEXT: !3 = !{i32 0, i64 1048576}
; LIBRARY: !5 = !{i32 8, i32 5, i32 4, !6, i32 23, !7}
; LIBRARY: !7 = !{i32 32, i32 0, i32 0}

; EARLY: Shader model 6.6 or greater is required to specify the "hlsl.wavesize" function attribute
; STAGE: Shader stage 'cs' for entry 'main' different from specified target profile 'vertex'
; NO-STAGE: must end in a shader profile

define i64 @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,4,1" "hlsl.wavesize"="32,0,0" {
  ret i64 0
}
