// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.6-library -verify %s
// expected-no-diagnostics
// The types that Clang computes in, where DXC has others.

struct Bits { unsigned narrow : 5; };
static Bits bits;
_Static_assert(__is_same(decltype(bits.narrow - 1), int), "");

enum Positive { One = 1 };
enum Negative { MinusOne = -1 };
_Static_assert(One - 2 > 0 && MinusOne - 1 < 0, "");
static Positive joined = One | One;
