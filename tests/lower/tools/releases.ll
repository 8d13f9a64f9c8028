; With no --llvm, the intrinsics' spellings pick the release, and so the layout.
; RUN: split-file %s %t
; RUN: opt -S -mtriple=dxil--shadermodel6.3-library %t/old.ll | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: opt -S -mtriple=dxil--shadermodel6.3-library %t/any.ll | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: opt -S -mtriple=dxil--shadermodel6.3-library --llvm=23.0 %t/old.ll | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: opt -S -mtriple=dxil--shadermodel6.3-library --llvm=21.2 %t/any.ll 2>&1 | FileCheck %s --check-prefixes=CHECK,NOTE,OLD
; RUN: opt -S -mtriple=dxil--shadermodel6.3-library %t/checkout/llvm/test/any.ll | FileCheck %s --check-prefixes=CHECK,OLD

; A later release's pass is unknown to an earlier one.
; RUN: opt -S --llvm=22.1 -dxil-mem-intrinsics %t/any.ll
; RUN: not opt -S --llvm=21.1 -dxil-mem-intrinsics %t/any.ll 2>&1 | FileCheck %s --check-prefix=LATER
; RUN: not opt -S --llvm=22.1 -passes=strip-convergence-intrinsics %t/any.ll 2>&1 | FileCheck %s --check-prefix=LATER
; LATER: unknown pass name

; So are its flags.
; RUN: not opt -S --llvm=22.1 --dx-embed-debug %t/any.ll 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: not llc --llvm=21.1 -disable-dxil-remove-unused-resources %t/any.ll 2>&1 | FileCheck %s --check-prefix=FLAG
; FLAG: Unknown command line argument

; RUN: opt -S --llvm=22.1 %t/untyped.ll
; RUN: not opt -S --llvm=24.0 %t/untyped.ll 2>&1 | FileCheck %s --check-prefix=TYPE
; TYPE: error: missing required field 'type'

; NOTE:  note: LLVM 21.2 is unknown, so this acts as 21.1
; OLD:   target datalayout = "e-m:e-p:32:32-
; NEW:   target datalayout = "e-m:e-ve-p:32:32-
; CHECK: target triple = "dxilv1.3-unknown-shadermodel6.3-library"

;--- untyped.ll
!0 = !DISubprogram(name: "f", spFlags: 0)
;--- old.ll
declare void @llvm.lifetime.start.p0(i64, ptr)
;--- any.ll
declare float @llvm.sin.f32(float)
;--- checkout/llvm/test/any.ll
declare float @llvm.sin.f32(float)
;--- checkout/cmake/Modules/LLVMVersion.cmake
set(LLVM_VERSION_MAJOR 21)
set(LLVM_VERSION_MINOR 1)
