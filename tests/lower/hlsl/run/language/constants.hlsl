// Calls where the language demands a constant.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

static const int A = max(2, 3);
static const uint B = countbits(0xF0u);
static const float PI = acos(-1.0);
static const int2 V = int2(2, 3);
groupshared int g[A * B];
constexpr int factorial(int n) {
  int r = 1;
  for (int i = 2; i <= n; i++) r *= i;
  return r;
}
static_assert(factorial(4) == 24, "");

void test() {
  int a[V.y];
  int b[(int)pow(2, 3)];
  EXPECT(sizeof(g), 48);
  EXPECT(sizeof(b), 32);
  EXPECT(PI > 3.14, true);
  switch (Z + 3) {
    case A: EXPECT(1, 1); break;
    default: EXPECT(1, 0);
  }
  EXPECT(factorial(Z + 3), 6);
}
