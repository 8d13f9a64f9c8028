; RUN: opt -S -passes=scalarizer %s | FileCheck %s

; CHECK-LABEL: @keeps_flags_and_rebuilds(
; CHECK-NEXT: %a.i0 = extractelement <2 x float> %a, i64 0
; CHECK-NEXT: %r.i0 = fadd nnan float %a.i0, 1.000000e+00, !fpmath !0{{$}}
; CHECK-NEXT: %a.i1 = extractelement <2 x float> %a, i64 1
; CHECK-NEXT: %r.i1 = fadd nnan float %a.i1, 2.000000e+00, !fpmath !0{{$}}
; CHECK-NEXT: %r.upto0 = insertelement <2 x float> poison, float %r.i0, i64 0
; CHECK-NEXT: %r = insertelement <2 x float> %r.upto0, float %r.i1, i64 1
; CHECK-NEXT: ret <2 x float> %r
define <2 x float> @keeps_flags_and_rebuilds(<2 x float> %a) {
  %r = fadd nnan <2 x float> %a, <float 1.0, float 2.0>, !fpmath !0, !other !0
  ret <2 x float> %r
}

; CHECK-LABEL: @moves_need_no_code(
; CHECK-NEXT: ret i32 %x
define i32 @moves_need_no_code(i32 %x) {
  %v = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
  %s = shufflevector <2 x i32> %v, <2 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 0>
  %r = extractelement <3 x i32> %s, i32 2
  ret i32 %r
}

; CHECK-LABEL: @loop(
; CHECK: %sum.i1 = phi i32 [ 0, %entry ], [ %next.i1, %body ], [ poison, %dead ]
; CHECK: %next.i1 = add i32 %sum.i1, 2
; CHECK: ret i32 %next.i1
define i32 @loop(i1 %again) {
entry:
  br label %body
body:
  %sum = phi <2 x i32> [ zeroinitializer, %entry ], [ %next, %body ], [ %self, %dead ]
  %next = add <2 x i32> %sum, <i32 1, i32 2>
  br i1 %again, label %body, label %exit
dead:
  %self = insertelement <2 x i32> %self, i32 1, i32 0
  br label %body
exit:
  %r = extractelement <2 x i32> %next, i32 1
  ret i32 %r
}

; CHECK-LABEL: @narrower_lanes(
; CHECK: %a.i0.cast = bitcast i32 %a.i0 to <2 x i16>
; CHECK-NEXT: %a.i0.cast.i1 = extractelement <2 x i16> %a.i0.cast, i64 1
; CHECK-NEXT: ret i16 %a.i0.cast.i1
define i16 @narrower_lanes(<2 x i32> %a) {
  %b = bitcast <2 x i32> %a to <4 x i16>
  %r = extractelement <4 x i16> %b, i32 1
  ret i16 %r
}

; CHECK-LABEL: @addresses(
; CHECK: %r.i1 = getelementptr inbounds i32, ptr %p, i32 %i.i1
define <2 x ptr> @addresses(ptr %p, <2 x i32> %i) {
  %r = getelementptr inbounds i32, ptr %p, <2 x i32> %i
  ret <2 x ptr> %r
}

; An i1 cannot name lane 2, which therefore keeps its value.
; CHECK-LABEL: @narrow_index(
; CHECK: select i1 false, i32 %x, i32 7
define <3 x i32> @narrow_index(i32 %x, i1 %i) {
  %r = insertelement <3 x i32> <i32 5, i32 6, i32 7>, i32 %x, i1 %i
  ret <3 x i32> %r
}

; CHECK-LABEL: @unoptimized(
; CHECK-NEXT: add <2 x i32>
define <2 x i32> @unoptimized(<2 x i32> %a) noinline optnone {
  %r = add <2 x i32> %a, %a
  ret <2 x i32> %r
}

!0 = !{float 2.5}
