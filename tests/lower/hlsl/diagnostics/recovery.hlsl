// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.3-library -verify %s
// RUN: not %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.3-library %s 2>&1 | FileCheck %s --strict-whitespace

void take(out int x, float y); // expected-note {{requires 2 arguments, but 1 was provided}}

void mistakes(float3 v) {
  int a = ; // expected-error {{expected expression}}
  v.w = 1; // expected-error {{vector component access exceeds type 'float3' (aka 'vector<float, 3>')}}
  missing(); // expected-error {{use of undeclared identifier 'missing'}}
  take(1); // expected-error {{no matching function for call to 'take'}}
  float2 cut = v; // expected-warning {{implicit conversion truncates vector}}
  int2 list = {1, 2, 3}; // expected-error-re {{too many {{.*}} (expected 2 but found 3)}}
}

// CHECK:      recovery.hlsl:7:11: error: expected expression
// CHECK-NEXT: {{^}}    7 |   int a = ;
// CHECK-NEXT: {{^}}      |           ^
// CHECK:      1 warning and 5 errors generated.
