; The padding of a global is zero, and stays so when the global becomes a stack slot.
; RUN: opt -S -passes=lowlit-localize-globals,lowlit-sroa,lowlit-simplify-instructions %s | FileCheck %s
; CHECK: store i32 0, ptr @out

target datalayout = "e-i64:64"

@pair = internal global { i32, i64 } { i32 1, i64 2 }
@out = global i32 7

define void @main() "hlsl.shader"="compute" {
  store i32 3, ptr @pair
  %padding = load i32, ptr getelementptr (i8, ptr @pair, i32 4)
  store i32 %padding, ptr @out
  ret void
}
