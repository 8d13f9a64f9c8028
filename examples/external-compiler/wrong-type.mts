// RUN: not %compile %s 2>&1 | FileCheck %s

export const count: number = "three";
// CHECK: TS2322 [ERROR]: Type 'string' is not assignable to type 'number'.
// CHECK: wrong-type.mts:[[#@LINE - 2]]:14
