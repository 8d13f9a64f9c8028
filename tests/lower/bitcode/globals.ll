; The DIS lines are what comes back from the bitcode. `deno task check:llvm` asks LLVM too.
; RUN: llc --llvm=23.0 -start-after=dxil-prepare -stop-after=dxil-write-bitcode --filetype=obj %s -o %t.bc
; RUN: opt --llvm=21.1 -S %t.bc | FileCheck %s --check-prefix=DIS
; RUN: opt -S -dxil-embed %s | FileCheck %s
; The module's own list of kept globals gains the bitcode.
; CHECK: @dx.dxil = private constant [{{[0-9]+}} x i8] c"BC\C0\DE
; CHECK: @llvm.compiler.used = appending global [2 x ptr] [ptr @text, ptr @dx.dxil]

target triple = "dxil-pc-shadermodel6.6-library"

%Pair = type <{ i8, double }>
%Unknown = type opaque
$group = comdat largest

; DIS: target triple = "dxil-ms-dx"
; DIS: %Pair = type <{ i8, double }>
; DIS: $group = comdat largest

; DIS: @text = private unnamed_addr constant [4 x i8] c"a\FFb\00", section "names", align 1
@text = private unnamed_addr constant [4 x i8] c"a\FFb\00", section "names", align 1
; DIS-NEXT: @shared = external addrspace(3) global [4 x float], align 16
@shared = external addrspace(3) global [4 x float], align 16
; DIS-NEXT: @pair = weak_odr hidden global %Pair <{ i8 -1, double 0x7FF8000000000001 }>, comdat($group)
@pair = weak_odr hidden global %Pair <{ i8 -1, double 0x7FF8000000000001 }>, comdat($group)
; DIS-NEXT: @unknown = extern_weak thread_local(initialexec) global %Unknown
@unknown = extern_weak thread_local(initialexec) global %Unknown
; DIS-NEXT: @longs = global [2 x i64] [i64 -9223372036854775808, i64 4294967296]
@longs = global [2 x i64] [i64 -9223372036854775808, i64 4294967296]
; DIS-NEXT: @ends = global { i64, i1, i128, i128 } { i64 -9223372036854775808, i1 true, i128 -2, i128 18446744073709551616 }
@ends = global { i64, i1, i128, i128 } { i64 -9223372036854775808, i1 true, i128 -2, i128 18446744073709551616 }
; DIS-NEXT: @halves = global <3 x half> <half 0xH3C00, half undef, half 0xH8000>
@halves = global <3 x half> <half 1.0, half poison, half -0.0>
; DIS-NEXT: @wide = global { x86_fp80, fp128 } { x86_fp80 0xK4000C000000000000001, fp128 0xL00000000000000014000800000000000 }
@wide = global { x86_fp80, fp128 } { x86_fp80 0xK4000C000000000000001, fp128 0xL00000000000000014000800000000000 }
; DIS-NEXT: @table = global [3 x ptr] [ptr @table, ptr null, ptr getelementptr inbounds ([2 x i64], ptr @longs, i32 0, i32 1)]
@table = global [3 x ptr] [ptr @table, ptr null, ptr getelementptr inbounds ([2 x i64], ptr @longs, i32 0, i32 1)]
; DIS-NEXT: @offset = global i32 add (i32 ptrtoint (ptr getelementptr (i8, ptr @longs, i32 3) to i32), i32 1)
@offset = global i32 add (i32 ptrtoint (ptr getelementptr (i8, ptr @longs, i32 3) to i32), i32 1)
; DIS-NEXT: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]
@llvm.compiler.used = appending global [1 x ptr] [ptr @text], section "llvm.metadata"

; The types of resources become what they stand for.
; DIS: @buffer = external constant { %Pair, [4 x i8], %dx.types.Handle }
@buffer = external constant { target("dx.Layout", %Pair, 9, 0, 1), target("dx.Padding", 4), target("dx.RawBuffer", i8, 0, 0) }

; DIS: @other = internal alias i32, ptr @longs
@other = internal alias i32, ptr @longs

; DIS: define internal void @start() align 4 !note [[NOTE:![0-9]+]]
define internal void @start() align 4 !note !0 {
  ret void
}

; DIS: !names = !{[[NOTE]]}
; DIS: [[NOTE]] = !{ptr @start, !"\00\FF", ptr addrspace(3) @shared}
!names = !{!0}
!0 = !{ptr @start, !"\00\FF", ptr addrspace(3) @shared}
