// A local resource that may be one of several.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

RWStructuredBuffer<int> A : register(u10);
RWStructuredBuffer<int> B : register(u11);
RWStructuredBuffer<int> C : register(u12);
RWStructuredBuffer<int> get(int k) {
  switch (k) {
    case 0: return A;
    case 1: return B;
    default: return C;
  }
}

void test() {
  RWStructuredBuffer<int> r = Z ? A : B;
  EXPECT(r[0], 10);
  for (int i = 0; i < 3 + Z; i++) {
    r[2] += 1;
    r = get(i);
  }
  EXPECT(B[2], 2);
  EXPECT(A[2], 1);
  (Z ? A : C)[3] = 4;
  EXPECT(C[3], 4);
  int o;
  InterlockedAdd(r[3], 2, o);
  EXPECT(o, 4);
  uint n, s;
  r.GetDimensions(n, s);
  EXPECT(n, 4);
  r.IncrementCounter();
  EXPECT(C.IncrementCounter(), 1);
  static RWStructuredBuffer<int> st = B;
  EXPECT(st[1], 11);
  RWStructuredBuffer<int> q = (A, C);
  EXPECT(q[0], 20);
  const RWStructuredBuffer<int> k = A;
  k[3] = 1;
  EXPECT(A[3], 1);
  EXPECT(select(Z == 0, A, B)[1], 1);
}
