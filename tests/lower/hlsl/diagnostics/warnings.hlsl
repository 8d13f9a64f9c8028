// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.6-library -verify -verify-ignore-unexpected=note %s
// RUN: not %clang_cc1 -triple dxil-pc-shadermodel6.6-library -Werror %s
// RUN: %clang_dxc -T lib_6_6 -Vd -Wno-conversion -Wno-return-type -WX %s
// Clang's default warnings, which must not stop what DXC compiles.

enum Side { Left, Right };

int check(int i, unsigned u, long wide, bool b, Side side) {
  i + 1; // expected-warning {{expression result unused}}
  i == 1; // expected-warning {{equality comparison result unused}}
  (void)i;
  if (i = 2) i++; // expected-warning {{assignment as a condition}}
  if ((i = 2)) i++;
  if (b); // expected-warning {{if statement has empty body}}
  if (b) if (i) i++; else i--; // expected-warning {{dangling else}}
  b = i & 1 == 1; // expected-warning {{& has lower precedence than ==}}
  b = u != u; // expected-warning {{self-comparison always evaluates to false}}
  i = 1 << i + 1; // expected-warning {{operator '<<' has lower precedence than '+'}}
  i = i / 0; // expected-warning {{division by zero is undefined}}
  i = i << 32; // expected-warning {{shift count >= width of type}}
  i = 1.5; // expected-warning {{changes value from 1.5 to 1}}
  i = wide; // expected-warning {{loses integer precision: 'long' to 'int'}}
  i = wide & 255;
  u = i; // expected-warning {{changes signedness}}
  u = i & 3;
  switch (side) { case Left: return 1; } // expected-warning {{'Right' not handled in switch}}
} // expected-warning {{does not return a value in all control paths}}
