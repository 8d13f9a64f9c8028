; RUN: opt --llvm=21.1 -S -verify-each -dxil-resource-access -dxil-op-lower %s | FileCheck %s
; RUN: not opt --llvm=23.0 -S -dxil-resource-access %s 2>&1 | FileCheck %s --check-prefix=REJECTED

target triple = "dxil-pc-shadermodel6.0-compute"

; CHECK:      switch i32
; CHECK:      [[A:%.*]] = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 2, i1 false)
; CHECK-NEXT: @dx.op.bufferStore.i32(i32 69, %dx.types.Handle [[A]], i32 4, i32 0, i32 9,
; CHECK:      [[B:%.*]] = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 3, i1 false)
; CHECK-NEXT: @dx.op.bufferStore.i32(i32 69, %dx.types.Handle [[B]], i32 4, i32 0, i32 9,

; REJECTED:      note: At resource access: store i32 9, ptr %p
; REJECTED-NEXT: note: Uses resource handle: %b = call
; REJECTED-NEXT: note: Uses resource handle: %a = call
; REJECTED-NEXT: error: Resource access is not guaranteed to map to a unique global resource
define void @f(i1 %c) {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %h = select i1 %c, target("dx.RawBuffer", i32, 1, 0) %a, target("dx.RawBuffer", i32, 1, 0) %b
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 4)
  store i32 9, ptr %p
  ret void
}
