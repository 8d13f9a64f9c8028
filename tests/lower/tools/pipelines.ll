; The first pass sets the level, and a pipeline that LLVM rejects is an ordinary error.
; RUN: opt -S -passes=dxil-intrinsic-expansion,scalarizer %s | FileCheck %s --check-prefix=SPLIT
; RUN: opt -S -passes='module(function(scalarizer,verify)),globaldce' %s | FileCheck %s --check-prefix=SPLIT
; RUN: opt -S -S --scalarizer < %s | FileCheck %s --check-prefix=SPLIT
; SPLIT: %sum.i1 = add i32

; RUN: not opt -S -passes=scalarizer,dxil-op-lower %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; LEVEL: opt: unknown function pass 'dxil-op-lower'
; RUN: not opt --llvm=22.1 -S -passes=no-such-llvm-pass %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: opt: unknown pass name 'no-such-llvm-pass'
; RUN: not opt --llvm 21.1 -S -no-such-llvm-pass %s 2>&1 | FileCheck %s --check-prefix=FLAG
; FLAG: opt: Unknown command line argument '-no-such-llvm-pass'
; RUN: not opt -S -passes='function(dce' %s 2>&1 | FileCheck %s --check-prefix=INVALID
; RUN: not opt -S -passes='function(dce))' %s 2>&1 | FileCheck %s --check-prefix=INVALID
; RUN: not opt -S -passes='function(dce)dce' %s 2>&1 | FileCheck %s --check-prefix=INVALID
; INVALID: opt: invalid pipeline 'function(dce
; RUN: not opt -S -passes=dce -scalarizer %s 2>&1 | FileCheck %s --check-prefix=MIXED
; MIXED: -scalarizer cannot be mixed with -passes=

; Only a code generator's pass keeps its flag, and lets others have theirs.
; RUN: opt -S -scalarizer -dce %s | FileCheck %s --check-prefix=SPLIT
; RUN: not opt -S -dce %s 2>&1 | FileCheck %s --check-prefix=OLD
; RUN: not opt -S -scalarizer -vector-combine %s 2>&1 | FileCheck %s --check-prefix=OLD
; OLD: syntax for the new pass manager is not supported
; RUN: opt --help | FileCheck %s --check-prefix=HELP
; HELP-DAG: --scalarizer - Run this pass
; HELP-DAG: --dce - A pass; name it in -passes=

; RUN: not opt -S -mtriple=x68_64-linux %s 2>&1 | FileCheck %s --check-prefix=ARCH
; ARCH: opt: unrecognized architecture 'x68_64' provided.
; RUN: not llc -mtriple=dixl-pc-shadermodel6.3-library %s -o - 2>&1 | FileCheck %s --check-prefix=TARGET
; TARGET: llc: error: unable to get target for 'dixl-pc-shadermodel6.3-library'
; RUN: not opt -S -mtriple=dxil-pc-shadermodel6.30-library %s 2>&1 | FileCheck %s --check-prefix=MODEL
; MODEL: Unsupported Shader Model version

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
