// Which declaration a name or an operator finds.

// RUN: %dxc_target -T cs_6_6 -enable-16bit-types -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

int choose(float) { return 1; }
static int value = 1;
int fromBase() { return 1; }

namespace Outer {
template <typename T> int early(T) { return choose(2) * 10 + value; }
static int value = 2;
}
namespace Alias = Outer;
int choose(int) { return 2; }

template <typename T> struct Base { int fromBase() { return 2; } };
template <typename T> struct Derived : Base<T> {
  int both() { return fromBase() * 10 + this.fromBase(); }
};

struct Number { int operator+(float) { return 1; } };
int operator+(Number, int) { return 2; }

int wider(int) { return 1; }
int wider(uint) { return 2; }
int widest(int64_t) { return 1; }
int widest(uint64_t) { return 2; }

template <typename T> struct Box {
  static int count;
  int kind() { return 1; }
};
template <typename T> int Box<T>::count = sizeof(T);
template <> int Box<float>::kind() { return 2; }
template struct Box<int16_t>;

template <typename T> using Triple = vector<T, 3>;
template <typename T> T last(Triple<T> v) { return v.z; }

namespace Widths { static const uint LOW = 3; }
struct Bits { uint low : Widths::LOW; };

void test() {
  EXPECT(Alias::early(Z), 11);
  Derived<int> derived;
  EXPECT(derived.both(), 12);
  Number number;
  EXPECT(int2(number + 1.0f, number + Z), int2(1, 2));
  EXPECT(int2(wider((int16_t)Z), wider((uint16_t)Z)), int2(1, 2));
  EXPECT(int2(widest(Z), widest((uint)Z)), int2(1, 2));
  Box<int> ofInt;
  Box<float> ofFloat;
  EXPECT(int3(ofInt.kind(), ofFloat.kind(), Box<double>::count), int3(1, 2, 8));
  EXPECT(last(int3(1, 2, Z + 3)), 3);
  Bits bits = { 255 + Z };
  EXPECT(bits.low, 7);
#line 1000
  EXPECT(__LINE__, 1000);
}
