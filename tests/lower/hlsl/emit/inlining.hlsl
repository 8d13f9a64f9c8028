// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.3-library -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_dxc -T lib_6_3 -Od -Xclang -emit-llvm %s | FileCheck %s --check-prefix=DXC
// DXC: call {{.*}} @llvm.sin.f32(

// A lenient overload is a function, so the intrinsic inside it takes on the call's attributes.
float sine(double x) { return sin(x); }
// CHECK-LABEL: @_Z4sined(
// CHECK: %conv.i = fptrunc
// CHECK-NEXT: call {{.*}} noundef nofpclass(nan inf) float @llvm.sin.f32(float %conv.i)

int inner(int x);
int middle(int x) { return inner(x); }
int outer(int x) { return middle(x); }
int inner(int x) { return x * 3; }
// CHECK-LABEL: @_Z5outeri(
// CHECK: %mul.i = mul nsw i32
