; Fills, copies and moves whose length is known only at run time, and may be zero.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: dxv %t
; RUN: equiv -trials=24 %s %t

target triple = "dxil-pc-shadermodel6.6-compute"

@table = private constant [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@shared = internal addrspace(3) global [8 x i32] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %local = alloca [8 x i32]
  %buffer = call target("dx.RawBuffer", [8 x i32], 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %row = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [8 x i32], 1, 0) %buffer, i32 0)
  %input = load i32, ptr %row
  %words = and i32 %input, 3
  %length = shl i32 %words, 2
  %bytes = and i32 %input, 15
  %bit = lshr i32 %input, 2
  %start = and i32 %bit, 3
  call void @llvm.memcpy(ptr %local, ptr @table, i32 32, i1 false)

  ; The target lies before, at or after the source.
  %from = getelementptr i32, ptr %local, i32 1
  %to = getelementptr i32, ptr %local, i32 %start
  call void @llvm.memmove(ptr %to, ptr %from, i32 %length, i1 false)

  call void @llvm.memset(ptr addrspace(3) @shared, i8 0, i32 32, i1 false)
  call void @llvm.memset(ptr addrspace(3) @shared, i8 7, i32 %bytes, i1 false)
  %half = getelementptr i8, ptr %local, i32 20
  call void @llvm.memcpy(ptr %half, ptr addrspace(3) @shared, i32 %length, i1 false)
  call void @llvm.memcpy(ptr %row, ptr %local, i32 32, i1 false)

  %second = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [8 x i32], 1, 0) %buffer, i32 1)
  call void @llvm.memset(ptr %second, i8 -1, i32 %length, i1 false)
  ret void
}
