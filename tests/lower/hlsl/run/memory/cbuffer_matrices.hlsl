// Both layouts of a matrix in a cbuffer.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct S {
  row_major int2x3 r;
  int2x3 c;
  int t;
};
cbuffer CB : register(b0) {
  int2x3 c;
  int x;
  row_major int2x3 r;
  int y;
  int3x1 v;
  int1x3 w;
  int2x2 a[2];
  S s[2];
  bool2x2 bm;
};
int2x3 id(int2x3 m) { return m; }

void test() {
  EXPECT(c, int2x3(0, 4, 8, 1, 5, 9));
  EXPECT(x, 10);
  EXPECT(r, int2x3(12, 13, 14, 16, 17, 18));
  EXPECT(y, 19);
  EXPECT(v, int3x1(20, 21, 22));
  EXPECT(w, int1x3(24, 28, 32));
  EXPECT(a[Z + 1], int2x2(44, 48, 45, 49));
  EXPECT(a[Z + 1][Z + 1][Z], 45);
  EXPECT(c[Z + 1], int3(1, 5, 9));
  EXPECT(r[Z + 1][Z + 2], 18);
  EXPECT(c[1][Z + 2], 9);
  EXPECT(s[0].r[1], int3(56, 57, 58));
  EXPECT(s[Z + 1].c._23, 89);
  S t = s[Z + 1];
  EXPECT(t.t, 90);
  EXPECT(id(t.r), int2x3(72, 73, 74, 76, 77, 78));
  EXPECT(bm, true);
  EXPECT(mul(r, int3(1, 0, 1)), int2(26, 34));
  EXPECT(mul(int2(1, 1), c), int3(1, 9, 17));
  EXPECT(transpose(r)[2], int2(14, 18));
  EXPECT(mul(r, transpose(c))._12, 12 + 65 + 126);
}
