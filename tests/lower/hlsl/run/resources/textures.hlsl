// Texture methods. Channel C of texel N holds 4N + C, and the mips follow one another.

// RUN: %dxc_target -T cs_6_6 -DTHREADS=4 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

Texture2D<float4> T : register(t2);
SamplerState P : register(s0);
SamplerState L : register(s1);
SamplerComparisonState C : register(s2);
RWTexture2D<float4> W : register(u4);
RWTexture2D<int> I : register(u5);
RWBuffer<int> B : register(u6);
RWBuffer<float4> B4 : register(u7);
float4 smp(Texture2D t, SamplerState s) { return t.SampleLevel(s, 0.5, 0); }

// Another stage's entry, which is left out.
float4 pixel(float4 at : SV_Position) : SV_Target {
  if (at.x < 0) discard;
  return smp(T, L);
}

void test() {
  EXPECT(T.Load(int3(1, 1, 0)).x, 20);
  EXPECT(T.Load(int3(0, 0, 1), int2(1, 0)).y, 69);
  EXPECT(T[uint2(2, 0)].z, 10);
  EXPECT(T.mips[2][uint2(0, 0)].x, 80);
  EXPECT(smp(T, L).x, 30);
  EXPECT(T.SampleLevel(P, 0.1, 0, int2(1, 1)).x, 20);
  EXPECT(T.SampleGrad(P, 0.1, float2(0.5, 0), float2(0, 0.5)).x, 64);
  EXPECT(T.Sample(P, 0.1).x, 0);
  EXPECT(T.SampleBias(P, float2(thread & 1, thread >> 1) * 0.25 + 0.01, 1).x, 64);
  EXPECT(T.CalculateLevelOfDetail(L, float2(thread & 1, thread >> 1) * 0.5), 1);
  EXPECT(T.CalculateLevelOfDetailUnclamped(L, float2(thread & 1, thread >> 1) * 2), 3);
  EXPECT(T.Gather(P, 0.25), float4(16, 20, 4, 0));
  EXPECT(T.GatherBlue(P, 0.25, int2(1, 0)), float4(22, 26, 10, 6));
  EXPECT(T.GatherRed(P, 0.25, int2(0, 0), int2(1, 0), int2(0, 1), int2(Z + 1, 1)),
         float4(16, 24, 20, 20));
  EXPECT(T.GatherCmp(C, 0.25, 0.5), float4(1, 1, 1, 0));
  EXPECT(T.SampleCmpLevelZero(C, 0.3, 0.5), 1);
  EXPECT(T.SampleCmp(C, 0.1, 0.5), 0);
  uint w, h, l;
  T.GetDimensions(1, w, h, l);
  EXPECT(uint3(w, h, l), uint3(2, 2, 3));
  float fw, fh;
  W.GetDimensions(fw, fh);
  EXPECT(fw, 4);
  uint st;
  EXPECT(T.Load(int3(1, 0, 0), 0, st).x, 4);
  EXPECT(CheckAccessFullyMapped(st), true);
  EXPECT(T.SampleLevel(P, 0.3, 0, 0, st).x, 20);
  uint2 at = uint2(thread, 1);
  W[at] = 1;
  W[at].y = 5;
  W[at].zw += 2;
  W[at][Z] *= 7;
  EXPECT(W[at], float4(7, 5, 3, 3));
  EXPECT(W.Load(at).y, 5);
  int o;
  InterlockedAdd(I[uint2(0, 0)], 2);
  InterlockedMax(I[at], 4, o);
  InterlockedMin(B[0], -(int)thread);
  AllMemoryBarrierWithGroupSync();
  EXPECT(I[uint2(0, 0)], 8);
  EXPECT(B[0], -3);
  B4[thread].y = 2;
  B4[thread][Z + 2]++;
  EXPECT(B4[thread], float4(0, 2, 1, 0));
  B.GetDimensions(w);
  EXPECT(w, 16);
  int iw;
  float ih;
  T.GetDimensions(iw, ih);
  EXPECT(iw, 4);
}
