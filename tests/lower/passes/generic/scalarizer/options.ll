; RUN: opt -S -passes=scalarizer %s | FileCheck %s --check-prefixes=WHOLE,SELECT
; RUN: opt -S -passes='scalarizer<load-store>' %s | FileCheck %s --check-prefixes=LANES,KEPT
; RUN: opt -S -passes='scalarizer<load-store;min-bits=32>' %s | FileCheck %s --check-prefix=PAIRS
; RUN: opt -S -passes='scalarizer<no-variable-insert-extract>' %s | FileCheck %s --check-prefix=INDEX
; RUN: not opt -passes='scalarizer<lanes>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=NAME
; RUN: not opt -passes='scalarizer<min-bits=-1>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=BITS

; NAME: invalid Scalarizer pass parameter 'lanes'
; BITS: invalid argument to Scalarizer pass min-bits parameter: '-1'

; WHOLE: load <3 x i16>
; LANES: %v.i1 = load i16, ptr %p.i1, align 2
; LANES: %v.i2 = load i16, ptr %p.i2, align 4
; LANES: store i16 %v.i2, ptr %q.i2, align 4
; PAIRS: %v.i0 = load <2 x i16>, ptr %p, align 8
; PAIRS: %v.i1 = load i16, ptr %p.i1, align 4
define void @copy(ptr %p, ptr %q) {
  %v = load <3 x i16>, ptr %p, align 8
  store <3 x i16> %v, ptr %q, align 8
  ret void
}

; The lanes of the last two do not lie as an array's elements do.
; KEPT: load volatile <2 x i32>
; KEPT-NEXT: load <8 x i1>
; KEPT-NEXT: load <2 x i24>
define void @kept(ptr %p) {
  %a = load volatile <2 x i32>, ptr %p
  %b = load <8 x i1>, ptr %p
  %c = load <2 x i24>, ptr %p
  ret void
}

; SELECT: %i.is.1 = icmp eq i32 %i, 1
; SELECT: %r.upto1 = select i1 %i.is.1, i32 %v.i1, i32 %r.upto0
; INDEX: %r = extractelement <2 x i32> %v, i32 %i
define i32 @by_variable(<2 x i32> %v, i32 %i) {
  %r = extractelement <2 x i32> %v, i32 %i
  ret i32 %r
}
