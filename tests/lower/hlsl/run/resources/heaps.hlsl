// The descriptor heaps.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct S {
  int4 a;
  int b;
};
int f(StructuredBuffer<int> b) { return b[3]; }
StructuredBuffer<int> g(uint i) { return ResourceDescriptorHeap[i]; }
static StructuredBuffer<int> G = ResourceDescriptorHeap[100];
struct H {
  StructuredBuffer<int> b;
};

void test() {
  EXPECT(f(ResourceDescriptorHeap[100]), 3);
  EXPECT(g(NonUniformResourceIndex(Z + 101))[2], 2);
  ConstantBuffer<S> c = ResourceDescriptorHeap[102];
  EXPECT(c.b, 4);
  EXPECT(G[9], 9);
  Texture2D<float4> t = ResourceDescriptorHeap[103];
  SamplerState p = SamplerDescriptorHeap[10];
  EXPECT(t.SampleLevel(p, 0.3, 0).x, 20);
  RWStructuredBuffer<int> u = ResourceDescriptorHeap[104];
  u.IncrementCounter();
  EXPECT(u.IncrementCounter(), 1);
  RWByteAddressBuffer r = ResourceDescriptorHeap[105];
  r.InterlockedAdd(0, 3);
  EXPECT(r.Load(0), 3);
  EXPECT(((StructuredBuffer<int>)ResourceDescriptorHeap[100])[5], 5);
  H h;
  h.b = ResourceDescriptorHeap[100];
  EXPECT(h.b[1], 1);
  H i = {ResourceDescriptorHeap[100]};
  EXPECT(i.b[2], 2);
  EXPECT(t.SampleLevel(SamplerDescriptorHeap[10], 0.3, 0).x, 20);
  StructuredBuffer<int> either = Z ? ResourceDescriptorHeap[100] : ResourceDescriptorHeap[101];
  EXPECT(either[7], 7);
}
