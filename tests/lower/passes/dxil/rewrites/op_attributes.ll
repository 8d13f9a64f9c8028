; An op that a rewrite calls directly has its memory attribute in the container too.
; RUN: llc --filetype=obj %s -o %t
; RUN: dxil-dis %t -o - | FileCheck %s

; CHECK: declare i32 @dx.op.legacyF32ToF16(i32, float) #[[PURE:[0-9]+]]
; CHECK: attributes #[[PURE]] = { nounwind readnone }

target triple = "dxil-pc-shadermodel6.6-compute"

@shared = internal addrspace(3) global i32 poison

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %half = uitofp i32 %id to half
  %bits = bitcast half %half to i16
  %word = zext i16 %bits to i32
  %old = atomicrmw add ptr addrspace(3) @shared, i32 %word seq_cst
  ret void
}
