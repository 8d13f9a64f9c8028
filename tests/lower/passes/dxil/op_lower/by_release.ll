; RUN: opt -S -dxil-op-lower --llvm=24.0 %s | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: opt -S -dxil-op-lower --llvm=22.1 %s | FileCheck %s --check-prefixes=CHECK,OLD
target triple = "dxil-pc-shadermodel6.3-compute"

; NEW:      @dx.op.unary.f32(i32 24, float %x), !dx.precise [[ONE:![0-9]+]]
; NEW-NEXT: @dx.op.unary.f32(i32 24, float %x){{$}}
; OLD:      @dx.op.unary.f32(i32 24, float %x) [[PURE:#[0-9]]]{{$}}
; CHECK:    call %dx.types.fouri32 @dx.op.waveActiveBallot(i32 116, i1 true)
; NEW:      declare float @dx.op.unary.f32(i32, float) [[PURE:#[0-9]]]
; NEW-DAG:  attributes [[PURE]] = { nounwind memory(none) }
; NEW-DAG:  [[ONE]] = !{i32 1}
; OLD:      attributes [[PURE]] = { memory(none) }
define <4 x i32> @f(float %x) {
  %precise = call reassoc nnan ninf nsz arcp contract float @llvm.sqrt(float %x)
  %loose = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt(float %x)
  %lanes = call <4 x i32> @llvm.dx.wave.ballot(i1 true)
  ret <4 x i32> %lanes
}
