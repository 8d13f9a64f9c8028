; RUN: opt -S -dxil-data-scalarization %s | FileCheck %s
; RUN: opt -S -dxil-data-scalarization --llvm=23.0 %s | FileCheck %s --check-prefix=OLD
target triple = "dxil-pc-shadermodel6.3-library"

; OLD:   alloca [2 x i1]
; CHECK: alloca [2 x i32]
; CHECK: %lane.zext = zext i1 %lane.extract to i32
; CHECK: %lane.trunc = trunc i32 %lane.load to i1
define i1 @pick(<2 x i1> %lanes, i32 %at) {
  %lane = extractelement <2 x i1> %lanes, i32 %at
  ret i1 %lane
}
