// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.6-library -verify -Wno-hlsl-extensions %s

// A template is checked where it is defined, and its instances repeat nothing.
template <typename T> T dependent(T x) {
  const int size = sizeof(T);
  int copy[size];
  x.anything(size); // Nothing is known of x.
  return x;
}
struct Known { int value; void anything(int) {} };
template Known dependent<Known>(Known);
template <typename T> void twice(T x) { x = absent; } // expected-error {{use of undeclared identifier 'absent'}}
template void twice<int>(int);
template void twice<float>(float);

struct Vault {
  int open() { return secret; }
  void store(int value); // expected-note {{'store' declared here}}
private:
  int secret; // expected-note {{declared private here}}
};

void use(Vault vault) {
  vault.secret = vault.open(); // expected-error {{'secret' is a private member of 'Vault'}}
  vault.store(); // expected-error {{single argument 'value' was not specified}}
}

void late(); // expected-note {{previous declaration is here}}
export void late() {} // expected-error {{the previous declaration is not exported}}

union Either { int i; float f; };
static Either either = (Either)1; // expected-error {{C-style cast from 'int' to 'Either' is not allowed}}

template <typename T> struct Annex : Vault {
  T known() { return open(); }
  T unknown() { return shut(); } // expected-error {{use of undeclared identifier 'shut'}}
};
template <typename T, int N = lost> struct Sized {}; // expected-error {{use of undeclared identifier 'lost'}}

typedef struct { int a; }; // expected-warning {{typedef requires a name}}
