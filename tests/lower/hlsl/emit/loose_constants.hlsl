// As in Clang, an array outside any cbuffer is declared without its padding, and read with it.

// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.6-compute -finclude-default-header -w -emit-llvm -o %t.ll %s
// RUN: FileCheck %s < %t.ll
// RUN: %offloader %S/../run/Inputs/expect.yaml %t.ll

#include "../run/Inputs/expect.h"

// CHECK: @rows = external hidden addrspace(2) global [3 x i32]
uint rows[3];

void test() {
  if (rows[Z + 2] != 8) Verdict[0] = __LINE__;
  Verdict[1] = 1;
}
