; LLVM's optimizer narrows loads and then merges them, so the place within a word varies.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: equiv %s %t

target triple = "dxil-pc-shadermodel6.6-compute"

%Row = type <{ <4 x i32> }>

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  %typed = call target("dx.TypedBuffer", <4 x i32>, 0, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %raw = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %rows = call target("dx.RawBuffer", %Row, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x i32>, 0, 0, 1) %typed, i32 %id)
  %word = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %raw, i32 8)
  %row = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Row, 1, 0) %rows, i32 %id)
  %first = getelementptr i8, ptr %element, i32 10
  %second = getelementptr i8, ptr %word, i32 3
  %third = getelementptr i8, ptr %row, i32 5
  %isOdd = trunc i32 %id to i1
  %isLow = icmp ult i32 %id, 2
  %either = select i1 %isOdd, ptr %first, ptr %second
  %chosen = select i1 %isLow, ptr %either, ptr %third
  %bytes = load i24, ptr %chosen, align 1
  %value = zext i24 %bytes to i32
  store i32 %value, ptr %row
  ret void
}
