; llc goes on after an error, so one run shows them all.
; RUN: not llc %s -o /dev/null 2>&1 | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-library"

%Constants = type <{ i32 }>

declare void @take(ptr)

define void @buffers(target("dx.RawBuffer", i32, 1, 0) %h, target("dx.RawBuffer", i32, 0, 0) %read_only, i1 %c) "hlsl.export" {
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 0)
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} this call cannot use a pointer into a resource
  call void @take(ptr %p)
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} an atomic operation needs an integer
  %swap = cmpxchg ptr %p, ptr null, ptr null monotonic monotonic
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} DXIL has no atomic operation 'nand' on a resource
  %nand = atomicrmw nand ptr %p, i32 1 monotonic
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} a resource can hold only numbers
  %pointer = load ptr, ptr %p
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} this getelementptr cannot use a pointer into a resource
  %scaled = getelementptr <vscale x 2 x i32>, ptr %p, i32 1
  %local = alloca i32
  %either = select i1 %c, ptr %p, ptr %local
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} may lead into a resource or into other memory
  store i32 0, ptr %either
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %read_only, i32 0)
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} an atomic operation needs a writable buffer
  %add = atomicrmw add ptr %q, i32 1 monotonic
  %unknown = select i1 %c, ptr %p, ptr %q
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} handles whose bindings are unknown
  %x = load i32, ptr %unknown
  ret void
}

define void @typed(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h) "hlsl.export" {
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 0)
  %past = getelementptr float, ptr %p, i32 4
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} must take whole lanes of one element
  %x = load float, ptr %past
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} cannot reach one lane of a typed buffer's element
  %add = atomicrmw add ptr %p, i32 1 monotonic
  ret void
}

define void @others(target("dx.Texture", i32, 1, 0, 1, 2) %texture, target("dx.CBuffer", %Constants) %constants, target("dx.Sampler", 0) %sampler) "hlsl.export" {
  %texel = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", i32, 1, 0, 1, 2) %texture, <2 x i32> zeroinitializer)
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} DXIL has no atomic operation 'fadd' on a resource
  %a = atomicrmw fadd ptr %texel, float 1.0 monotonic
  %member = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %Constants) %constants, i32 0)
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} a constant buffer cannot be written to
  store i32 0, ptr addrspace(2) %member
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} an atomic operation on a CBuffer is not supported
  %b = call i32 @llvm.dx.interlocked.add(ptr addrspace(2) %member, i32 1)
  %state = call ptr @llvm.dx.resource.getpointer(target("dx.Sampler", 0) %sampler, i32 0)
; CHECK-DAG: errors.ll:[[@LINE+1]]:{{.*}} an atomic operation on a Sampler is not supported
  %c = atomicrmw add ptr %state, i32 1 monotonic
  ret void
}
