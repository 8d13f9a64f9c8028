; opt stops at the first error. llc reports each, and leaves its output file as it was.
; RUN: not opt -S -dxil-op-lower %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=define
; RUN: echo untouched > %t
; RUN: not llc %s -o %t 2>&1 | FileCheck %s --check-prefixes=CHECK,LLC
; RUN: FileCheck %s --check-prefix=KEPT < %t
; CHECK: error: <unknown>:0:0: in function f double (double): Cannot create Sin operation
; LLC:   error: <unknown>:0:0: in function f double (double): Cannot create Cos operation
; KEPT:  untouched

; RUN: not opt -S %t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
; MISSING: .missing: error: Could not open input file: No such file or directory
; RUN: not opt -S --llvm=newest %s 2>&1 | FileCheck %s --check-prefix=VERSION
; VERSION: 'newest' is no LLVM version

target triple = "dxil-pc-shadermodel6.3-library"

define double @f(double %x) {
  %sine = call double @llvm.sin.f64(double %x)
  %cosine = call double @llvm.cos.f64(double %sine)
  ret double %cosine
}

declare double @llvm.sin.f64(double)
declare double @llvm.cos.f64(double)
