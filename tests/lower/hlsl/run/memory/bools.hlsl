// A bool that is read becomes 0 or 1. As in DXC, the copy of an array or a struct keeps its bits.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct Flags { bool b[2]; };
cbuffer C : register(b0) { bool4 c; Flags flags; bool2x2 m; };
RWStructuredBuffer<Flags> U : register(u2, space8);
Buffer<bool4> Rows : register(t3);
RWTexture2D<bool> Texels : register(u5);

void test() {
  Scratch.Store(0, c);
  EXPECT(Scratch.Load4(0), uint4(0, 1, 1, 1));
  Scratch.Store(0, m);
  EXPECT(Scratch.Load4(0), 1);
  Scratch.Store(0, flags);
  EXPECT(Scratch.Load2(0), uint2(4, 8));
  U[0] = flags;
  EXPECT(U[0].b[0] + U[0].b[1], 2);
  EXPECT((int4)Rows[0], int4(0, 1, 1, 1));
  Texels[uint2(1, 1)] = 5;
  EXPECT((int)Texels.Load(1), 1);
}
