; Debug info of another version is dropped, with a warning.
; RUN: opt --llvm=21.1 -S -disable-verify < %s > %t 2>&1
; RUN: diff %S/Inputs/stale_debug_info.printed %t

source_filename = "stale_debug_info.ll"
@g = global i32 0, !dbg !{}

define void @f() !dbg !3 {
    #dbg_value(i32 0, !DILocalVariable(scope: !3), !DIExpression(), !4)
  br label %a, !dbg !4, !llvm.loop !5
a:
  br label %b, !llvm.loop !6
b:
  br label %a, !llvm.loop !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 2}
!3 = distinct !DISubprogram(unit: !0)
!4 = !DILocation(scope: !3)
!5 = distinct !{!5, !4, !4}
!6 = distinct !{!6, !4, !{!"llvm.loop.mustprogress"}, !{!"followup", !4, !5}}
!7 = distinct !{!7}
