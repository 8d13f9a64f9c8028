; From 23.0 this is the work of metadata translation.
; RUN: opt --llvm=21.1 -S -dxil-prepare %s | FileCheck %s --check-prefix=CLEAN --implicit-check-not=rootsignatures
; RUN: opt --llvm=23.0 -S -dxil-prepare %s | FileCheck %s --check-prefix=LEFT

target triple = "dxil-pc-shadermodel6.0-compute"

; CLEAN: load i32, ptr %p, align 4, !range !{{[0-9]+$}}
; LEFT: load i32, ptr %p, align 4, !range {{.*}}, !noundef
define void @main(ptr %p) {
  %value = load i32, ptr %p, !range !{i32 0, i32 4}, !noundef !{}
  ret void
}

; CLEAN: !{i32 2, !"frame-pointer", i32 2}
; LEFT: !dx.rootsignatures
; LEFT: !{i32 7, !"frame-pointer", i32 2}
!llvm.module.flags = !{!0}
!dx.rootsignatures = !{!1}
!0 = !{i32 7, !"frame-pointer", i32 2}
!1 = !{ptr @main, !{}, i32 2}
