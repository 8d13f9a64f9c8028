// A TextureBuffer<T> is to a tbuffer what a ConstantBuffer<T> is to a cbuffer.

// RUN: %dxc_target -T cs_6_6 -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

struct Rows {
  uint3 first;
  uint second;
  uint elements[2];
  uint last() { return elements[1]; }
};

TextureBuffer<Rows> Bound : register(t3);

uint secondOf(TextureBuffer<Rows> buffer) { return buffer.second; }

void test() {
  EXPECT(Bound.first, uint3(0, 1, 2));
  EXPECT(secondOf(Bound), 3);
  EXPECT(Bound.elements[Z + 1], 8);
  Rows copy = Bound;
  EXPECT(copy.last(), 8);
}
