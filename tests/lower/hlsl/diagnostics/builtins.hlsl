// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.6-library -fnative-half-type -verify %s
// Each built-in checks the count and the types of its arguments, and converts none.

typedef vector<float, 2> pair;
typedef vector<float, 3> triple;
typedef vector<unsigned, 3> words;
struct Box { int value; };
groupshared int total;

void check(pair p, triple t, words w, double d, int i, unsigned u, bool b, Box box) {
  p = __builtin_hlsl_lerp(p, p, p);
  __builtin_hlsl_interlocked_add(total, i);
  __builtin_hlsl_lerp(p, p); // expected-error {{too few arguments to function call, expected 3, have 2}}
  __builtin_hlsl_lerp(p, p, t); // expected-error {{all arguments to '__builtin_hlsl_lerp' must have the same type}}
  __builtin_elementwise_sin(i); // expected-error {{1st argument must be a scalar or vector of floating-point types (was 'int')}}
  __builtin_elementwise_sin(d); // expected-error {{16 or 32 bit floating-point types (was 'double')}}
  __builtin_elementwise_abs(u); // expected-error {{signed integer or floating-point types}}
  __builtin_elementwise_max(p, t); // expected-error {{different types ('vector<[...], 2>' vs 'vector<[...], 3>')}}
  __builtin_hlsl_elementwise_clamp(i, i, b); // expected-error {{3rd argument must be a vector, integer or floating-point type}}
  __builtin_hlsl_elementwise_isnan(p.x); // expected-error {{(was 'double')}}
  __builtin_hlsl_wave_active_sum(b); // expected-error {{invalid operand of type 'bool'}}
  __builtin_hlsl_all(box); // expected-error {{where a scalar or vector is required}}
  __builtin_hlsl_select(b, i, p); // expected-error {{arguments are of different types}}
  __builtin_hlsl_adduint64(w, w); // expected-error {{expected a multiple of 64 bits, have 96}}
  __builtin_hlsl_interlocked_add(total, u); // expected-error {{to parameter of incompatible type 'int'}}
  __builtin_hlsl_interlocked_add(i, i); // expected-error {{must reference groupshared or device memory}}
}
