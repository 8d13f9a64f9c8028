; What no rewrite can mend is an error at its place, and nothing is written.
; RUN: rm -f %t
; RUN: not llc --filetype=obj %s -o %t 2>&1 | FileCheck %s
; RUN: not cat %t

target triple = "dxil-pc-shadermodel6.6-compute"

; CHECK: invalid.ll:[[#@LINE+1]]:1: {{.*}} invalid DXIL: Declared Thread Group Z size 65 outside valid range [1..64].
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,65" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %texture = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
; CHECK: invalid.ll:[[#@LINE+1]]:3: in function main: invalid DXIL: offset texture instructions must take offset
  %texel = call float @llvm.dx.resource.load.level(target("dx.Texture", float, 0, 0, 0, 1) %texture, i32 0, i32 0, i32 %id)
  %buffer = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %place = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %buffer, i32 0)
  store float %texel, ptr %place
  ret void
}
