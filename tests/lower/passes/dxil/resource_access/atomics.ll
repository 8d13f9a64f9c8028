; DEFINE: %{lower} = opt -S -verify-each -dxil-resource-access -dxil-op-lower %s
; RUN: %{lower} -mtriple=dxil-pc-shadermodel6.6-compute | FileCheck %s
; RUN: not %{lower} -mtriple=dxil-pc-shadermodel6.5-compute 2>&1 | FileCheck %s --check-prefix=NARROW

; NARROW: in function typed_and_wide {{.*}} Cannot create AtomicBinOp operation: Invalid overload type

%Item = type { i32, [4 x i32] }

; CHECK-LABEL: @structured(
; CHECK:      @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %h_annot, i32 0, i32 %i, i32 12, i32 0, i32 10)
; CHECK-NEXT: %h_annot, i32 1, i32 %i, i32 12, i32 0, i32 11)
; CHECK-NEXT: %h_annot, i32 2, i32 %i, i32 12, i32 0, i32 12)
; CHECK-NEXT: %h_annot, i32 3, i32 %i, i32 12, i32 0, i32 13)
; CHECK-NEXT: %h_annot, i32 4, i32 %i, i32 12, i32 0, i32 14)
; CHECK-NEXT: %h_annot, i32 5, i32 %i, i32 12, i32 0, i32 15)
; CHECK-NEXT: %h_annot, i32 6, i32 %i, i32 12, i32 0, i32 16)
; CHECK-NEXT: %h_annot, i32 7, i32 %i, i32 12, i32 0, i32 17)
; CHECK-NEXT: [[OLD:%.*]] = call {{.*}} %h_annot, i32 8, i32 %i, i32 12, i32 0, i32 18)
; CHECK-NEXT: ret i32 [[OLD]]
define i32 @structured(i32 %i) {
  %h = call target("dx.RawBuffer", %Item, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Item, 1, 0) %h, i32 %i)
  %p = getelementptr %Item, ptr %item, i32 0, i32 1, i32 2
  %add = atomicrmw add ptr %p, i32 10 monotonic
  %and = atomicrmw and ptr %p, i32 11 monotonic
  %or = call i32 @llvm.dx.interlocked.or(ptr %p, i32 12)
  %xor = atomicrmw xor ptr %p, i32 13 monotonic
  %min = atomicrmw min ptr %p, i32 14 monotonic
  %max = call i32 @llvm.dx.interlocked.max(ptr %p, i32 15)
  %umin = atomicrmw umin ptr %p, i32 16 monotonic
  %umax = atomicrmw umax ptr %p, i32 17 monotonic
  %old = atomicrmw xchg ptr %p, i32 18 monotonic
  ret i32 %old
}

; CHECK-LABEL: @typed_and_wide(
; CHECK:      @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %typed_annot, i32 0, i32 %i, i32 poison, i32 0, i32 1)
; CHECK:      [[AT:%.*]] = add i32 %i, 8
; CHECK-NEXT: @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %ordered_annot, i32 0, i32 [[AT]], i32 poison, i32 0, i64 2)
define void @typed_and_wide(i32 %i) {
  %typed = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", i32, 1, 0, 1) %typed, i32 %i)
  %a = atomicrmw add ptr %element, i32 1 monotonic
  %ordered = call target("dx.RawBuffer", i8, 1, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %start = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 1) %ordered, i32 %i)
  %second = getelementptr i64, ptr %start, i32 1
  %b = atomicrmw add ptr %second, i64 2 monotonic
  ret void
}

; CHECK-LABEL: @both_spellings(
; CHECK-COUNT-2: %h_annot, i32 3, i32 5, i32 4, i32 0, i32 9)
define void @both_spellings() {
  %h = call target("dx.RawBuffer", %Item, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %draft = call i32 @llvm.dx.resource.atomicbinop(target("dx.RawBuffer", %Item, 1, 0) %h, i32 5, i32 4, i32 3, i32 9)
  %merged = call i32 @llvm.dx.resource.atomic.binop(target("dx.RawBuffer", %Item, 1, 0) %h, i32 3, i32 5, i32 4, i32 9)
  ret void
}
