// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.6-library -verify %s
// RUN: %clang_dxc -T lib_6_6 -Vd %s
// DXC steps vectors and matrices, and Clang only scalars.

void steps(float f, float2 v, int2 i, float2x2 m) {
  f++;
  v.x++;
  v++; // expected-error {{cannot increment value of type 'float2' (aka 'vector<float, 2>')}}
  --i; // expected-error {{cannot decrement value of type 'int2'}}
  m++; // expected-error {{cannot increment value of type 'float2x2'}}
}
