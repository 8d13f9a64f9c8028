// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.6-library -finclude-default-header -verify -verify-ignore-unexpected=note %s
// RUN: %clang_dxc -T lib_6_6 -Vd %s | FileCheck %s
// Clang chooses among its header's overloads, where DXC converts to a common type.

// CHECK: define {{.*}}mixed
export float mixed(float3 v, float2 w, int i, double d) {
  float sum = dot(v, w); // expected-warning {{implicit conversion truncates vector}}
  sum += dot(v.x, i); // expected-error {{call to 'dot' is ambiguous}}
  sum += length(d); // expected-error {{call to 'length' is ambiguous}}
  sum += mul(v, w); // expected-error {{no matching function for call to 'mul'}}
  sum += sin(i); // expected-warning {{int lowering for sin is deprecated}}
  return sum + max(w, sum).x; // expected-warning {{'max<float, 2U>' is deprecated}}
}
