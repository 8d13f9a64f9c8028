// Which threads are active under each kind of control flow.

// RUN: %dxc_target -T cs_6_6 -DTHREADS=4 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

void test() {
  uint t = thread;
  if (t & 1)
    EXPECT(WaveActiveSum(t), 4);
  else
    EXPECT(WaveActiveSum(t), 2);
  for (uint i = 0;; i++) {
    if (i == t) {
      EXPECT(WaveActiveCountBits(true), 1);
      break;
    }
    EXPECT(WaveActiveCountBits(true), 3 - i);
  }
  EXPECT(WaveActiveCountBits(true), 4);
  switch (t) {
    case 0:
    case 1: EXPECT(WaveActiveMax(t), 1); break;
    default: EXPECT(WaveActiveMin(t), 2);
  }
  uint n = 0;
  while (true) {
    uint f = WaveReadLaneFirst(t / 2);
    if (f == t / 2) {
      n = WavePrefixSum(1u);
      break;
    }
  }
  EXPECT(n, t & 1);
  EXPECT(t < 2 && WaveActiveAllTrue(t < 2), t < 2);
  EXPECT(t > 1 ? WaveActiveBallot(true).x : 0, t > 1 ? 12 : 0);
  for (uint j = 0; j < 4; j++) {
    if (j < t) continue;
    EXPECT(WaveActiveCountBits(true), j + 1);
  }
  do {
    if (t == 3) break;
    EXPECT(WaveActiveBitOr(1u << t), 7);
  } while (false);
  if (t == 0) return;
  EXPECT(WaveIsFirstLane(), t == 1);
}
