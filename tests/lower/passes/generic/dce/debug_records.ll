; RUN: opt -S -passes=dce %s | FileCheck %s

; CHECK: #dbg_value(!DIArgList(i32 %x, i32 %y), !{{[0-9]+}}, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_plus_uconst, 5, DW_OP_LLVM_arg, 1, DW_OP_mul, DW_OP_stack_value),
; CHECK-NEXT: #dbg_value(i32 poison, !{{[0-9]+}}, !DIExpression(),
; CHECK-NEXT: ret void
define void @f(i32 %x, i32 %y) !dbg !3 {
  %sum = add i32 %x, 5
  %product = mul i32 %sum, %y
    #dbg_value(i32 %product, !4, !DIExpression(), !5)
  %quotient = udiv i32 %x, %y
    #dbg_value(i32 %quotient, !4, !DIExpression(), !5)
  ret void
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
!2 = !DIFile(filename: "a.c", directory: "/")
!3 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "v", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
