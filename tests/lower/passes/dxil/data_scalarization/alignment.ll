; An access claims no more alignment than its new address has.
; RUN: opt --llvm=21.1 -S -dxil-data-scalarization %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.3-library"

; CHECK: @whole.scalarized = {{.*}}, align 16
@whole = internal global <4 x float> zeroinitializer
@rows = internal global [8 x <3 x float>] zeroinitializer, align 16

; CHECK: load <4 x float>, {{.*}}, align 16
; CHECK: load <3 x float>, {{.*}}, align 8
; CHECK: load <3 x float>, {{.*}}, align 16
; CHECK: load <3 x float>, {{.*}}, align 4
define void @f(i32 %i) {
  %a = load <4 x float>, ptr @whole, align 16
  %b = load <3 x float>, ptr getelementptr (<3 x float>, ptr @rows, i32 2), align 16
  %c = load <3 x float>, ptr getelementptr (<3 x float>, ptr @rows, i32 4), align 16
  %row = getelementptr <3 x float>, ptr @rows, i32 %i
  %d = load <3 x float>, ptr %row, align 16
  call void (...) @use(<4 x float> %a, <3 x float> %b, <3 x float> %c, <3 x float> %d)
  ret void
}

declare void @use(...)
