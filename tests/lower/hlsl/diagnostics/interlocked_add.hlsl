// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.6-library -fsyntax-only -verify -verify-ignore-unexpected=note %s
// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.5-library -fsyntax-only -verify=expected,old -verify-ignore-unexpected=note %s

// Clang has these two methods, so their diagnostics get a verdict.

RWByteAddressBuffer Counts;

void count(uint64_t wide) {
  uint before;
  Counts.InterlockedAdd(0, 1u, before);
  Counts.InterlockedAdd(); // expected-error {{no matching member function for call to 'InterlockedAdd'}}
  Counts.InterlockedAdd64(8, wide); // old-error {{no member named 'InterlockedAdd64'}}
}
