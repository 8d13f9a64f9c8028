; RUN: opt -S -verify-each -dxil-op-lower -mtriple=dxil-pc-shadermodel6.1-compute %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: opt -S -verify-each -dxil-op-lower -mtriple=dxil-pc-shadermodel6.2-compute %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,NEW

%Constants = type <{ half }>

; CHECK-LABEL: @raw(
; OLD:      [[R:%.*]] = call %dx.types.ResRet.i16 @dx.op.bufferLoad.i16(i32 68, %dx.types.Handle [[H:%.*]], i32 %at, i32 undef)
; NEW:      [[R:%.*]] = call %dx.types.ResRet.i16 @dx.op.rawBufferLoad.i16(i32 139, %dx.types.Handle [[H:%.*]], i32 %at, i32 undef, i8 7, i32 2)
; CHECK-NEXT: [[WORD:%.*]] = extractvalue %dx.types.ResRet.i16 [[R]], 4
; CHECK-NEXT: %pair_check = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 [[WORD]])
; CHECK-NEXT: [[Z:%.*]] = extractvalue %dx.types.ResRet.i16 [[R]], 2
; OLD-NEXT: @dx.op.bufferStore.i16(i32 69, %dx.types.Handle [[H]], i32 8, i32 undef, i16 [[Z]], i16 undef, i16 undef, i16 undef, i8 1)
; NEW-NEXT: @dx.op.rawBufferStore.i16(i32 140, %dx.types.Handle [[H]], i32 8, i32 undef, i16 [[Z]], i16 undef, i16 undef, i16 undef, i8 1, i32 2)
; CHECK-NEXT: ret i1 %pair_check
define i1 @raw(i32 %at) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pair = call { <3 x i16>, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %at, i32 poison)
  %data = extractvalue { <3 x i16>, i1 } %pair, 0
  %mapped = extractvalue { <3 x i16>, i1 } %pair, 1
  %z = extractelement <3 x i16> %data, i32 2
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i8, 1, 0) %h, i32 8, i32 poison, i16 %z)
  ret i1 %mapped
}

; CHECK-LABEL: @later_insertion_wins(
; CHECK-NOT: insertelement
; CHECK: @dx.op.bufferStore.f32(i32 69, {{.*}}, i32 0, i32 undef, float %new, float %y, float %new, float %new, i8 15)
define void @later_insertion_wins(float %old, float %new, float %y) {
  %h = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %a = insertelement <2 x float> poison, float %old, i32 0
  %b = insertelement <2 x float> %a, float %y, i32 1
  %c = insertelement <2 x float> %b, float %new, i32 0
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 0, <2 x float> %c)
  ret void
}

; CHECK-LABEL: @lane_known_after_the_load(
; CHECK-NEXT: [[LANES:%.*]] = alloca [4 x float]
; CHECK:      next:
; CHECK-COUNT-4: store float
; CHECK-NEXT: %lane = add i32 %i, 1
; CHECK-NEXT: [[SLOT:%.*]] = getelementptr inbounds [4 x float], ptr [[LANES]], i32 0, i32 %lane
; CHECK-NEXT: load float, ptr [[SLOT]]
define float @lane_known_after_the_load(i32 %i) {
  %h = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  br label %next
next:
  %pair = call { <4 x float>, i1 } @llvm.dx.resource.load.typedbuffer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 0)
  %data = extractvalue { <4 x float>, i1 } %pair, 0
  %lane = add i32 %i, 1
  %x = extractelement <4 x float> %data, i32 %lane
  ret float %x
}

; CHECK-LABEL: @row(
; CHECK: [[ROW:%.*]] = call %dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16(i32 59, {{.*}}, i32 3)
; CHECK-NEXT: %x = extractvalue %dx.types.CBufRet.f16.8 [[ROW]], 7
define half @row() {
  %h = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %row = call { half, half, half, half, half, half, half, half } @llvm.dx.resource.load.cbufferrow.8(target("dx.CBuffer", %Constants) %h, i32 3)
  %x = extractvalue { half, half, half, half, half, half, half, half } %row, 7
  ret half %x
}
