; The DIS lines are what comes back from the bitcode. `deno task check:llvm` asks LLVM too.
; RUN: llc --llvm=23.0 -start-after=dxil-prepare -stop-after=dxil-write-bitcode --filetype=obj %s -o %t.bc
; RUN: opt --llvm=21.1 -S %t.bc | FileCheck %s --check-prefix=DIS
; RUN: opt --llvm=23.0 -S -dxil-embed -dxil-globals %s | FileCheck %s
; CHECK: @dx.hash = private constant [20 x i8] c"\01\00\00\00

target triple = "dxil-pc-shadermodel6.6-library"

; DIS: @count = global i32 0, !dbg [[COUNT:![0-9]+]]
@count = global i32 0, !dbg !10

; DIS: define float @twice(float %x) !dbg [[TWICE:![0-9]+]]
; DIS-NEXT: %pair = alloca
; DIS-NEXT: #dbg_declare(ptr %pair, [[PAIR:![0-9]+]], !DIExpression(), [[START:![0-9]+]])
; DIS-NEXT: #dbg_value(float %x, [[X:![0-9]+]], !DIExpression(), [[START]])
; DIS-NEXT: %sum = fadd float %x, %x, !dbg [[INLINED:![0-9]+]]
; DIS-NEXT: #dbg_value(float %sum, [[PAIR]], !DIExpression(DW_OP_LLVM_fragment, 32, 32), [[START]])
; DIS-NEXT: #dbg_value(float 1.000000e+00, [[X]], !DIExpression(), [[START]])
; A place that LLVM 3.7 cannot describe becomes unknown.
; DIS-NEXT: #dbg_value(ptr undef, [[X]], !DIExpression(), [[START]])
; DIS-NEXT: ret float %sum, !dbg [[START]]
define float @twice(float %x) !dbg !20 {
  %pair = alloca [2 x float]
    #dbg_declare(ptr %pair, !24, !DIExpression(), !30)
    #dbg_value(float %x, !23, !DIExpression(), !30)
  %sum = fadd float %x, %x, !dbg !31
    #dbg_value(float %sum, !24, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !30)
    #dbg_value(float 1.0, !23, !DIExpression(), !30)
    #dbg_value(!DIArgList(float %x, float %sum), !23, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !30)
    #dbg_label(!25, !30)
  ret float %sum, !dbg !30
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

; DIS-DAG: [[UNIT:![0-9]+]] = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: [[FILE:![0-9]+]], producer: "test", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums:
; DIS-DAG: [[FILE]] = !DIFile(filename: "a.hlsl", directory: "/src")
; DIS-DAG: [[COUNT]] = {{.*}}!DIGlobalVariableExpression(
; DIS-DAG: !DIGlobalVariable(name: "count", {{.*}}line: 1, type: {{.*}}, isLocal: false, isDefinition: true)
; DIS-DAG: !DICompositeType(tag: DW_TAG_enumeration_type, name: "Sign", {{.*}}size: 32, elements:
; DIS-DAG: !DIEnumerator(name: "Minus", value: -1)
; DIS-DAG: !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
; DIS-DAG: !DINamespace(name: "maths", scope: null)
; DIS-DAG: [[TWICE]] = distinct !DISubprogram(name: "twice", {{.*}}line: 3, {{.*}}scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: [[UNIT]]
; DIS-DAG: distinct !DISubprogram(name: "add", {{.*}}spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: [[UNIT]], templateParams:
; DIS-DAG: !DITemplateTypeParameter(name: "T",
; DIS-DAG: !DITemplateValueParameter(name: "N", {{.*}}value: i32 2)
; DIS-DAG: [[X]] = !DILocalVariable(name: "x", arg: 1, scope: [[TWICE]], file: [[FILE]], line: 3,
; DIS-DAG: [[PAIR]] = !DILocalVariable(name: "pair", scope: [[TWICE]],
; DIS-DAG: !DIDerivedType(tag: DW_TAG_typedef, name: "Pair",
; DIS-DAG: !DISubrange(count: 2, lowerBound: 0)
; DIS-DAG: [[START]] = !DILocation(line: 4, column: 7, scope: [[TWICE]])
; DIS-DAG: [[INLINED]] = !DILocation(line: 9, column: 2, scope: {{![0-9]+}}, inlinedAt: [[START]])
; DIS-DAG: distinct !DILexicalBlock(scope: {{.*}}line: 8, column: 1)
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "test", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !{!12}, globals: !{!10})
!1 = !DIFile(filename: "a.hlsl", directory: "/src", checksumkind: CSK_MD5, checksum: "00112233445566778899aabbccddeeff")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "count", scope: !0, file: !1, line: 1, type: !12, isLocal: false, isDefinition: true)
!12 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Sign", file: !1, line: 2, size: 32, flags: DIFlagEnumClass, elements: !{!DIEnumerator(name: "Minus", value: -1)})
!20 = distinct !DISubprogram(name: "twice", scope: !DINamespace(name: "maths", scope: null), file: !1, line: 3, type: !21, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!23, !24, !25})
!21 = !DISubroutineType(types: !{!3, !3})
!22 = distinct !DISubprogram(name: "add", scope: !1, file: !1, line: 8, type: !21, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, templateParams: !{!DITemplateTypeParameter(name: "T", type: !3), !DITemplateValueParameter(name: "N", type: !12, value: i32 2)})
!23 = !DILocalVariable(name: "x", arg: 1, scope: !20, file: !1, line: 3, type: !3)
!24 = !DILocalVariable(name: "pair", scope: !20, file: !1, line: 5, type: !26)
!25 = !DILabel(scope: !20, name: "end", file: !1, line: 6)
!26 = !DIDerivedType(tag: DW_TAG_typedef, name: "Pair", baseType: !27)
!27 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 64, elements: !{!DISubrange(count: 2)})
!30 = !DILocation(line: 4, column: 7, scope: !20)
!31 = !DILocation(line: 9, column: 2, scope: !32, inlinedAt: !30)
!32 = distinct !DILexicalBlock(scope: !22, file: !1, line: 8, column: 1)
