// A tbuffer has a cbuffer's layout, and is bound as a typed buffer.

// RUN: %dxc_target -T cs_6_6 -enable-16bit-types -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

tbuffer Rows : register(t3) {
  uint16_t3 narrow;
  uint64_t wide;
  float elements[2];
};

void test() {
  EXPECT(narrow, uint16_t3(0, 0, 1));
  EXPECT(wide, 0x300000002ull);
  EXPECT(asuint(elements[Z + 1]), 8);
}
