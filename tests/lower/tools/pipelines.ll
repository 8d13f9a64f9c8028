; The first pass sets the level, and a pipeline that LLVM rejects is an ordinary error.
; RUN: opt -S -passes=dxil-intrinsic-expansion,scalarizer %s | FileCheck %s --check-prefix=SPLIT
; RUN: opt -S -passes='module(function(scalarizer,verify)),globaldce' %s | FileCheck %s --check-prefix=SPLIT
; RUN: opt -S -S --scalarizer < %s | FileCheck %s --check-prefix=SPLIT
; SPLIT: %sum.i1 = add i32

; RUN: not opt -S -passes=scalarizer,dxil-op-lower %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; LEVEL: opt: unknown function pass 'dxil-op-lower'
; RUN: not opt -S -passes=no-such-llvm-pass %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: opt: unknown pass name 'no-such-llvm-pass'
; RUN: not opt -S -no-such-llvm-pass %s 2>&1 | FileCheck %s --check-prefix=FLAG
; FLAG: opt: Unknown command line argument '-no-such-llvm-pass'
; RUN: not opt -S -passes='function(dce' %s 2>&1 | FileCheck %s --check-prefix=INVALID
; RUN: not opt -S -passes='function(dce))' %s 2>&1 | FileCheck %s --check-prefix=INVALID
; RUN: not opt -S -passes='function(dce)dce' %s 2>&1 | FileCheck %s --check-prefix=INVALID
; INVALID: opt: invalid pipeline 'function(dce
; RUN: not opt -S -passes=dce -scalarizer %s 2>&1 | FileCheck %s --check-prefix=MIXED
; MIXED: -scalarizer cannot be mixed with -passes=

; RUN: opt -disable-output -passes=scalarizer,dce -print-before=scalarizer -print-after=dce %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DUMP --implicit-check-not='IR Dump'
; DUMP: ; *** IR Dump Before {{.*}} on twice ***
; DUMP:   %sum = add <2 x i32>
; DUMP: ; *** IR Dump After {{.*}} on twice ***
; DUMP:   %sum.i0 = add i32

; RUN: opt -disable-output -passes=scalarizer -time-passes %s 2>&1 | FileCheck %s --check-prefix=TIME
; TIME: Pass execution timing report
; TIME: {{[0-9.]+}} (100.0%) {{[sS]}}calarize

define <2 x i32> @twice(<2 x i32> %x) {
  %sum = add <2 x i32> %x, %x
  ret <2 x i32> %sum
}
