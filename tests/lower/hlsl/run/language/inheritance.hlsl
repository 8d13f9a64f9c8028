// A derived struct as its base, wherever it is stored.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct A {
  int a;
  int get() { return a; }
  void set(int v) { a = v; }
  static int s() { return 3; }
};
struct B : A {
  int2 b;
  int get() { return A::get() + b.y; }
};
struct C : B {
  int c;
};
int take(A x) { return x.a; }
void bump(inout A x) { x.a++; }
StructuredBuffer<C> S : register(t1, space16);
RWStructuredBuffer<C> U : register(u2, space16);
cbuffer CB : register(b0) {
  C cc;
  int after;
};

void test() {
  C c = S[1];
  EXPECT(c.get(), 10);
  EXPECT(take(c), 4);
  bump(c);
  EXPECT(c.a, 5);
  EXPECT(c.c, 7);
  c.set(9);
  EXPECT(((A)c).a, 9);
  U[0] = c;
  U[0].set(2);
  EXPECT(U[0].get(), 8);
  bump(U[0]);
  EXPECT(U[0].a, 3);
  EXPECT(C::s(), 3);
  EXPECT(S[0].get(), 2);
  EXPECT(cc.b, int2(1, 2));
  EXPECT(cc.c, 3);
  EXPECT(after, 4);
  EXPECT(cc.get(), 2);
  A a = {42};
  (A) c = a;
  EXPECT(c.a, 42);
  ((A)c).set(3);
  EXPECT(c.a, 3);
}
