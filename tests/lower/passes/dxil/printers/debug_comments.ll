; RUN: llc %s -o - | FileCheck %s --implicit-check-not=#dbg_ --implicit-check-not=dbg.label
; RUN: llc %s -o - --llvm=23.0 | FileCheck %s --check-prefix=OLD --implicit-check-not=DXIL:
; OLD: #dbg_value(i32 0,
target triple = "dxil-pc-shadermodel6.3-library"

; The first value is overwritten at once, and the third says nothing new.
; CHECK-LABEL: define i32 @twice(
; CHECK-NEXT: ; DXIL: to be replaced with: {{.*}} @llvm.dbg.value(metadata i32 %x, i64 0, metadata [[N:![0-9]+]],
; CHECK-NEXT: tail call void @llvm.dbg.value(metadata i32 %x, metadata [[N]], metadata !DIExpression())
; CHECK-NEXT: %sum = add
; CHECK-NEXT: %more = add
; CHECK-NEXT: ; DXIL:
; CHECK-NEXT: tail call void @llvm.dbg.value(metadata i1 poison, metadata [[N]], metadata !DIExpression())
; CHECK: declare void @llvm.dbg.value(metadata, metadata, metadata)
define i32 @twice(i32 %x) !dbg !3 {
    #dbg_value(i32 0, !5, !DIExpression(), !7)
    #dbg_value(i32 %x, !5, !DIExpression(), !7)
  %sum = add i32 %x, %x
    #dbg_value(i32 %x, !5, !DIExpression(), !7)
    #dbg_label(!8, !7)
  %more = add i32 %sum, 1
    #dbg_value(!DIArgList(i32 %x, i32 %sum), !5, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !7)
  ret i32 %more
}

; CHECK:      ; DXIL: !0: to be replaced by: [[UNIT:![0-9]+]]
; CHECK:      ; DXIL: [[FUNCTION:![0-9]+]]: to be replaced by: [[OLD_FUNCTION:![0-9]+]]
; CHECK:      ; DXIL: {{![0-9]+}}: to be replaced by: [[TYPE:![0-9]+]]
; CHECK-NEXT: !DISubrangeType(
; CHECK:      ; DXIL: [[UNIT]]: additional data: [[LIST:![0-9]+]]
; CHECK-NEXT: [[UNIT]] = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_11,
; CHECK-NEXT: ; DXIL: [[OLD_FUNCTION]]: additional data: ptr @twice
; CHECK-NEXT: [[OLD_FUNCTION]] = !DISubprogram({{.*}} flags: DIFlagPrototyped, spFlags: DISPFlagDefinition,
; CHECK-NEXT: [[TYPE]] = !DIBasicType(name: "digit", size: 32, encoding: DW_ATE_unsigned)
; CHECK-NEXT: [[LIST]] = !{[[FUNCTION]]}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C_plus_plus, sourceLanguageVersion: 201103, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "twice.cpp", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "twice", file: !1, type: !4, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagDefinition | DISPFlagPure, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "n", scope: !3, type: !6)
!6 = !DISubrangeType(name: "digit", size: 32, lowerBound: i64 0, upperBound: i64 9)
!7 = !DILocation(line: 1, scope: !3)
!8 = !DILabel(scope: !3, name: "again", file: !1, line: 1)
