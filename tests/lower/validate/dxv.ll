; llc's container and its text both validate, and a file that breaks a rule is not signed.
; RUN: split-file %s %t
; RUN: llc --filetype=obj %t/shader.ll -o %t/shader.dxo
; RUN: dxv %t/shader.dxo -o %t/signed.dxo | FileCheck %s --check-prefix=VALID
; RUN: not diff %t/shader.dxo %t/signed.dxo
; RUN: llc %t/shader.ll -o - | dxv | FileCheck %s --check-prefix=VALID
; RUN: dxv %t/library.ll | FileCheck %s --check-prefix=VALID
; VALID: Validation succeeded.

; RUN: sed 's/mul i32 %%x, 2/udiv i32 %%x, 0/' %t/library.ll > %t/broken.ll
; RUN: not dxv %t/broken.ll -o %t/broken.dxo 2>&1 | FileCheck %s --match-full-lines
; RUN: not cat %t/broken.dxo
; CHECK:      Function: twice: error: No unsigned integer division by zero.
; CHECK-NEXT: note: at '%y = udiv i32 %x, 0' in block '#0' of function 'twice'.
; CHECK-NEXT: Validation failed.

;--- shader.ll
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  ret void
}

;--- library.ll
target triple = "dxil-ms-dx"

declare i32 @elsewhere(<2 x i32>)

define i32 @twice(i32 %x) {
  %y = mul i32 %x, 2
  %pair = insertelement <2 x i32> undef, i32 %y, i32 0
  %z = call i32 @elsewhere(<2 x i32> %pair)
  ret i32 %z
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!0 = !{i32 1, i32 3}
!1 = !{!"lib", i32 6, i32 3}
!2 = !{null, !"", null, null, null}
