; An optimizer merges an access to a buffer with one to a variable, by choosing their address.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: dxv %t
; RUN: equiv -trials=24 %s %t

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %local = alloca [2 x i32]
  store [2 x i32] [i32 10, i32 20], ptr %local
  %buffer = call target("dx.RawBuffer", [2 x i32], 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [2 x i32], 1, 0) %buffer, i32 0)
  %input = load i32, ptr %first
  %odd = trunc i32 %input to i1
  %small = icmp slt i32 %input, 2
  br i1 %odd, label %other, label %join

other:
  %second = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [2 x i32], 1, 0) %buffer, i32 1)
  br label %join

join:
  %row = phi ptr [ %second, %other ], [ %local, %entry ]
  %last = getelementptr i8, ptr %row, i32 4
  %place = select i1 %small, ptr %last, ptr %first
  %old = load i32, ptr %place
  %new = add i32 %old, 1
  store i32 %new, ptr %place
  %kept = load [2 x i32], ptr %local
  %third = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [2 x i32], 1, 0) %buffer, i32 2)
  store [2 x i32] %kept, ptr %third
  ret void
}
