; RUN: opt --llvm=21.1 -S -dxil-translate-metadata %s | FileCheck %s --check-prefixes=CHECK,KEPT
; RUN: opt --llvm=23.0 -S -dxil-translate-metadata %s | FileCheck %s --check-prefixes=CHECK,CLEAN --implicit-check-not=mustprogress --implicit-check-not=custom

target triple = "dxil-pc-shadermodel6.3-library"

define void @main(i1 %c) {
  br label %loop
loop:
; KEPT: br i1 %c, {{.*}}!custom {{.*}}!dx.controlflow.hints ![[#HINT:]]
; CLEAN: br i1 %c, {{.*}} !llvm.loop ![[#LOOP:]], !dx.controlflow.hints ![[#HINT:]]
  br i1 %c, label %loop, label %exit, !hlsl.controlflow.hint !0, !llvm.loop !1, !custom !4
exit:
  ret void
}

; KEPT: !{i32 7, !"frame-pointer", i32 2}
; CLEAN: !{i32 2, !"frame-pointer", i32 2}
; CLEAN: ![[#LOOP]] = distinct !{![[#LOOP]], ![[#COUNT:]]}
; CLEAN: ![[#COUNT]] = !{!"llvm.loop.unroll.count", i32 4}
; CHECK: ![[#HINT]] = !{!"dx.controlflow.hints", i32 2}

!custom.list = !{!4}
!llvm.module.flags = !{!5}
!0 = !{!"hlsl.controlflow.hint", i32 2}
!1 = distinct !{!1, !2}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.unroll.count", i32 4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{i32 7, !"frame-pointer", i32 2}
