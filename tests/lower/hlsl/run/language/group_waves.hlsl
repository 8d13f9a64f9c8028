// The last wave is only partly filled, and an initializer may ask too.

// RUN: %dxc_target -T cs_6_10 -DTHREADS=70 -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

static uint wave = GetGroupWaveIndex();

void test() {
  EXPECT(wave, thread / WaveGetLaneCount());
  EXPECT(GetGroupWaveCount(), 69 / WaveGetLaneCount() + 1);
}
