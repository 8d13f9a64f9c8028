; The lanes of a constant vector of i1 share a byte, whether it is stored or is an initializer.
; RUN: llc -verify-values --filetype=obj %s -o %t
; RUN: dxil-dis %t -o - | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-compute"

; CHECK: [2 x i32] [i32 6, i32 1]
@table = internal constant [2 x <3 x i1>] [<3 x i1> <i1 0, i1 1, i1 1>, <3 x i1> <i1 1, i1 0, i1 undef>]
@shared = addrspace(3) global [4 x <3 x i1>] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %place = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 0)
  %input = load i32, ptr %place
  %index = and i32 %input, 1
  %slot = getelementptr [4 x <3 x i1>], ptr addrspace(3) @shared, i32 0, i32 %index
; CHECK: store i32 3, i32 addrspace(3)*
  store <3 x i1> <i1 1, i1 1, i1 0>, ptr addrspace(3) %slot
  %stored = load <3 x i1>, ptr addrspace(3) %slot
  %row = getelementptr [2 x <3 x i1>], ptr @table, i32 0, i32 %index
  %listed = load <3 x i1>, ptr %row
  %both = and <3 x i1> %stored, %listed
  %bits = bitcast <3 x i1> %both to i3
  %word = zext i3 %bits to i32
  store i32 %word, ptr %place
  ret void
}
