// `ConstantBuffer<T>`, alone and in an array.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct I {
  int2 v;
  int a[2];
  int sum() { return v.x + a[1]; }
};
struct S {
  int x;
  I i;
};
ConstantBuffer<S> One : register(b0);
ConstantBuffer<S> Many[4] : register(b10);
int f(S s) { return s.i.v.y; }
int g(ConstantBuffer<S> c) { return c.x; }

void test() {
  EXPECT(One.i.a[Z + 1], 12);
  EXPECT(f(One), 5);
  S s = Many[Z + 2];
  EXPECT(s.i.a[0], 208);
  EXPECT(Many[NonUniformResourceIndex(Z + 1)].i.sum(), 216);
  EXPECT(g(Many[3]), 300);
  ConstantBuffer<S> l = Many[1];
  EXPECT(l.x, 100);
  for (int i = 0; i < 4; i++) EXPECT(Many[i].i.v.x, i * 100 + 4);
  EXPECT(((S)One).x, 0);
  S two[2] = {One, Many[1]};
  EXPECT(two[1].i.a[1], 112);
  EXPECT((int2)One, int2(0, 4));
}
