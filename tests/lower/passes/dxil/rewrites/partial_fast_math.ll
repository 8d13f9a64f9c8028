; A shader's container promises no more about floats than its source does.
; RUN: llc --filetype=obj %s -o - | dxil-dis -o - | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %place = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %buffer, i32 0)
  %x = load float, ptr %place
; CHECK: fmul float
  %a = fmul contract float %x, %x
; CHECK: fadd nsz float
  %b = fadd reassoc nsz float %a, %x
; CHECK: fsub fast float
  %c = fsub reassoc nnan ninf nsz arcp afn float %b, %a
  store float %c, ptr %place
  ret void
}
