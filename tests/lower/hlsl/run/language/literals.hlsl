// In HLSL 2021 a literal without a suffix takes its width from where it is used.

// RUN: %dxc_target -T cs_6_6 -HV 2021 -enable-16bit-types -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

void test() {
  double d = 0.1;
  EXPECT(d, 0.1L);
  double t = 1.0 / 3;
  EXPECT(t, 1.0L / 3);
  uint64_t big = 1 << 40;
  EXPECT(big, 1ull << 40);
  half h = Z + 2048;
  EXPECT(h + 1.0, 2048);
  EXPECT(d * 0.1, 0.1L * 0.1L);
  double2 v = double2(0.1, -0.3);
  EXPECT(v.y, -0.3L);
  EXPECT(min(d + 1, 0.7), 0.7L);
  double c = Z ? 0.2 : 0.3;
  EXPECT(c, 0.3L);
  int64_t m = 100000 * 100000;
  EXPECT(m, 10000000000ll);
  double e = 1e300;
  EXPECT(e, 1e300L);
  int64_t w = Z ? 0x80000000 : -1;
  EXPECT(w, -1);
  double root = sqrt(2.0);
  EXPECT(root, 1.4142135623730951L);
  double pi = acos(-1.0) * max(1, 0.5);
  EXPECT(pi, 3.141592653589793L);
  double ofInteger = sqrt(2);
  EXPECT(ofInteger, (double)1.41421354f);
  int64_t least = min(1 << 40, 1 << 41) * abs(-2);
  EXPECT(least, 1ll << 41);
  double3 spread = 0.1.xxx;
  EXPECT(spread.z, 0.1L);
  double3 listed = double3(0.1.xx, 1);
  EXPECT(listed.y, 0.1L);
  double chosen = -(Z ? 0.2 : 0.3) * 3;
  EXPECT(chosen, -0.3L * 3);
  double selected = select(Z == 0, 0.1, 2);
  EXPECT(selected, 0.1L);
  EXPECT(-1 < 0x80000000, true);
  EXPECT(0.1 == 0.100000000001, false);
  // As a double, each lies halfway between two values of its type.
  EXPECT(asuint(7.038531e-26f), 0x15ae43fd);
  EXPECT(asuint16(1.00048828125000001h), 0x3c01);
  EXPECT(fma(1.0, 2.0, 0.1), 2.1L);
}
