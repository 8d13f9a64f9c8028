; RUN: opt -S -passes=lowlit-inline,globaldce %s | FileCheck %s

; CHECK: add i32 %x, 1, !dbg [[ADD:![0-9]+]]
; CHECK: [[ADD]] = !DILocation(line: 2, scope: {{![0-9]+}}, inlinedAt: [[CALL:![0-9]+]])
; CHECK: [[CALL]] = distinct !DILocation(line: 9,
define i32 @main(i32 %x) !dbg !3 {
  %y = call i32 @next(i32 %x), !dbg !DILocation(line: 9, scope: !3)
  ret i32 %y
}

define internal i32 @next(i32 %x) !dbg !4 {
  %y = add i32 %x, 1, !dbg !DILocation(line: 2, scope: !4)
  ret i32 %y
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "main", type: !5, unit: !0, spFlags: DISPFlagDefinition)
!4 = distinct !DISubprogram(name: "next", type: !5, unit: !0, spFlags: DISPFlagDefinition)
!5 = !DISubroutineType(types: !{})
