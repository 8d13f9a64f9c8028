; RUN: llc %s -o - | FileCheck %s --implicit-check-not=Idle
; RUN: llc %s -o - -disable-dxil-remove-unused-resources | FileCheck %s --check-prefix=ALL
; RUN: opt -S %s -passes=dxil-remove-unused-resources -disable-dxil-remove-unused-resources | FileCheck %s --check-prefix=BEFORE
; RUN: llc %s -o - --llvm=23.0 | FileCheck %s --check-prefix=ALL
; RUN: llc %s -o - -stop-before=dxil-remove-unused-resources | FileCheck %s --check-prefix=BEFORE --implicit-check-not=@spare
; RUN: llc %s -o - -O0 -stop-after=dxil-remove-unused-resources | FileCheck %s --check-prefix=O0 --implicit-check-not=Idle
target triple = "dxil-pc-shadermodel6.6-compute"

; CHECK: ; Used {{.*}} u0 1
; ALL: ; Idle {{.*}} u0 1
; ALL: ; Used {{.*}} u1 1
; BEFORE: ptr @Idle.slot
; O0: @spare =
; O0: call void @llvm.dx.resource.store.rawbuffer

@spare = internal global i32 0
@Idle.slot = internal global target("dx.RawBuffer", i32, 1, 0) poison
@Idle.str = private constant [5 x i8] c"Idle\00"
@Used.str = private constant [5 x i8] c"Used\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %idle = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @Idle.str)
  store target("dx.RawBuffer", i32, 1, 0) %idle, ptr @Idle.slot
  %used = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr @Used.str)
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i32, 1, 0) %used, i32 0, i32 0, i32 1)
  ret void
}
