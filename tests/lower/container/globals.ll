; RUN: opt -S -dxil-embed -dxil-globals %s | FileCheck %s
; RUN: not opt -S -dxil-globals %s 2>&1 | FileCheck %s --check-prefix=ALONE
; RUN: llc --filetype=obj --stop-after=dxil-write-bitcode %s -o - | FileCheck %s --check-prefix=BARE

; CHECK:      @dx.dxil = private constant [{{[0-9]+}} x i8] c"BC{{.*}}", section "DXIL", align 4
; CHECK-NEXT: @dx.sfi0 = private constant i64 32768, section "SFI0", align 4
; CHECK-NEXT: @dx.hash = private constant [20 x i8] c"\00\00\00\00{{.*}}", section "HASH", align 4
; CHECK-NEXT: @dx.isg1 = private constant [8 x i8] c"\00\00\00\00\08\00\00\00", section "ISG1", align 4
; CHECK-NEXT: @dx.osg1 = private constant [8 x i8] c"\00\00\00\00\08\00\00\00", section "OSG1", align 4
; CHECK-NEXT: @dx.psv0 = private constant [72 x i8]
; CHECK-NEXT: @llvm.compiler.used = appending global [6 x ptr] [ptr @dx.dxil, ptr @dx.sfi0, {{.*}} section "llvm.metadata"
; ALONE: dxil-globals needs the bitcode that dxil-embed adds
; BARE-NOT: DXBC
; BARE: {{^}}BC

target triple = "dxil-pc-shadermodel6.5-library"

define i64 @double(i64 %a) "hlsl.export" {
  %sum = add i64 %a, %a
  ret i64 %sum
}
