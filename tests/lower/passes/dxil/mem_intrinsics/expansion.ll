; RUN: opt --llvm=23.0 -S -dxil-mem-intrinsics %s | FileCheck %s --implicit-check-not=llvm.mem
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @passes_over_padding(
; CHECK: load i16
; CHECK: [[FROM:%.+]] = getelementptr inbounds i8, ptr %p, i32 4
; CHECK-NEXT: load <2 x float>, ptr [[FROM]]
; CHECK-NOT: load
define void @passes_over_padding(ptr %p) {
  %a = alloca { i16, <2 x float> }
  call void @llvm.memcpy(ptr %a, ptr %p, i32 12, i1 false)
  ret void
}

; CHECK-LABEL: @unknown_types_that_may_overlap(
; CHECK: load volatile i32
; CHECK: load volatile i16
; CHECK: store volatile i32
; CHECK: store volatile i16
define void @unknown_types_that_may_overlap(ptr %p, ptr %q) {
  call void @llvm.memmove(ptr %p, ptr %q, i32 6, i1 true)
  ret void
}

; CHECK-LABEL: @repeats_the_byte(
; CHECK: %1 = zext i8 %byte to i32
; CHECK-NEXT: %2 = mul i32 %1, 16843009
; CHECK-NEXT: %3 = bitcast i32 %2 to float
; CHECK-NEXT: %gep = getelementptr [1 x float], ptr %a, i32 0, i32 0
; CHECK-NEXT: store float %3, ptr %gep
define void @repeats_the_byte(i8 %byte) {
  %a = alloca [1 x float]
  call void @llvm.memset(ptr %a, i8 %byte, i32 4, i1 false)
  ret void
}

; CHECK-LABEL: @copies_no_more_than_its_length(
; CHECK-COUNT-2: store i32 %{{.+}}, ptr %gep{{.*}}
; CHECK-NEXT: ret void
define void @copies_no_more_than_its_length(ptr %p) {
  %a = alloca <vscale x 2 x i32>
  call void @llvm.memcpy(ptr %a, ptr %p, i32 8, i1 false)
  ret void
}
