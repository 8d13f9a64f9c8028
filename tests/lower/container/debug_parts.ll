; Debug info goes into ILDB, and DXIL is the same shader without it.
; RUN: llc --filetype=obj %s -o %t.dxo
; RUN: llvm-objdump -h %t.dxo | FileCheck %s --check-prefixes=PARTS,EMBEDDED
; RUN: llvm-objcopy --dump-section=ILDB=%t.debug.bc --dump-section=DXIL=%t.bc %t.dxo /dev/null
; RUN: dxil-dis %t.debug.bc -o - | FileCheck %s --check-prefix=DEBUG
; RUN: dxil-dis %t.debug.bc -o - | FileCheck %s --check-prefix=STUBS
; RUN: dxil-dis %t.bc -o - | FileCheck %s --check-prefix=PLAIN --implicit-check-not='{{dbg|!DI|Version|dx.source}}'
; RUN: obj2yaml %t.dxo | FileCheck %s --check-prefix=YAML

; RUN: llc --filetype=obj --dx-strip-debug %s -o - | llvm-objdump -h - | FileCheck %s --check-prefix=PARTS --implicit-check-not=ILDB
; RUN: llc --filetype=obj --dx-source-in-debug-module %s -o - | llvm-objcopy -j ILDB - - | dxil-dis | FileCheck %s --check-prefix=SOURCES
; RUN: llc --filetype=obj --dx-Zss %s -o - | obj2yaml | FileCheck %s --check-prefix=ZSS
; RUN: opt -S -dxil-embed -dxil-globals --compress-srci=none --dx-pdb-path=out/ %s | FileCheck %s --check-prefix=GLOBALS
; RUN: opt -S -strip-debug %s | not llc --filetype=obj --dx-embed-debug 2>&1 | FileCheck %s --check-prefix=MISSING

; EMBEDDED: ILDB
; PARTS:      DXIL
; PARTS-NEXT: SFI0
; PARTS-NEXT: HASH
; PARTS-NEXT: ILDN
; PARTS-NEXT: ISG1
; PARTS-NEXT: OSG1
; PARTS-NEXT: PSV0
; PARTS-NEXT: VERS

; DEBUG:      define float @half(float %x) {
; DEBUG-NEXT:   tail call void @llvm.dbg.value(metadata float %x, i64 0, metadata [[X:![0-9]+]], metadata [[EMPTY:![0-9]+]]), !dbg
; DEBUG:      = !DISubprogram(name: "half", scope: {{.*}}, isOptimized: false, function: float (float)* @half)
; DEBUG-DAG:  [[X]] = !DILocalVariable(tag: DW_TAG_arg_variable, name: "x", arg: 1,
; DEBUG-DAG:  [[EMPTY]] = !DIExpression()

; STUBS:   !{!"", !""}
; SOURCES: !{!"a.hlsl", !"float half();"}

; PLAIN:      define float @half(float %x) {
; PLAIN-NEXT:   %y = fmul float %x, 5.000000e-01

; YAML: IncludesSource: false
; YAML: DebugName: {{[0-9a-f]{32}.pdb}}
; YAML: CustomVersionString: 24.0.0
; ZSS:  IncludesSource: true

; GLOBALS: @dx.pdb.name = {{.*}}c"out/{{[0-9a-f]+}}.pdb", section "PDBNAME"
; GLOBALS: @dx.srci = {{.*}}a.hlsl{{.*}}float half();{{.*}}-Zi{{.*}}section "SRCI"

; MISSING: Missing debug info for embedding into the container

target triple = "dxil-pc-shadermodel6.6-library"

define float @half(float %x) "hlsl.export" !dbg !4 {
    #dbg_value(float %x, !5, !DIExpression(), !6)
  %y = fmul float %x, 0.5, !dbg !6
  ret float %y, !dbg !6
}

!dx.source.contents = !{!7}
!dx.source.args = !{!8}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "half", scope: !1, file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocalVariable(name: "x", arg: 1, scope: !4, file: !1)
!6 = !DILocation(line: 2, scope: !4)
!7 = !{!"a.hlsl", !"float half();"}
!8 = !{!"-Zi"}
