; A pass of your own runs by its flag, or in a pipeline beside the built-in ones.
; RUN: opt -S -multiply-to-shift %s | FileCheck %s --check-prefix=ALONE
; RUN: opt -S -passes=scalarizer,multiply-to-shift %s | FileCheck %s --check-prefix=SPLIT

; ALONE-LABEL: @scalar(
; ALONE-NEXT:    %shifted = shl i32 %x, 3
; ALONE-NEXT:    %odd = mul i32 %shifted, 3
define i32 @scalar(i32 %x) {
  %even = mul i32 %x, 8
  %odd = mul i32 %even, 3
  ret i32 %odd
}

; SPLIT-LABEL: @vector(
; SPLIT:         shl i32 %x.i0, 2
; SPLIT:         mul i32 %x.i1, 5
define <2 x i32> @vector(<2 x i32> %x) {
  %product = mul <2 x i32> %x, <i32 4, i32 5>
  ret <2 x i32> %product
}
