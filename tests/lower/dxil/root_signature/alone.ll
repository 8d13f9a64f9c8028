; A root signature with no shader, in version 3, whose samplers have flags.
; RUN: llc --llvm=23.0 --filetype=obj %s -o - | obj2yaml --llvm=23.0 | FileCheck %s
; RUN: not llc --llvm=21.1 --filetype=obj %s -o - 2>&1 | FileCheck %s --check-prefix=OLD

; CHECK:      - Name: RTS0
; CHECK-NEXT:   Size: 80
; CHECK:          Version: 3
; CHECK:          ShaderVisibility: Mesh
; CHECK-NEXT:     SAMPLER_FLAG_NON_NORMALIZED_COORDINATES: true
; OLD: error: Invalid value for Version: 3

target triple = "dxil-unknown-shadermodel1.1-rootsignature"

!dx.rootsignatures = !{!0}
!0 = !{null, !{!1}, i32 3}
!1 = !{!"StaticSampler", i32 0, i32 1, i32 1, i32 1, float 0.0, i32 0, i32 1, i32 0, float 0.0, float 1.0, i32 0, i32 0, i32 7, i32 2}
