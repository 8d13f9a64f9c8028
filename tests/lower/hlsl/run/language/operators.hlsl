// Overloaded operators.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct V {
  float x, y;
  V operator+(V o) {
    V r = {x + o.x, y + o.y};
    return r;
  }
  V operator*(float s) {
    V r = {x * s, y * s};
    return r;
  }
  V operator-() {
    V r = {-x, -y};
    return r;
  }
  bool operator==(V o) { return x == o.x && y == o.y; }
  float operator[](int i) { return i ? y : x; }
  float operator()(float a, float b) { return a * x + b * y; }
  operator float2() { return float2(x, y); }
  bool operator<(V o) { return x < o.x; }
};

void test() {
  V a = {1 + Z, 2}, b = {3, 4};
  V c = -(a + b * 2);
  EXPECT(c[0], -7);
  EXPECT(c(1, 1), -17);
  EXPECT(a == a, true);
  EXPECT(a < b, true);
  EXPECT((float2)a, float2(1, 2));
}
