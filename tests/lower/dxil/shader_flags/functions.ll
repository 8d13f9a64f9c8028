; RUN: opt --llvm=21.1 -disable-output -passes=print-dx-shader-flags %s 2>&1 | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: opt --llvm=23.0 -disable-output -passes=print-dx-shader-flags %s 2>&1 | FileCheck %s --check-prefixes=CHECK,NEW

target triple = "dxil-pc-shadermodel6.6-library"

; CHECK: Minimum-precision data types
; CHECK: Note: extra DXIL module flags:
; CHECK-NEXT: Low-precision data types present

; CHECK: Function doubles : 0x00000004
define void @doubles() {
  %wide = fpext float 1.0 to double
  ret void
}

; CHECK: Function divides_after_a_call : 0x00000044
define float @divides_after_a_call(float %x) {
  call void @doubles()
  %y = fdiv float %x, 3.0
  ret float %y
}

; CHECK: Function divides_before_a_call : 0x00000004
define float @divides_before_a_call(float %x) {
  %y = fdiv float %x, 3.0
  call void @doubles()
  ret float %y
}

; CHECK: Function ping : 0x00080020
define void @ping(i16 %x) {
  %y = add i16 %x, 1
  call void @pong()
  ret void
}

; CHECK: Function pong : 0x00080020
define void @pong() {
  %lane = call i32 @llvm.dx.wave.getlaneindex()
  call void @ping(i16 0)
  ret void
}

; CHECK: Function lifetime : 0x00000000
define void @lifetime() {
  %local = alloca i32
  call void @llvm.lifetime.start(i64 4, ptr %local)
  ret void
}

; OLD: Function vector : 0x00000000
; NEW: Function vector : 0x00100000
define <2 x i64> @vector(<2 x i64> %x) {
  ret <2 x i64> %x
}

; OLD: Function status_of_a_read_only_load : 0x00002000
; NEW: Function status_of_a_read_only_load : 0x00001000
define i1 @status_of_a_read_only_load(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %buffer) {
  %load = call { <2 x float>, i1 } @llvm.dx.resource.load.typedbuffer(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %buffer, i32 0)
  %status = extractvalue { <2 x float>, i1 } %load, 1
  ret i1 %status
}

; CHECK: Function shared_atomic : 0x10100000
define void @shared_atomic(ptr addrspace(3) %at) {
  %old = atomicrmw add ptr addrspace(3) %at, i64 1 monotonic
  ret void
}
