; Invalid debug info is dropped with a warning, even where nothing else is verified.
; RUN: opt -S %s 2>&1 | FileCheck %s --implicit-check-not=', !dbg'
; RUN: opt -S -disable-verify %s 2>&1 | FileCheck %s --implicit-check-not=', !dbg'

; CHECK: subprogram definitions must have a compile unit
; CHECK: warning: ignoring invalid debug info in {{.*}}invalid_debug_info.ll
; CHECK: define void @f() {
define void @f() !dbg !1 {
  ret void, !dbg !DILocation(line: 1, scope: !1)
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DISubprogram(name: "f")
