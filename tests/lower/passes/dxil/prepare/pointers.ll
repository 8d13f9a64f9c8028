; RUN: opt --llvm=21.1 -S -dxil-prepare %s | FileCheck %s --check-prefixes=CHECK,CAST
; RUN: opt --llvm=23.0 -S -dxil-prepare %s | FileCheck %s --check-prefixes=CHECK,PLAIN

target triple = "dxil-pc-shadermodel6.6-library"

@array = addrspace(3) global [4 x float] undef

; CHECK-LABEL: @agreeing(
; CHECK-NEXT: %next = getelementptr i32, ptr %p, i32 1
; CHECK-NEXT: %value = load i32, ptr %next
; CHECK-NEXT: store i32 %value, ptr %p
; CHECK-NEXT: store float 0.000000e+00, ptr addrspace(3) @array
define void @agreeing(ptr %p) {
  %next = getelementptr i32, ptr %p, i32 1
  %value = load i32, ptr %next
  store i32 %value, ptr %p
  store float 0.0, ptr addrspace(3) @array
  ret void
}

; CHECK-LABEL: @disagreeing(
; CHECK-NEXT: %1 = bitcast ptr %p to ptr
; CHECK-NEXT: %2 = load i32, ptr %1, align 4
; CHECK-NEXT: %byte = load i8, ptr %p
; CHECK-NEXT: %3 = bitcast ptr %p to ptr
; CHECK-NEXT: %next = getelementptr half, ptr %3, i32 1
define void @disagreeing(ptr %p) {
  %word = load i32, ptr %p, align 16
  %byte = load i8, ptr %p
  %next = getelementptr half, ptr %p, i32 1
  ret void
}

; An access behind a cast still promises no more, and orders no less, than it did.
; CHECK-LABEL: @careful(
; CHECK: store volatile i64 0, ptr %1, align 2
; CHECK: load atomic i32, ptr %2 acquire, align 4
define void @careful(ptr %p) {
  store volatile i64 0, ptr %p, align 2
  %word = load atomic i32, ptr %p acquire, align 4
  ret void
}

; CHECK-LABEL: @lifetime(
; CHECK-NEXT: %local = alloca i32
; CAST-NEXT: %1 = bitcast ptr %local to ptr
; CHECK-NEXT: call void @llvm.lifetime.start.p0(i64 4, ptr
; CHECK: declare void @llvm.lifetime.start.p0(i64, ptr) #0
; CAST: attributes #0 = { nounwind }
; PLAIN: attributes #0 = { nounwind memory(argmem: readwrite) }
define void @lifetime() {
  %local = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %local)
  ret void
}
