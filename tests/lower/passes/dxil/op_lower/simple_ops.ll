; Each intrinsic becomes its op, with the op's memory attribute in place of the call's own.
; RUN: opt -S -verify-each -dxil-op-lower %s | FileCheck %s --implicit-check-not=@llvm.

target triple = "dxil-pc-shadermodel6.4-library"

declare void @unused()

; CHECK-NOT: @unused
; CHECK-LABEL: @maths(
; CHECK-NEXT: %sin{{[0-9]}} = call half @dx.op.unary.f16(i32 13, half %h)
; CHECK-NEXT: call i64 @dx.op.binary.i64(i32 40, i64 %l, i64 7)
; CHECK-NEXT: call double @dx.op.tertiary.f64(i32 47, double %d, double %d, double %d)
; CHECK-NEXT: call i32 @dx.op.unaryBits.i64(i32 33, i64 %l)
; CHECK-NEXT: call i1 @dx.op.isSpecialFloat.f16(i32 10, half %h)
; CHECK-NEXT: call double @dx.op.makeDouble.f64(i32 101, i32 1, i32 2)
; CHECK-NEXT: call float @dx.op.legacyF16ToF32(i32 131, i32 5), !dx.precise
define void @maths(half %h, double %d, i64 %l) {
  %sin = tail call fast half @llvm.sin.f16(half %h)
  %min = call i64 @llvm.umin.i64(i64 %l, i64 7)
  %fma = call double @llvm.fma.f64(double %d, double %d, double %d)
  %high = call i32 @llvm.dx.firstbituhigh.i64(i64 %l)
  %finite = call i1 @llvm.is.fpclass.f16(half %h, i32 504)
  %made = call double @llvm.dx.asdouble.i32(i32 1, i32 2)
  %wide = call float @llvm.dx.legacyf16tof32.i32(i32 5)
  ret void
}

; CHECK-LABEL: @waves(
; CHECK-NEXT: call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %x, i8 2, i8 1)
; CHECK-NEXT: call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %x, i8 1, i8 0)
; CHECK-NEXT: call i32 @dx.op.waveActiveBit.i32(i32 120, i32 %x, i8 2)
; CHECK-NEXT: call i32 @dx.op.wavePrefixOp.i32(i32 121, i32 %x, i8 0, i8 1)
; CHECK-NEXT: call i32 @dx.op.wavePrefixOp(i32 136, i1 true)
; CHECK-NEXT: call i32 @dx.op.quadOp.i32(i32 123, i32 %x, i8 1)
; CHECK-NEXT: call i32 @dx.op.quadOp.i32(i32 123, i32 %x, i8 2)
define void @waves(i32 %x) {
  %min = call i32 @llvm.dx.wave.reduce.umin.i32(i32 %x)
  %product = call i32 @llvm.dx.wave.product.i32(i32 %x)
  %xor = call i32 @llvm.dx.wave.reduce.xor.i32(i32 %x)
  %sum = call i32 @llvm.dx.wave.prefix.usum.i32(i32 %x)
  %count = call i32 @llvm.dx.wave.prefix.bit.count(i1 true)
  %across = call i32 @llvm.dx.quad.read.across.y.i32(i32 %x)
  %diagonal = call i32 @llvm.dx.quad.read.across.diagonal.i32(i32 %x)
  ret void
}

; CHECK-LABEL: @count_bits(
; CHECK-NEXT: [[N:%.*]] = call i32 @dx.op.unaryBits.i64(i32 31, i64 %x)
; CHECK-NEXT: %ctpop.cast = zext i32 [[N]] to i64
; CHECK-NEXT: store i32 [[N]], ptr %out
; CHECK-NEXT: ret i64 %ctpop.cast
define i64 @count_bits(i64 %x, ptr %out) {
  %n = call i64 @llvm.ctpop.i64(i64 %x)
  %narrow = trunc i64 %n to i32
  store i32 %narrow, ptr %out
  ret i64 %n
}

; CHECK-LABEL: @struct_result(
; CHECK-NEXT: [[PAIR:%.*]] = call %dx.types.i32c @dx.op.binaryWithCarryOrBorrow.i32(i32 44, i32 %x, i32 1)
; CHECK-NEXT: %changed = insertvalue %dx.types.i32c [[PAIR]], i32 9, 0
; CHECK-NEXT: %carry = extractvalue %dx.types.i32c %changed, 1
define i1 @struct_result(i32 %x) {
  %pair = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 1)
  %changed = insertvalue { i32, i1 } %pair, i32 9, 0
  %carry = extractvalue { i32, i1 } %changed, 1
  ret i1 %carry
}

; CHECK: declare half @dx.op.unary.f16(i32, half) [[PURE:#[0-9]]]
; CHECK: attributes [[PURE]] = { nounwind memory(none) }
