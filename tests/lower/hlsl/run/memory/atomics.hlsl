// Atomic operations on every kind of place, from four threads.

// RUN: %dxc_target -T cs_6_6 -DTHREADS=4 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct S {
  uint a;
  int2 v;
  float f;
  int64_t l;
};
RWStructuredBuffer<S> U : register(u2, space24);
groupshared S g[2];
groupshared uint2x2 gm;
groupshared float gf;
groupshared uint64_t gl[2];

groupshared uint gi[2];

// An argument reaches the operation through calls, whichever body is checked first.
template <typename T> void add(inout T x, T n) { InterlockedAdd(x, n); }
void later(inout uint x);
void both(inout uint x, inout uint copied) { later(x); add(x, 10u); copied++; }
void later(inout uint x) { InterlockedAdd(x, 1); }

void test() {
  if (thread == 0) {
    g[1] = (S)0;
    gm = 0;
    gf = 0;
    gl[1] = gi[1] = 0;
  }
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(U[1].a, 1);
  InterlockedMin(U[1].v.y, -(int)thread);
  InterlockedAdd(U[1].l, 1ll << 33);
  InterlockedOr(g[Z + 1].v.y, 1 << thread);
  InterlockedMax(g[1].l, thread);
  InterlockedXor(gm[1][Z], 1u << thread);
  InterlockedAdd(gl[Z + 1], 2);
  float of;
  InterlockedExchange(gf, 2.5, of);
  InterlockedCompareStoreFloatBitwise(U[0].f, 0, 1.5);
  InterlockedExchange(g[0].f, 1, of);
  Scratch.InterlockedMin(0, -5);
  Scratch.InterlockedMax(4, 7u);
  Scratch.InterlockedExchangeFloat(8, 1, of);
  int oi;
  Scratch.InterlockedAdd(12, -1, oi);
  uint64_t ol;
  Scratch.InterlockedMax64(16, 5, ol);
  Scratch.InterlockedCompareExchangeFloatBitwise(24, 0, 2, of);
  uint ou;
  InterlockedAdd(U[2].v.x, 1, ou);
  Scratch.InterlockedMin(32, -1, oi);
  Scratch.InterlockedMax(36, thread, oi);
  InterlockedAdd(U[3].a, 1, U[4 + thread].a);
  uint calls = 0;
  both(gi[Z + 1], calls);
  both(U[2].a, calls);
  AllMemoryBarrierWithGroupSync();
  EXPECT(uint3(gi[1], U[2].a, calls), uint3(44, 44, 2));
  EXPECT(U[1].a, 4);
  EXPECT(U[1].v.y, -3);
  EXPECT(U[1].l, 1ll << 35);
  EXPECT(g[1].v.y, 15);
  EXPECT(g[1].l, 3);
  EXPECT(gm._21, 15);
  EXPECT(gl[1], 8);
  EXPECT(gf, 2.5);
  EXPECT(U[0].f, 1.5);
  EXPECT(Scratch.Load4(0), uint4(-5, 7, 0x3f800000, -4));
  EXPECT(Scratch.Load(16), 5);
  EXPECT(Scratch.Load(32), -1);
  EXPECT(Scratch.Load(36), 3);
}
