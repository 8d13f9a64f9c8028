; Doubles each element of a buffer:  Values[id.x] *= 2
; RUN: llc --filetype=obj %s -o %t.dxo
; RUN: dxv %t.dxo

target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [7 x i8] c"Values\00"

define void @main() #0 {
  %values = call target("dx.TypedBuffer", float, 1, 0, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %element = call ptr @llvm.dx.resource.getpointer(
      target("dx.TypedBuffer", float, 1, 0, 0) %values, i32 %id)
  %old = load float, ptr %element
  %new = fmul float %old, 2.0
  store float %new, ptr %element
  ret void
}

attributes #0 = { "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" }
