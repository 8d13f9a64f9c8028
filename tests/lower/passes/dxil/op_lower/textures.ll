; RUN: opt -S -verify-each -dxil-resource-access -dxil-op-lower %s | FileCheck %s -DH='%dx.types.Handle %'
target triple = "dxil-pc-shadermodel6.5-pixel"

%dx.types.Handle = type { ptr }

; A vector that was just put together is not taken apart again.
; CHECK-LABEL: @samples(
; CHECK-NOT: insertelement
define void @samples(float %u, float %v) {
  %texture = call target("dx.Texture", <2 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr null)
  %sampler = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr null)
  %start = insertelement <2 x float> poison, float %u, i32 0
  %at = insertelement <2 x float> %start, float %v, i32 1
; CHECK: @dx.op.sample.f32(i32 60, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 undef, i32 undef, i32 undef, float undef)
  call <2 x float> @llvm.dx.resource.sample(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, <2 x i32> zeroinitializer)
; CHECK: @dx.op.sampleBias.f32(i32 61, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 1, i32 -2, i32 undef, float 2.000000e+00, float 3.000000e+00)
  call <2 x float> @llvm.dx.resource.samplebias.clamp(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, float 2.0, <2 x i32> <i32 1, i32 -2>, float 3.0)
; CHECK: @dx.op.sampleLevel.f32(i32 62, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 1, i32 -2, i32 undef, float %v)
  call <2 x float> @llvm.dx.resource.samplelevel(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, float %v, <2 x i32> <i32 1, i32 -2>)
; CHECK: @dx.op.sampleGrad.f32(i32 63, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 1, i32 -2, i32 undef, float %u, float %v, float undef, float 0.000000e+00, float 0.000000e+00, float undef, float %u)
  call <2 x float> @llvm.dx.resource.samplegrad.clamp(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, <2 x float> %at, <2 x float> zeroinitializer, <2 x i32> <i32 1, i32 -2>, float %u)
; CHECK: @dx.op.sampleCmp.f32(i32 64, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 1, i32 -2, i32 undef, float %v, float %u)
  call float @llvm.dx.resource.samplecmp.clamp(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, float %v, <2 x i32> <i32 1, i32 -2>, float %u)
; CHECK: @dx.op.sampleCmpLevelZero.f32(i32 65, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 1, i32 -2, i32 undef, float %v)
  call float @llvm.dx.resource.samplecmplevelzero(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, float %v, <2 x i32> <i32 1, i32 -2>)
; CHECK: @dx.op.textureGather.f32(i32 73, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 1, i32 -2, i32 3)
  call <4 x float> @llvm.dx.resource.gather(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, i32 3, <2 x i32> <i32 1, i32 -2>)
; CHECK: @dx.op.textureGatherCmp.f32(i32 74, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, float undef, i32 1, i32 -2, i32 3, float %v)
  call <4 x float> @llvm.dx.resource.gather.cmp(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at, float %v, i32 3, <2 x i32> <i32 1, i32 -2>)
; CHECK: @dx.op.calculateLOD.f32(i32 81, [[H]]texture{{.}}, [[H]]sampler{{.}}, float %u, float %v, float undef, i1 false)
  call float @llvm.dx.resource.calculate.lod.unclamped(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> %at)
  ret void
}

; CHECK-LABEL: @levels(
; CHECK: [[SIZES:%.*]] = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, [[H]]texture{{.}}, i32 2)
; CHECK: [[LEVELS:%.*]] = extractvalue %dx.types.Dimensions [[SIZES]], 3
; CHECK: ret i32 [[LEVELS]]
define i32 @levels() {
  %texture = call target("dx.Texture", <2 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr null)
  %sizes = call <3 x i32> @llvm.dx.resource.getdimensions.levels.xy(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture, i32 2)
  %levels = extractelement <3 x i32> %sizes, i32 2
  ret i32 %levels
}

; A store of one lane reads the texel first. A writable texture has no level.
; CHECK-LABEL: @store(
; CHECK: [[AT:%.*]] = select i1 %first, <3 x i32> <i32 1, i32 2, i32 3>, <3 x i32> %other
; CHECK: [[X:%.*]] = extractelement <3 x i32> [[AT]], i64 0
; CHECK: [[TEXEL:%.*]] = call {{.*}} @dx.op.textureLoad.f32(i32 66, [[H]]layers{{.}}, i32 undef, i32 [[X]],
; CHECK: [[RED:%.*]] = extractvalue %dx.types.ResRet.f32 [[TEXEL]], 0
; CHECK: @dx.op.textureStore.f32(i32 67, [[H]]layers{{.}}, {{.*}}, float [[RED]], float %green, float [[RED]], float [[RED]], i8 15)
define void @store(i1 %first, <3 x i32> %other, float %green) {
  %layers = call target("dx.Texture", <2 x float>, 1, 0, 0, 7) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr null)
  %one = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", <2 x float>, 1, 0, 0, 7) %layers, <3 x i32> <i32 1, i32 2, i32 3>)
  %two = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", <2 x float>, 1, 0, 0, 7) %layers, <3 x i32> %other)
  %texel = select i1 %first, ptr %one, ptr %two
  %lane = getelementptr float, ptr %texel, i32 1
  store float %green, ptr %lane
  ret void
}

; CHECK-LABEL: @direct(
; CHECK: call void @dx.op.own([[H]]texture{{.}})
define void @direct() {
  %texture = call target("dx.Texture", <2 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 0, ptr null)
  %handle = call %dx.types.Handle @llvm.dx.resource.casthandle(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %texture)
  call void @dx.op.own(%dx.types.Handle %handle)
  ret void
}
declare void @dx.op.own(%dx.types.Handle)
