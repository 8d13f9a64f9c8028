// Falling through, attributes, and selectors of other types.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

int f(int x) {
  int r = 0;
  [forcecase] switch (x) {
    case 0: r += 1;
    case 1: r += 2; break;
    default: r = 50;
    case -3: {
      r++;
      break;
    }
    case 7:
    case 8: return 9;
  }
  return r;
}
enum class Col { R, G };

void test() {
  EXPECT(f(Z), 3);
  EXPECT(f(Z + 1), 2);
  EXPECT(f(Z + 4), 51);
  EXPECT(f(Z - 3), 1);
  EXPECT(f(Z + 8), 9);
  int s = 0;
  for (int i = 0; i < 5; i++) {
    [branch] switch (i + Z) {
      case 1: continue;
      case 3: break;
      default: s += i;
    }
    s += 10;
  }
  EXPECT(s, 46);
  switch ((Col)(Z + 1)) {
    case Col::G: s = 1; break;
    default: s = 2;
  }
  EXPECT(s, 1);
  switch ((uint64_t)Z + (1ull << 33)) {
    case 1ull << 33: s = 5; break;
    case 0: s = 6; break;
  }
  EXPECT(s, 5);
  [flatten] switch (Z) {
    default: s = 7;
  }
  EXPECT(s, 7);
  [call] switch (Z) {
    case 0: s = 8; break;
  }
  EXPECT(s, 8);
}
