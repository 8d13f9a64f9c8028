// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.3-library -emit-llvm -disable-llvm-passes -o - %s | FileCheck %s
// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.3-library -emit-llvm -o - %s | FileCheck %s --check-prefix=INLINED

RWBuffer<float4> Values : register(u2, space1);
// CHECK: call void @_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc({{.*}} @_ZL6Values, i32 noundef 2, i32 noundef 1, i32 noundef 1,

float scaled(float4 v, inout int n) { return dot(v, v) * n++; }
// CHECK-LABEL: define hidden noundef nofpclass(nan inf) float @_Z6scaledDv4_fRi(
// CHECK: %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(
// CHECK: %inc = add nsw i32

export float first(int n) { return scaled(Values[0], n); }
// INLINED-LABEL: define noundef nofpclass(nan inf) float @_Z5firsti(
// INLINED: %hlsl.dot.i = call
