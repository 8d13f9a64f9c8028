// Members at stated offsets.

// RUN: %dxc_target -T cs_6_6 -enable-16bit-types -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

cbuffer CB : register(b0) {
  int a : packoffset(c2.z);
  int2 b : packoffset(c0.y);
  int c[2] : packoffset(c4);
  uint64_t d : packoffset(c1.z);
  int2x2 m : packoffset(c8);
  uint16_t h : packoffset(c3.y);
}

void test() {
  EXPECT(a, 10);
  EXPECT(b, int2(1, 2));
  EXPECT(c[Z + 1], 20);
  EXPECT(d, 0x700000006ull);
  EXPECT(m._12, 36);
  EXPECT(h, 13);
}
