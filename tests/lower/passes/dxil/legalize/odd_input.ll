; Input that verifies, however odd, must come through every pass that rewrites addresses.
; DEFINE: %{passes} = dxil-data-scalarization,function(scalarizer<load-store>),dxil-flatten-arrays,lowlit-dse,dxil-legalize
; RUN: opt --llvm=21.1 -S -verify-each -passes='%{passes}' %s | FileCheck %s
; RUN: opt --llvm=23.0 -S -verify-each -passes='dxil-mem-intrinsics,%{passes}' %s | FileCheck %s
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK: @empty.scalarized.1dim = global [0 x i32]
@empty = global [0 x <3 x i32>] zeroinitializer
; CHECK: @linked.scalarized.1dim = global [2 x ptr] [ptr @linked.scalarized.1dim, ptr @empty.scalarized.1dim]
@linked = global [1 x <2 x ptr>] [<2 x ptr> <ptr @linked, ptr @empty>]
; CHECK: @other_name = alias <2 x ptr>, ptr @linked.scalarized.1dim
@other_name = alias <2 x ptr>, ptr @linked

; CHECK-LABEL: @defined_by_themselves(
; CHECK: store i32 0
define void @defined_by_themselves(i32 %i) {
  ret void
dead:
  %p = getelementptr [2 x [2 x <3 x i32>]], ptr %p, i32 %i
  %q = getelementptr i8, ptr %r, i32 4
  %r = getelementptr [2 x [2 x i32]], ptr %q, i32 1
  %f = freeze i8 %f
  %v = insertelement <2 x i8> %v, i8 %f, i64 1
  store i32 0, ptr %p
  call void @llvm.memcpy(ptr %q, ptr %p, i32 8, i1 false)
  ret void
}

; CHECK-LABEL: @no_fixed_size(
; CHECK: getelementptr <vscale x 2 x i32>, ptr %a.1dim, i32 1
define i32 @no_fixed_size(i32 %i) {
  %a = alloca [4 x [4 x i32]]
  %p = getelementptr <vscale x 2 x i32>, ptr %a, i32 1
  %v = load <vscale x 2 x i32>, ptr %p
  %r = extractelement <vscale x 2 x i32> %v, i32 %i
  ret i32 %r
}

; CHECK-LABEL: @no_size(
; CHECK: store volatile i32 1
define void @no_size(i32 %i) {
  %a = alloca [2 x [2 x {}]]
  %p = getelementptr i8, ptr %a, i32 %i
  call void @llvm.memset(ptr %a, i8 1, i32 0, i1 false)
  store volatile i32 1, ptr %p
  ret void
}
