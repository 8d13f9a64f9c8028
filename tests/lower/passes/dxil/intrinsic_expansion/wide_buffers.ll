; DEFINE: %{expand} = opt -S -verify-each -dxil-intrinsic-expansion %s
; RUN: %{expand} -mtriple=dxil-pc-shadermodel6.2-compute | FileCheck %s -DLANE=i32 --check-prefixes=CHECK,SPLIT
; RUN: %{expand} -mtriple=dxil-pc-shadermodel6.3-compute | FileCheck %s -DLANE=i32 --check-prefixes=CHECK,WHOLE
; RUN: %{expand} -mtriple=dxil-pc-shadermodel6.3-compute --llvm=21.0 | FileCheck %s -DLANE=i64

; CHECK-LABEL: @typed(
; CHECK-NEXT: [[PAIR:%.*]] = call { <4 x i32>, i1 } @llvm.dx.resource.load.typedbuffer.{{.*}} %h, i32 1)
; CHECK-NEXT: [[WORDS:%.*]] = extractvalue { <4 x i32>, i1 } [[PAIR]], 0
; CHECK:      [[LOW:%.*]] = extractelement <4 x i32> [[WORDS]], [[LANE]] 2
; CHECK-NEXT: [[HIGH:%.*]] = extractelement <4 x i32> [[WORDS]], [[LANE]] 3
; CHECK:      [[Y:%.*]] = call double @llvm.dx.asdouble.i32(i32 [[LOW]], i32 [[HIGH]])
; CHECK-NEXT: [[DATA:%.*]] = insertelement <2 x double> %{{.*}}, double [[Y]], [[LANE]] 1
; CHECK-NEXT: @llvm.dx.splitdouble.v2i32(<2 x double> [[DATA]])
; CHECK:      [[MIXED:%.*]] = shufflevector {{.*}} <i32 0, i32 2, i32 1, i32 3>
; CHECK-NEXT: @llvm.dx.resource.store.typedbuffer.{{.*}} %h, i32 2, <4 x i32> [[MIXED]])
define void @typed(target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %h) {
  %pair = call { <2 x double>, i1 } @llvm.dx.resource.load.typedbuffer(target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %h, i32 1)
  %data = extractvalue { <2 x double>, i1 } %pair, 0
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %h, i32 2, <2 x double> %data)
  ret void
}

; CHECK-LABEL: @structured(
; SPLIT-NEXT: store.rawbuffer.{{.*}} %h, i32 5, i32 8, <4 x i32> <i32 1, i32 0, i32 0, i32 1>)
; SPLIT-NEXT: store.rawbuffer.{{.*}} %h, i32 5, i32 24, <2 x i32> <i32 3, i32 0>)
; WHOLE-NEXT: store.rawbuffer.{{.*}} %h, i32 5, i32 8, <3 x i64>
define void @structured(target("dx.RawBuffer", i64, 1, 0) %h) {
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i64, 1, 0) %h, i32 5, i32 8, <3 x i64> <i64 1, i64 4294967296, i64 3>)
  ret void
}

; CHECK-LABEL: @by_bytes(
; SPLIT: [[FIRST:%.*]] = call { <4 x i32>, i1 } {{.*}} %h, i32 40, i32 poison)
; SPLIT: [[SECOND:%.*]] = call { <2 x i32>, i1 } {{.*}} %h, i32 56, i32 poison)
; SPLIT:      [[A:%.*]] = extractvalue { <4 x i32>, i1 } [[FIRST]], 1
; SPLIT-NEXT: [[B:%.*]] = extractvalue { <2 x i32>, i1 } [[SECOND]], 1
; SPLIT-NEXT: and i1 [[A]], [[B]]
define { <3 x i64>, i1 } @by_bytes(target("dx.RawBuffer", i8, 1, 0) %h) {
  %pair = call { <3 x i64>, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", i8, 1, 0) %h, i32 40, i32 poison)
  ret { <3 x i64>, i1 } %pair
}
