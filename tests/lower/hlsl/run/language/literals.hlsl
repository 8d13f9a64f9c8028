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
  EXPECT(fma(1.0, 2.0, 0.1), 2.1L);
}
