; Types, globals, constants, attributes and metadata come out in their one printed form.
; RUN: opt --llvm=21.1 -S -disable-verify < %s > %t 2>&1
; RUN: diff %S/Inputs/globals.printed %t

source_filename = "globals.ll"
target datalayout = "e-p1:32:32-A5-P2-G1"
module asm "one\0Atwo"
module asm ""
module asm "\09three"

%7 = type { i8, %"a b" }
%9 = type <{ %7, [2 x ptr] }>
%"a b" = type {}
%unused = type { i32 }
%opaque = type opaque
%pair = type [2 x i16]
%in.metadata = type { i1 }
%by.value = type { i2 }

$c = comdat largest
$other = comdat nodeduplicate
$dropped = comdat any

@0 = private unnamed_addr constant [5 x i8] c"a\22\\\0A\FF"
@5 = internal global %9 <{ %7 { i8 1, %"a b" {} }, [2 x ptr] [ptr @0, ptr @late] }>
@c = weak_odr hidden thread_local(initialexec) local_unnamed_addr global i1 true, section "s", partition "p", code_model "large", no_sanitize_address, comdat, align 8, !custom !0, !type !1 #1
@"1st" = external dllimport addrspace("G") externally_initialized constant %opaque
@$d = extern_weak protected global %pair
@e = dso_local global <{ i8, i64 }> <{ i8 -128, i64 u0xFFFFFFFFFFFFFFFE }>, comdat($other)
@late = common global [0 x i8] zeroinitializer
@empty = global [0 x i8] []
@text = global [2 x i8] [i8 104, i8 105]
@mixed = global [2 x i8] [i8 undef, i8 poison]
@wide = global i128 -170141183460469231731687303715884105728
@wrapped = global i4 255
@signed = global i32 s0xFF
@lanes = global <2 x ptr> splat (ptr @e)
@address = global ptr getelementptr inbounds nuw inrange(-4, 8) (%9, ptr @5, i32 0, i32 1, i64 1)
@difference = global i32 trunc (i64 sub nsw (i64 ptrtoint (ptr @e to i64), i64 ptrtoint (ptr @c to i64)) to i32)
@round.trip = global ptr inttoptr (i64 ptrtoint (ptr @e to i64) to ptr)
@narrowed = global i8 trunc (i64 ptrtoint (ptr @e to i64) to i8)
@space = global ptr addrspace(1) addrspacecast (ptr @e to ptr addrspace(1))
@label = global ptr addrspace(2) blockaddress(@f, %target)
@signed.pointer = global ptr ptrauth (ptr @e, i32 1, i64 0)
@floats = global [9 x double] [double 0.7, double 0.3, double 1.0e100, double -0.0, double 1234567.0, double 0x7FF0000000000001, double 4.9406564584124654e-324, double +1.5, double 1.0e999]
@narrow = global { float, float, half, half, bfloat } { float 0x7FF4000000000000, float 0.5, half 1.5, half 0xH7C01, bfloat 0x4000000000000000 }
@long = global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }

@resolved = ifunc void (), ptr addrspace(2) @resolver
@alias = internal unnamed_addr alias i8, getelementptr (i8, ptr @e, i32 1), partition "q"

define ptr addrspace(2) @resolver() {
  ret ptr addrspace(2) null
}

define linkonce_odr dso_local cc 10 noundef range(i8 0, 255) i8 @f(ptr nocapture readonly byval(%by.value) align 4 %p, i32 signext "k"="v", float nofpclass(snan qnan ninf zero) %3, ...) unnamed_addr #0 "z" cold section "t" comdat($c) align 16 gc "shadow-stack" prefix i32 1 prologue i8 2 personality ptr addrspace(2) @resolver !custom !0 !prof !2 {
  %slot = alloca i8, i64 1, addrspace(5)
  br label %target
target:
  ret i8 0
}

declare !custom !0 cc77 void @6(ptr captures(address_is_null, read_provenance, ret: address, provenance) initializes((0, 4), (8, 12)) dereferenceable(4), ptr captures(ret: address) alignstack(8)) addrspace(0) argmemonly readonly uwtable(sync) vscale_range(2) alignstack(4)
declare cc 300 ptr @allocate(i32 allocalign, i32) allocsize(0, 1) allockind("zeroed,alloc") memory(read, argmem: readwrite, errnomem: none) uwtable(async) #9
declare riscv_vls_cc(64) void @vls() #2
declare avr_intrcc void @interrupt()
declare void @llvm.not.known()

attributes #0 = { "b"="1" "a" nounwind noinline alignstack=8 }
attributes #1 = { "bss-section"="x" }
attributes #2 = { align=4 }

!\30named\20 = !{!0, !3, !4, !5, !6}
!empty = !{}
!0 = !{!"s\00", null, %in.metadata zeroinitializer, ptr @late}
!1 = !{i64 0, !"t"}
!2 = !{!"function_entry_count", i64 1}
!3 = !{!3}
!4 = !{!{!7}, !{!8}}
!5 = distinct !{}
!6 = !{!9}
!7 = !{}
!8 = !{}
!9 = !{!6}

@same = global ptr addrspace(2) dso_local_equivalent @f
@raw = global ptr addrspace(2) no_cfi @f
