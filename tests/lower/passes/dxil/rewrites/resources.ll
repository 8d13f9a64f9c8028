; Heaps, atomics on textures, a choice of textures and of samplers, and an op that is called directly.
; The container's flags and PSV0 say what the final code needs.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: dxil-dis %t -o - | FileCheck %s --implicit-check-not='{{(select i1 .*|phi) %dx.types.Handle}}'
; RUN: obj2yaml %t | FileCheck %s --check-prefix=PARTS

target triple = "dxil-pc-shadermodel6.6-compute"

%dx.types.Handle = type { ptr }

declare i32 @dx.op.tertiary.i32(i32, i32, i32, i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %odd = trunc i32 %id to i1
  %mixed = call i32 @dx.op.tertiary.i32(i32 50, i32 %id, i32 1, i32 2)

; CHECK: @dx.op.createHandleFromHeap(i32 218, i32 %{{.*}}, i1 false, i1 true)
; CHECK: @dx.op.atomicCompareExchange.i32(i32 79, {{.*}}, i32 3, i32 4, i32 undef, i32 5, i32 %{{.*}})
  %index = call i32 @llvm.dx.resource.nonuniformindex(i32 %id)
  %image = call target("dx.Texture", i32, 1, 0, 0, 2) @llvm.dx.resource.handlefromheap(i32 %index)
  %texel = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", i32, 1, 0, 0, 2) %image, <2 x i32> <i32 3, i32 4>)
  %pair = cmpxchg ptr %texel, i32 5, i32 %mixed monotonic monotonic
  %swapped = extractvalue { i32, i1 } %pair, 1

; CHECK: @dx.op.atomicBinOp.i64(i32 78, {{.*}}, i32 0, i32 1, i32 0, i32 {{.*}}, i64 -7)
  %counts = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %count = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i64, 1, 0) %counts, i32 1)
  %old = atomicrmw sub ptr %count, i64 7 monotonic

; CHECK-COUNT-4: call {{.*}} @dx.op.sampleCmpLevelZero.f32(
  %near = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %far = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefromheap(i32 9)
  %map = select i1 %odd, target("dx.Texture", float, 0, 0, 0, 1) %near, target("dx.Texture", float, 0, 0, 0, 1) %far
  %first = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %second = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromheap(i32 2)
  %sampler = select i1 %swapped, target("dx.Sampler", 0) %first, target("dx.Sampler", 0) %second
  %lit = call float @llvm.dx.resource.samplecmplevelzero(target("dx.Texture", float, 0, 0, 0, 1) %map, target("dx.Sampler", 0) %sampler, float 0.5, float 0.25, i32 0)

; CHECK: @dx.op.atomicBinOp.i32(i32 78, {{.*}}, i32 8, i32 3, i32 4, i32 undef,
  %gone = atomicrmw xchg ptr %texel, float %lit monotonic
  ret void
}

; PARTS:      DX11_1_ShaderExtensions: true
; PARTS:      ResourceDescriptorHeapIndexing: true
; PARTS-NEXT: SamplerDescriptorHeapIndexing: true
; PARTS:      Type: UAVStructured
; PARTS:      UsedByAtomic64: true
