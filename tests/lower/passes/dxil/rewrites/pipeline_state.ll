; Each validator wants one version of PSV0, and llc holds its container to that.
; RUN: sed 's/i32 MINOR/i32 0/' %s | llc --filetype=obj | obj2yaml | FileCheck %s --check-prefix=FIRST
; RUN: sed 's/i32 MINOR/i32 5/' %s | llc --filetype=obj | obj2yaml | FileCheck %s -D#SIZE=36
; RUN: sed 's/i32 MINOR/i32 6/' %s | llc --filetype=obj | obj2yaml | FileCheck %s -D#SIZE=48
; RUN: sed 's/i32 MINOR/i32 10/' %s | llc --filetype=obj | obj2yaml | FileCheck %s -D#SIZE=56
; CHECK: RuntimeInfoSize: [[#SIZE]]
; FIRST: PSVInfo:
; FIRST-NEXT: Version: 0

; Where LLVM's version is expected, the module names the validator that takes it.
; RUN: sed 's/i32 MINOR/i32 7/' %s | llc --filetype=obj | dxil-dis | FileCheck %s --check-prefix=RAISED
; RUN: sed 's/i32 MINOR/i32 6/' %s | llc --filetype=obj --llvm=23.0 | dxil-dis | FileCheck %s --check-prefix=RAISED
; RAISED: !dx.valver = !{[[VERSION:![0-9]+]]}
; RAISED: [[VERSION]] = !{i32 1, i32 8}

target triple = "dxil-pc-shadermodel6.0-compute"

@shared = internal addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %old = atomicrmw add ptr addrspace(3) @shared, i32 1 monotonic
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 MINOR}
