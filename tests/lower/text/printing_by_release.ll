; 24.0 prints a float in its own type. The same text is read back to the same bits.
; RUN: split-file %s %t
; RUN: opt -S --llvm=23.1 %t/values.ll | opt -S | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: opt -S --llvm=24.0 %t/values.ll | opt -S --llvm=23.0 | FileCheck %s --check-prefixes=CHECK,OLD

; NEW: [float 1.000000e-01, float f0x3F333333, float -inf, float +qnan, float +snan(0x200000)]
; OLD: [float 0x3FB99999A0000000, float 0x3FE6666660000000, float 0xFFF0000000000000, float 0x7FF8000000000000, float 0x7FF4000000000000]
; NEW: [half 3.332520e-01, half -nan(0x1)]
; OLD: [half 0xH3555, half 0xHFE01]
; NEW: fp128 1.000000e+00
; NEW: <2 x ptr> splat (ptr null)
; OLD: <2 x ptr> zeroinitializer
; NEW: (float %x, /* (nan nzero) */ i32 35)
; OLD: (float %x, i32 35)
; CHECK: @same(ptr noundef align 4 dead_on_return dereferenceable(4))
; CHECK: attributes #0 = { denormal_fpenv(float: preservesign) }
; CHECK: attributes #1 = { denormal_fpenv(dynamic) }

; RUN: not opt -S %t/modes.ll 2>&1 | FileCheck %s --check-prefix=MODES
; MODES: error: unterminated denormal_fpenv
; RUN: not opt -S %t/result.ll 2>&1 | FileCheck %s --check-prefix=RESULT
; RESULT: intrinsic return type (overload type 0) expected any fp or fp vector, but got i32
; RUN: not opt -S %t/operand.ll 2>&1 | FileCheck %s --check-prefix=OPERAND
; OPERAND: intrinsic argument 1 type (matching overload type 0) expected i32, but got i64
; RUN: not opt -S %t/lanes.ll 2>&1 | FileCheck %s --check-prefix=LANES
; LANES: intrinsic return vector element type expected i1, but got i8
; END.

;--- values.ll
@floats = global [5 x float] [float 0.1, float 0.7, float -inf, float +qnan, float f0x7FA00000]
@halves = global [2 x half] [half 0xH3555, half 0xHFE01]
@wide = global fp128 1.0
@nulls = global <2 x ptr> zeroinitializer
define i1 @test(float %x) denormal_fpenv(ieee, float: preservesign) {
  %is = call i1 @llvm.is.fpclass(float %x, i32 35)
  ret i1 %is
}
declare void @same(ptr dead_on_return noundef align 4 dereferenceable(4)) denormal_fpenv(dynamic, float: dynamic)
;--- modes.ll
declare void @f() denormal_fpenv(ieee, dynamic)
;--- result.ll
define void @f() {
  call i32 @llvm.sqrt(i32 4)
  ret void
}
;--- operand.ll
define void @f() {
  call i32 @llvm.umax(i32 4, i64 4)
  ret void
}
;--- lanes.ll
define void @f(<2 x float> %x) {
  call <2 x i8> @llvm.dx.isinf(<2 x float> %x)
  ret void
}
