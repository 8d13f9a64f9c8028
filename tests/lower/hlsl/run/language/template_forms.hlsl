// Templates as libraries of HLSL write them. `Stack` indexes itself with its own field.

// RUN: %dxc_target -T cs_6_6 -w -Fo %t.o %s
// RUN: %offloader %S/../Inputs/expect.yaml %t.o

#include "../Inputs/expect.h"

template <typename T, int N>
struct Stack {
  T items[N];
  int top;
  void push(T v) { items[top++] = v; }
  T pop() { return items[--top]; }
  template <typename U>
  U as() {
    return (U)items[0];
  }
};
template <int N>
struct Fib {
  static const int value = Fib<N - 1>::value + Fib<N - 2>::value;
};
template <>
struct Fib<1> {
  static const int value = 1;
};
template <>
struct Fib<0> {
  static const int value = 0;
};
template <typename T, int N>
T sum(vector<T, N> v) {
  T s = 0;
  [unroll] for (int i = 0; i < N; i++) s += v[i];
  return s;
}
template <typename T, int R, int C>
T trace(matrix<T, R, C> m) {
  T s = 0;
  for (int i = 0; i < min(R, C); i++) s += m[i][i];
  return s;
}
template <typename T>
void swap(inout T a, inout T b) {
  T t = a;
  a = b;
  b = t;
}
template <bool B, typename T = void>
struct enable_if {};
template <typename T>
struct enable_if<true, T> {
  using type = T;
};
template <typename T>
typename enable_if<sizeof(T) == 8, int>::type w(T x) {
  return 8;
}
template <typename T>
typename enable_if<sizeof(T) == 4, int>::type w(T x) {
  return 4;
}
template <typename T>
T load(uint at) {
  return Words.Load<T>(at);
}
template <typename B>
uint first(B b) {
  return b.template Load<uint>(4);
}
template <typename T, uint N>
uint len(T a[N]) {
  return N;
}
template <typename T>
struct Base {
  T v;
};
template <typename T>
struct D : Base<T> {
  T g() { return this.v; }
};

void test() {
  Stack<float2, 4> s;
  s.top = Z;
  s.push(float2(1, 2));
  s.push(3);
  EXPECT(s.pop(), 3);
  EXPECT(s.as<int2>(), int2(1, 2));
  EXPECT(Fib<10>::value, 55);
  EXPECT(sum(int3(1, 2, 3 + Z)), 6);
  EXPECT(trace(float2x3(1, 2, 3, 4, 5, 6)), 6);
  int a[2] = {1, 2}, b[2] = {3, 4};
  swap(a, b);
  EXPECT(a[Z], 3);
  swap(a[0], a[1]);
  EXPECT(a[0], 4);
  EXPECT(len(a), 2);
  EXPECT(w(1.0L), 8);
  EXPECT(w(1), 4);
  EXPECT(load<uint3>(8), uint3(2, 3, 4));
  EXPECT(first(Words), 1);
  D<int> d;
  d.v = 3;
  EXPECT(d.g(), 3);
}
