// How a cbuffer packs scalars of 16 and 64 bits.

// RUN: %dxc_target -T cs_6_6 -enable-16bit-types -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct P {
  uint16_t a;
  uint16_t3 b;
  uint64_t c;
  uint16_t d[2];
};
cbuffer CB : register(b0) {
  uint16_t3 h[2];
  uint16_t x;
  uint64_t3 l[2];
  uint64_t y;
  P p[2];
  uint16_t2x3 m;
  uint64_t2x3 lm;
  bool3 bs[2];
  int g[2][3];
  uint64_t4 big;
  row_major uint64_t2x3 rm;
};

void test() {
  EXPECT(h[Z + 1], uint16_t3(4, 0, 5));
  EXPECT(x, 0);
  EXPECT((uint3)l[Z + 1], uint3(16, 18, 20));
  EXPECT((uint)l[1][Z + 2], 20);
  EXPECT((uint)y, 22);
  EXPECT(p[Z].b, uint16_t3(0, 25, 0));
  EXPECT((uint)p[Z + 1].c, 38);
  EXPECT(p[Z + 1].d[Z + 1], 44);
  EXPECT(m[0], uint16_t3(48, 52, 56));
  EXPECT((uint3)lm[Z + 1], uint3(62, 66, 70));
  EXPECT(bs[Z + 1], true);
  EXPECT(g[Z + 1][Z + 2], 100);
  EXPECT((uint4)big, uint4(104, 106, 108, 110));
  int c[2][3] = g;
  EXPECT(c[Z + 1][0], 92);
  EXPECT(h[Z + 1][Z + 2], 5);
  EXPECT((uint)rm[Z + 1][Z + 2], 124);
}
