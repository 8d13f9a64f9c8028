; RUN: opt --llvm=23.0 -S -verify-each -dxil-resource-access %s \
; RUN:   | FileCheck %s -DUNUSED=poison --implicit-check-not=getelementptr
; RUN: opt --llvm=21.1 -S -verify-each -dxil-resource-access %s | FileCheck %s -DUNUSED=0

target triple = "dxil-pc-shadermodel6.6-compute"

%Part = type { i16, [3 x float] }
%Item = type { i32, [4 x %Part] }

; CHECK-LABEL: @nested(
; CHECK-NEXT: [[NARROW:%.*]] = trunc i64 %j to i32
; CHECK-NEXT: [[INNER:%.*]] = mul i32 [[NARROW]], 4
; CHECK-NEXT: [[FIELD:%.*]] = add i32 [[INNER]], 4
; CHECK-NEXT: [[OUTER:%.*]] = mul i32 %i, 16
; CHECK-NEXT: [[BOTH:%.*]] = add i32 [[FIELD]], [[OUTER]]
; CHECK-NEXT: [[OFFSET:%.*]] = add i32 [[BOTH]], 4
; CHECK-NEXT: store.rawbuffer.{{.*}} %h, i32 7, i32 [[OFFSET]], float 1.0
define void @nested(target("dx.RawBuffer", %Item, 1, 0) %h, i32 %i, i64 %j) {
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Item, 1, 0) %h, i32 7)
  %part = getelementptr %Item, ptr %item, i32 0, i32 1, i32 %i
  %lane = getelementptr %Part, ptr %part, i32 0, i32 1, i64 %j
  store float 1.0, ptr %lane
  ret void
}

; CHECK-LABEL: @index_from_the_same_buffer(
; CHECK:      [[I:%.*]] = extractvalue { i32, i1 }
; CHECK-NEXT: store.rawbuffer.{{.*}} %h, i32 0, i32 [[I]], i32 1)
define void @index_from_the_same_buffer(target("dx.RawBuffer", %Item, 1, 0) %h) {
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Item, 1, 0) %h, i32 0)
  %i = load i32, ptr %item
  %there = getelementptr i8, ptr %item, i32 %i
  store i32 1, ptr %there
  ret void
}

; CHECK-LABEL: @wide_by_bytes(
; CHECK-NEXT: load.rawbuffer.v4f16.{{.*}} %h, i32 104, i32 [[UNUSED]])
; CHECK:      load.rawbuffer.v2f16.{{.*}} %h, i32 112, i32 [[UNUSED]])
; CHECK:      [[ALL:%.*]] = shufflevector {{.*}} <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
; CHECK-NEXT: [[HEAD:%.*]] = shufflevector <6 x half> [[ALL]], {{.*}} <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: store.rawbuffer.{{.*}} %h, i32 100, i32 [[UNUSED]], <4 x half> [[HEAD]])
; CHECK-NEXT: [[TAIL:%.*]] = shufflevector <6 x half> [[ALL]], {{.*}} <i32 4, i32 5>
; CHECK-NEXT: store.rawbuffer.{{.*}} %h, i32 108, i32 [[UNUSED]], <2 x half> [[TAIL]])
define void @wide_by_bytes(target("dx.RawBuffer", i8, 1, 0) %h) {
  %start = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 100)
  %further = getelementptr i32, ptr %start, i32 1
  %x = load <6 x half>, ptr %further
  store <6 x half> %x, ptr %start
  ret void
}

; CHECK-LABEL: @whole_struct(
; CHECK-NEXT: %h, i32 2, i32 0, i16 1)
; CHECK-NEXT: %h, i32 2, i32 4, float 2.0
; CHECK-NEXT: %h, i32 2, i32 8, float 3.0
; CHECK-NEXT: %h, i32 2, i32 12, float 4.0
define void @whole_struct(target("dx.RawBuffer", %Item, 1, 0) %h) {
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Item, 1, 0) %h, i32 2)
  store %Part { i16 1, [3 x float] [float 2.0, float 3.0, float 4.0] }, ptr %item
  ret void
}

; CHECK-LABEL: @one_bit(
; CHECK-NEXT: load.rawbuffer.v2i32.
; CHECK-NEXT: [[WORDS:%.*]] = extractvalue
; CHECK-NEXT: [[WORD:%.*]] = extractelement <2 x i32> [[WORDS]], i32 1
; CHECK-NEXT: [[SHIFTED:%.*]] = lshr i32 [[WORD]], 3
; CHECK-NEXT: [[BIT:%.*]] = trunc i32 [[SHIFTED]] to i1
; CHECK-NEXT: insertelement <64 x i1> poison, i1 [[BIT]], i32 35
define i1 @one_bit(target("dx.RawBuffer", %Item, 1, 0) %h) {
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Item, 1, 0) %h, i32 0)
  %bits = load <64 x i1>, ptr %item
  %bit = extractelement <64 x i1> %bits, i64 35
  ret i1 %bit
}
