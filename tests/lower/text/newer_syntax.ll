; What Clang 23 writes.
; RUN: opt --llvm=23.0 -S %s | FileCheck --match-full-lines %s
; RUN: not opt --llvm=21.1 -S %s 2>&1 | FileCheck --check-prefix=OLD %s

; OLD: [[#@LINE+2]]:46: error: floating point constant invalid for type
; CHECK: @bits = global { half, float, fp128 } { half 0xH3C00, float 0x401D28F5C0000000, fp128 0xL00000000000000013FFF000000000000 }
@bits = global { half, float, fp128 } { half f0x3C00, float f0x40E947AE, fp128 f0x3FFF0000000000000000000000000001 }
; CHECK: @named = global [5 x half] [half 0xH7C00, half 0xHFC00, half 0xH7E00, half 0xHFFFF, half 0xH7C01]
@named = global [5 x half] [half +inf, half -inf, half +qnan, half -nan(0x1FF), half +snan(0x1)]
; CHECK: @hex = global double -1.200000e+01
@hex = global double -0x1.8p3

; CHECK: @rounded = global float 0x4010CCCCC0000000
@rounded = global float 4.200000e+00
; Just over a tie, which rounding to a double first would lose.
; CHECK: @once = global float 0x3FF0000020000000
@once = global float 1.00000005960464477539062500000001
; CHECK: @wide = global x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD
@wide = global x86_fp80 0.1
; CHECK: @raw = global [2 x b8] [b8 1, b8 2]
@raw = global [2 x b8] [b8 1, b8 2]

declare void @f() #0
declare void @g() memory(target_mem1: read)

; CHECK: attributes #0 = { nocreateundeforpoison denormal_fpenv(float: preservesign) memory(read, inaccessiblemem: none, target_mem: none) }
; CHECK: attributes #1 = { memory(target_mem1: read) }
attributes #0 = { memory(read, target_mem0: none, target_mem1: none, inaccessiblemem: none) denormal_fpenv(float: preservesign) nocreateundeforpoison }
