// A check that fails names its line, and a shader that checks nothing fails too.

// RUN: %dxc_target -T cs_6_6 -DCHECKS -Fo %t.o %s
// RUN: not %offloader %S/Inputs/expect.yaml %t.o 2>&1 | FileCheck %s
// RUN: %dxc_target -T cs_6_6 -Fo %t.o %s
// RUN: not %offloader %S/Inputs/expect.yaml %t.o

#include "Inputs/expect.h"

void test() {
#ifdef CHECKS
  // CHECK: Data: [ [[#@LINE+1]], 1, 0 ]
  EXPECT(int2(Z, 1), int2(0, 2));
#endif
}
