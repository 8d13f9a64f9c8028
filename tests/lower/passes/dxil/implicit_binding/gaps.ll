; Resources take the lowest gap that fits, by their order numbers, apart in each class and space.
; RUN: opt --llvm=21.1 -S -verify-each -dxil-resource-implicit-binding %s | FileCheck %s
; RUN: opt --llvm=23.0 -S -verify-each -dxil-resource-implicit-binding %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main(i32 %i) {
  %one = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %five = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 5, i32 2, i32 0, ptr null)
; CHECK: %five =
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 7, i32 0, i32 0, ptr null)
  %unbounded = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding(i32 30, i32 0, i32 0, i32 0, ptr null)
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 2, i32 3, i32 %i, ptr null)
  %three = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding(i32 10, i32 0, i32 3, i32 %i, ptr null)
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 2, i32 3, i32 1, ptr null)
  %same = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding(i32 10, i32 0, i32 3, i32 1, ptr null)
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 0, i32 1, i32 0, ptr null)
  %single = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding(i32 40, i32 0, i32 1, i32 0, ptr null)
; CHECK-NEXT: handlefrombinding{{.*}}(i32 9, i32 0, i32 -1, i32 0, ptr null)
  %space = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding(i32 50, i32 9, i32 -1, i32 0, ptr null)
; CHECK-NEXT: handlefrombinding{{.*}}(i32 0, i32 0, i32 4, i32 0, i1 true, ptr null)
  %class = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 60, i32 0, i32 4, i32 0, i1 true, ptr null)
  ret void
}
; CHECK-NOT: implicitbinding
