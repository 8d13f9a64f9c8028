; What Clang makes of InterlockedAdd and InterlockedAdd64, with and without the original value.
; RUN: opt -S -verify-each -dxil-resource-access %s | FileCheck %s --check-prefix=ACCESS
; RUN: llc -verify-each %s -o - | FileCheck %s --implicit-check-not=@llvm.dx

target triple = "dxil-pc-shadermodel6.6-library"

%RWByteAddressBuffer = type { target("dx.RawBuffer", i8, 1, 0) }
%RasterizerOrderedByteAddressBuffer = type { target("dx.RawBuffer", i8, 1, 1) }

@Bytes = internal global %RWByteAddressBuffer poison
@Ordered = internal global %RasterizerOrderedByteAddressBuffer poison

; ACCESS-LABEL: @add(
; ACCESS-COUNT-2: call i32 @llvm.dx.resource.atomicbinop.{{.*}} %handle, i32 %at, i32 poison, i32 0, i32 %x)
; CHECK-LABEL: @add(
; CHECK:      @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %bound_annot, i32 0, i32 %at, i32 poison, i32 0, i32 %x)
; CHECK-NEXT: [[OLD:%.*]] = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %bound_annot, i32 0, i32 %at, i32 poison, i32 0, i32 %x)
; CHECK:      store i32 [[OLD]], ptr
define void @add(i32 %at, i32 %x, ptr %original) "hlsl.export" {
  %bound = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.RawBuffer", i8, 1, 0) %bound, ptr @Bytes
  %handle = load target("dx.RawBuffer", i8, 1, 0), ptr @Bytes
  %p = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %at)
  call i32 @llvm.dx.interlocked.add.i32.p0(ptr %p, i32 %x)
  %old = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %p, i32 %x)
  store i32 %old, ptr %original
  ret void
}

; ACCESS-LABEL: @add64(
; ACCESS-COUNT-2: call i64 @llvm.dx.resource.atomicbinop.{{.*}} %handle, i32 %at, i32 poison, i32 0, i64 %x)
; CHECK-LABEL: @add64(
; CHECK:      @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %bound_annot, i32 0, i32 %at, i32 poison, i32 0, i64 %x)
; CHECK-NEXT: [[OLD:%.*]] = call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %bound_annot, i32 0, i32 %at, i32 poison, i32 0, i64 %x)
; CHECK:      store i64 [[OLD]], ptr
define void @add64(i32 %at, i64 %x, ptr %original) "hlsl.export" {
  %bound = call target("dx.RawBuffer", i8, 1, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  store target("dx.RawBuffer", i8, 1, 1) %bound, ptr @Ordered
  %handle = load target("dx.RawBuffer", i8, 1, 1), ptr @Ordered
  %p = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_1t.i32(target("dx.RawBuffer", i8, 1, 1) %handle, i32 %at)
  call i64 @llvm.dx.interlocked.add.i64.p0(ptr %p, i64 %x)
  %old = call i64 @llvm.dx.interlocked.add.i64.p0(ptr %p, i64 %x)
  store i64 %old, ptr %original
  ret void
}
