; RUN: not llc --llvm=23.0 %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: llc --llvm=21.1 %s -o /dev/null

; CHECK: error: resource CBV (space=0, registers=[2, 2]) overlaps with resource CBV (space=0, registers=[0, 3])
; CHECK: error: SRV at register 0 and space 0 is bound to a texture or typed buffer.
; CHECK: error: UAV register 3 in space 1 does not have a binding in the Root Signature
; CHECK: error: Sampler register 0 in space 0 does not have a binding in the Root Signature
; CHECK: error: Shader has root bindings but root signature uses a DENY flag

target triple = "dxil-pc-shadermodel6.6-pixel"

define void @main() "hlsl.shader"="pixel" {
  %typed = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in_unbounded_range = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 100, i32 -1, i32 0, ptr null)
  %too_long = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 3, i32 2, i32 0, ptr null)
  %for_another_stage = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ret void
}

!dx.rootsignatures = !{!0}
!0 = !{ptr @main, !1, i32 2}
!1 = !{!2, !3, !4, !5, !9}
!2 = !{!"RootFlags", i32 32}
!3 = !{!"RootSRV", i32 5, i32 0, i32 0, i32 0}
!4 = !{!"RootConstants", i32 0, i32 2, i32 0, i32 4}
!5 = !{!"DescriptorTable", i32 0, !6, !7, !8}
!6 = !{!"CBV", i32 4, i32 0, i32 0, i32 -1, i32 0}
!7 = !{!"UAV", i32 4, i32 0, i32 1, i32 -1, i32 0}
!8 = !{!"UAV", i32 -1, i32 8, i32 0, i32 -1, i32 0}
!9 = !{!"DescriptorTable", i32 1, !10}
!10 = !{!"Sampler", i32 1, i32 0, i32 0, i32 -1, i32 0}
