// What a pipeline file cannot bind is checked in the DXIL, which has passed the validator.

// RUN: %dxc_target -T cs_6_8 %s | FileCheck %s

// CHECK-DAG: ; Colours UAV unorm_f32
RWTexture2D<unorm float4> Colours : register(u0);
typedef snorm float2 Normal;
// CHECK-DAG: ; Normals texture snorm_f32
Buffer<Normal> Normals : register(t0);
globallycoherent RWStructuredBuffer<int> Shared : register(u1);
RWTexture2DMS<float2> Samples : register(u2);
RWTexture3D<uint64_t> Wide : register(u3);

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Colours[id.xy] = Normals[0].xyxy;
  // Bit 14 says that a handle is coherent.
  // CHECK-DAG: ResourceProperties { i32 [[#0x500C]], i32 4 }
  Shared[0] = 1;
  // CHECK-DAG: ResourceProperties { i32 [[#0x500B]], i32 0 }
  globallycoherent RWByteAddressBuffer fromHeap = ResourceDescriptorHeap[0];
  fromHeap.Store(0, 1);
  // CHECK: @dx.op.barrierByMemoryHandle(i32 245, {{.*}}, i32 4)
  Barrier(Shared, DEVICE_SCOPE);
  // CHECK: @dx.op.textureLoad.f32(i32 66, {{[^,]*}}, i32 3, i32 5, i32 6, i32 undef,
  // CHECK: @dx.op.textureStoreSample.f32(i32 225, {{[^,]*}}, i32 5, i32 6, i32 undef, {{.*}}, i8 15, i32 3)
  Samples.sample[3][uint2(5, 6)].y = 1;
  // CHECK: @dx.op.textureLoad.i32
  // CHECK: @dx.op.textureStore.i32(i32 67, {{.*}}, i32 2, i32 1, i32 2, i32 2, i8 15)
  Wide[Wide.Load((int3)id).xxx & 1u] = 0x100000002;
}
// CHECK: !"Shared", i32 0, i32 1, i32 1, i32 12, i1 true,
