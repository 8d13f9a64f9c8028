; A tool's output goes down the test's pipe, by whatever name the tool is given for it.
; RUN: opt -S %s -o /dev/fd/1 | FileCheck %s
; RUN: opt -S %s -o /proc/self/fd/2 2>&1 | FileCheck %s
; RUN: opt -S %s > /dev/fd/2 2>&1 | count 0
; RUN: opt -S %s | FileCheck %s --input-file=/dev/fd/0
; RUN: opt -S %s | opt -S /proc/self/fd/0 | FileCheck %s < /dev/fd/0

; A program that opens its own stream by name loses nothing that it wrote before.
; RUN: /bin/sh -c 'echo a; echo b > /dev/stderr; echo c > /dev/stdout' 2>&1 | count 3
; CHECK: @g = global i32 0
@g = global i32 0
