; Op lowering deletes the binding calls, yet llc's table and later passes still know the resource.
; RUN: llc --llvm=21.1 %s -o - | FileCheck %s --check-prefixes=TABLE,CHECK
; RUN: llc --llvm=23.0 %s -o - | FileCheck %s --check-prefixes=TABLE,CHECK
; RUN: opt -S -dxil-op-lower -dxil-translate-metadata %s | FileCheck %s

; TABLE: ; UAV struct r/w+cnt U0 u7 1
; CHECK-NOT: handlefrombinding
; CHECK: @dx.op.annotateHandle({{.*}} { i32 36876, i32 4 })
; CHECK: !dx.resources =

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr null)
  call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %buffer, i8 1)
  ret void
}
