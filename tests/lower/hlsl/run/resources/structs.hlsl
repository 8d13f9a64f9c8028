// A variable index into a global array of structs of resources.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct S {
  RWStructuredBuffer<int> a;
  RWStructuredBuffer<int> b;
  int get() { return b[0]; }
};
S s[3] : register(u10);

void test() {
  EXPECT(s[1].a[0], 20);
  EXPECT(s[Z + 2].b[0], 50);
  for (int i = 0; i < 3; i++) EXPECT(s[i].get(), i * 20 + 10);
  S l = s[Z + 1];
  EXPECT(l.a[1], 21);
}
