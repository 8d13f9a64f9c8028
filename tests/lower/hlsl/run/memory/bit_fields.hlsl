// Bit-fields in locals, buffers, a cbuffer and groupshared memory.

// RUN: %dxc_target -T cs_6_6 -enable-16bit-types -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

enum Kind : uint { A, B, C = 5 };
struct F {
  uint a : 3;
  int b : 5;
  uint : 0;
  Kind k : 4;
  uint c : 28;
};
struct G {
  uint64_t x : 40;
  uint64_t y : 24;
  uint16_t p : 4;
  uint16_t q : 12;
  bool f : 1;
};
RWStructuredBuffer<F> U : register(u2, space8);
cbuffer CB : register(b0) {
  uint4 pad[5];
  F cf;
};
groupshared F gf[2];

void test() {
  F f = {9 + Z, -3, C, 77};
  EXPECT(f.a, 1);
  EXPECT(f.b, -3);
  EXPECT(f.k, C);
  f.b += 20;
  EXPECT(f.b, -15);
  f.a--;
  f.a--;
  EXPECT(f.a, 7);
  U[1] = f;
  U[1].c++;
  EXPECT(U[1].c, 78);
  EXPECT(U[Z + 1].b, -15);
  EXPECT(sizeof(F), 8);
  EXPECT(cf.a, 4);
  EXPECT(cf.b, 2);
  EXPECT(cf.c, 1);
  F g = cf;
  EXPECT(g.k, 5);
  gf[Z] = (F)1;
  EXPECT(gf[0].c, 1);
  gf[Z].b = -1;
  EXPECT(gf[0].b, -1);
  EXPECT(gf[0].a, 1);
  G h = (G)0;
  h.x = 0xFFFFFFFFFFFull + Z;
  h.q = 5;
  h.f = true;
  EXPECT(h.x, 0xFFFFFFFFFFull);
  EXPECT(h.y, 0);
  EXPECT(h.q, 5);
  EXPECT(h.f, true);
  F l = Words.Load<F>(80);
  EXPECT(l.b, 2);
  Scratch.Store<F>(0, f);
  EXPECT(Scratch.Load(4), 77 * 16 + 5);
  EXPECT((uint4)f, uint4(7, -15, 5, 77));
}
