// Arrays of resources, global and local.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

RWStructuredBuffer<int> A[2][4] : register(u10);
StructuredBuffer<int> R[] : register(t10);
int f(RWStructuredBuffer<int> r[4], int i) { return r[i][1]; }
RWStructuredBuffer<int> pick(int i) { return A[1][i]; }
void o(out RWStructuredBuffer<int> r) { r = A[0][3]; }
void sw(inout RWStructuredBuffer<int> a, inout RWStructuredBuffer<int> b) {
  RWStructuredBuffer<int> t = a;
  a = b;
  b = t;
}
static RWStructuredBuffer<int> G = A[0][2];

void test() {
  EXPECT(f(A[1], Z + 2), 61);
  EXPECT(f(A[Z], 3), 31);
  EXPECT(pick(Z)[0], 40);
  RWStructuredBuffer<int> a, b = A[1][1];
  o(a);
  sw(a, b);
  EXPECT(a[0], 50);
  EXPECT(b[0], 30);
  EXPECT(G[0], 20);
  G = a;
  EXPECT(G[0], 50);
  for (int i = 0; i < 8 + Z; i++) EXPECT(R[NonUniformResourceIndex(i)][1], i * 10 + 1);
  RWStructuredBuffer<int> l[3] = {A[0][0], A[1][3], A[0][1]};
  l[Z + 1][2] = 5;
  EXPECT(A[1][3][2], 5);
  EXPECT(l[Z + 1].IncrementCounter(), 0);
  EXPECT(A[1][3].IncrementCounter(), 1);
  RWStructuredBuffer<int> c[2][4] = A;
  c[0][Z + 1] = A[1][0];
  EXPECT(c[Z][1][0], 40);
}
