// An `out` or `inout` argument is copied, and converted on its way back.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

static int g;
void f(inout int a, inout int b) {
  a = 1;
  b = 2;
  a += 10;
}
int h(inout int a) {
  a = 5;
  return g;
}
void o(out float x, out int2 v) {
  x = 2.75;
  v = int2(1, 2);
}
void arr(int a[2]) { a[0] = 9; }
void oarr(out int a[2][2]) {
  int t[2][2] = {1, 2, 3, 4};
  a = t;
}
void m(inout float2x2 x) { x._12 = 7; }
void v2(inout float2 x) { x += 1; }
void b(inout bool x) { x = !x; }
groupshared int4 sh[2];

void test() {
  int x = Z;
  f(x, x);
  EXPECT(x == 2 || x == 11, true);
  g = 1;
  EXPECT(h(g), 1);
  EXPECT(g, 5);
  int i;
  float4 v = 0;
  o(i, v.wy);
  EXPECT(i, 2);
  EXPECT(v, float4(0, 2, 0, 1));
  int a[2] = {1, 2};
  arr(a);
  EXPECT(a[0], 1);
  int q[2][2];
  oarr(q);
  EXPECT(q[1][Z], 3);
  int k = 0;
  f(a[k++], x);
  EXPECT(k, 1);
  EXPECT(a[0], 11);
  row_major float2x2 r = {1, 2, 3, 4};
  m(r);
  EXPECT(r, float2x2(1, 7, 3, 4));
  v2(r[1]);
  EXPECT(r[1], float2(4, 5));
  v2(r._11_22);
  EXPECT(r._22, 6);
  // A row's lanes are found after the branches of a later operand.
  r[Z].yx[Z ? Z + 1 : Z] = 9;
  EXPECT(r[0], float2(2, 9));
  // The assignment of an array finds its target first.
  k = 0;
  q[k++] = q[k++];
  EXPECT(q[0][0], 3);
  sh[Z] = 0;
  f(sh[Z].y, sh[0][Z + 2]);
  EXPECT(sh[0], int4(0, 11, 2, 0));
  bool3 bb = false;
  b(bb[Z + 1]);
  EXPECT(bb, bool3(0, 1, 0));
}
