// Both layouts of a matrix in structured buffers, groupshared memory and statics.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct S {
  int2x3 c;
  row_major int2x3 r;
};
StructuredBuffer<S> B : register(t1, space48);
RWStructuredBuffer<S> U : register(u2, space48);
groupshared S g[2];
groupshared row_major float3x2 gm;
static S st[2];

void test() {
  EXPECT(B[0].c, int2x3(0, 2, 4, 1, 3, 5));
  EXPECT(B[1].r, int2x3(18, 19, 20, 21, 22, 23));
  EXPECT(B[0].c[Z + 1], int3(1, 3, 5));
  EXPECT(B[0].r[Z + 1][Z + 1], 10);
  U[1].c = B[0].r;
  EXPECT(U[1].c._21, 9);
  U[1].r[Z + 1] = int3(7, 8, 9);
  U[1].r._m00_m12 = int2(3, 4);
  EXPECT(U[1].r, int2x3(3, 0, 0, 7, 8, 4));
  U[1].c[Z][Z + 1] += 5;
  EXPECT(U[1].c._12, 12);
  U[1].c[Z + 1].zx = int2(1, 2);
  EXPECT(U[1].c[1], int3(2, 10, 1));
  g[Z] = B[1];
  EXPECT(g[0].c[1], int3(13, 15, 17));
  g[Z].r[Z + 1].y = 3;
  U[2] = g[0];
  EXPECT(U[2].r._22, 3);
  gm = transpose(g[0].c);
  gm[Z + 2] *= 2;
  EXPECT(gm._32, 34);
  st[Z + 1] = g[0];
  st[Z + 1].c++;
  EXPECT(st[1].c._11, 13);
}
