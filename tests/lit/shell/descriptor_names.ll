; A tool's output goes down the test's pipe, by whatever name the tool is given for it.
; RUN: opt -S %s -o /dev/fd/1 | FileCheck %s
; RUN: opt -S %s -o /proc/self/fd/2 2>&1 | FileCheck %s
; CHECK: @g = global i32 0
@g = global i32 0
