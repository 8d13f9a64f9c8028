; DEFINE: %{expand} = opt -S -verify-each -dxil-intrinsic-expansion %s
; RUN: %{expand} --llvm=23.0 -mtriple=dxil-pc-shadermodel6.8-library | FileCheck %s --check-prefixes=CHECK,BITS
; RUN: %{expand} --llvm=23.0 -mtriple=dxil-pc-shadermodel6.9-library | FileCheck %s --check-prefixes=CHECK,OP
; RUN: %{expand} --llvm=21.1 -mtriple=dxil-pc-shadermodel6.8-library | FileCheck %s --check-prefixes=CHECK,OP

; The lanes are -infinity, NaN, 1 and a subnormal number.
; CHECK-LABEL: @halves(
; BITS-NEXT: store <4 x i1> <i1 true, i1 false, i1 false, i1 false>,
; BITS-NEXT: store <4 x i1> <i1 false, i1 true, i1 false, i1 false>,
; BITS-NEXT: store <4 x i1> <i1 false, i1 false, i1 true, i1 true>,
; BITS-NEXT: store <4 x i1> <i1 false, i1 false, i1 true, i1 false>,
; OP-COUNT-4: call <4 x i1> @llvm.
define void @halves(ptr %out) {
  %infinite = call <4 x i1> @llvm.dx.isinf(<4 x half> <half 0xHFC00, half 0xH7C01, half 1.0, half 0xH0001>)
  store <4 x i1> %infinite, ptr %out
  %nan = call <4 x i1> @llvm.dx.isnan(<4 x half> <half 0xHFC00, half 0xH7C01, half 1.0, half 0xH0001>)
  store <4 x i1> %nan, ptr %out
  %finite = call <4 x i1> @llvm.is.fpclass(<4 x half> <half 0xHFC00, half 0xH7C01, half 1.0, half 0xH0001>, i32 504)
  store <4 x i1> %finite, ptr %out
  %normal = call <4 x i1> @llvm.is.fpclass(<4 x half> <half 0xHFC00, half 0xH7C01, half 1.0, half 0xH0001>, i32 264)
  store <4 x i1> %normal, ptr %out
  ret void
}

; Quiet NaN, negative normal or positive zero, which no op tests for.
; CHECK-LABEL: @any_mask(
; CHECK-NEXT: ret <6 x i1> <i1 true, i1 false, i1 true, i1 false, i1 true, i1 false>
define <6 x i1> @any_mask() {
  %r = call <6 x i1> @llvm.is.fpclass(<6 x half> <half 0xHFE00, half 0xH7DFF, half 0xHFBFF, half 0xH83FF, half 0.0, half -0.0>, i32 74)
  ret <6 x i1> %r
}

; CHECK-LABEL: @negative_zero(
; CHECK-NEXT: [[BITS:%.*]] = bitcast double %x to i64
; CHECK-NEXT: icmp eq i64 [[BITS]], -9223372036854775808
define i1 @negative_zero(double %x) {
  %r = call i1 @llvm.is.fpclass(double %x, i32 32)
  ret i1 %r
}
