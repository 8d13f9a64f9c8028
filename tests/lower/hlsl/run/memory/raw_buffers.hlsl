// `Load<T>` and `Store<T>`.

// RUN: %dxc_target -T cs_6_6 -enable-16bit-types -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct In {
  uint16_t h;
  uint64_t l;
};
struct S {
  uint a;
  In i[2];
  bool b;
  uint3 v;
};

void test() {
  S s = Words.Load<S>(8);
  EXPECT(s.a, 2);
  EXPECT(s.i[1].h, 8);
  EXPECT(s.i[1].l, 0xB0000000Aull);
  EXPECT(s.b, true);
  EXPECT(s.v, uint3(13, 14, 15));
  EXPECT(sizeof(S), 56);
  // A store leaves the padding as it was.
  Scratch.Store(64 + 12, 77);
  Scratch.Store(64, s);
  EXPECT(Scratch.Load(64 + 12), 77);
  EXPECT(Scratch.Load(64 + 32), 10);
  Scratch.Store<half3>(2, half3(1, 2, 3));
  EXPECT(Scratch.Load(4), 0x42004000);
  Scratch.Store<double4>(128, double4(1, 2, 3, 4));
  EXPECT(Scratch.Load<double3>(136), double3(2, 3, 4));
  Scratch.Store(0, 1.5f);
  EXPECT(Scratch.Load(0), 0x3fc00000);
  Scratch.Store<bool2>(0, bool2(1, 0));
  EXPECT(Scratch.Load2(0), uint2(1, 0));
  EXPECT(Words.Load<bool3>(0), bool3(0, 1, 1));
  EXPECT(Words.Load<int2x2>(0), int2x2(0, 2, 1, 3));
  uint arr[3] = Words.Load<uint[3]>(4);
  EXPECT(arr[Z + 2], 3);
  Scratch.Store(16, arr);
  EXPECT(Scratch.Load3(16), uint3(1, 2, 3));
  Scratch.Store(0, uint2(4, 5));
  EXPECT(Scratch.Load2(0), uint2(4, 5));
  uint st;
  EXPECT(Words.Load<uint64_t2>(8, st).y, 0x500000004ull);
  EXPECT(CheckAccessFullyMapped(st), true);
  uint n;
  Words.GetDimensions(n);
  EXPECT(n, 1024);
  Scratch.Store(0, 7);
  EXPECT(Scratch.Load(0), 7);
  EXPECT(Words.Load<S>(8).i[Z + 1].h, 8);
}
