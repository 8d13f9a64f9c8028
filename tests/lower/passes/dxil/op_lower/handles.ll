; RUN: opt -S -verify-each -dxil-op-lower -mtriple=dxil-pc-shadermodel6.5-compute %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,OLD --implicit-check-not=@llvm.
; RUN: opt -S -verify-each -dxil-op-lower -mtriple=dxil-pc-shadermodel6.6-compute %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,NEW --implicit-check-not=@llvm.

; CHECK-NOT: @name
; CHECK-NOT: @kept
@name = private constant [2 x i8] c"A\00"
@kept = global target("dx.TypedBuffer", i32, 1, 0, 1) poison

; CHECK-LABEL: @uniform(
; CHECK-NEXT: [[REGISTER:%.*]] = add i32 %i, 4
; OLD-NEXT: [[H:%.*]] = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 [[REGISTER]], i1 false)
; NEW-NEXT: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 4, i32 -1, i32 1, i8 1 }, i32 [[REGISTER]], i1 false)
; NEW-NEXT: [[H:%.*]] = call %dx.types.Handle @dx.op.annotateHandle(i32 216, {{.*}} { i32 4106, i32 260 })
; CHECK-NEXT: [[SIZES:%.*]] = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle [[H]], i32 undef)
; CHECK-NEXT: extractvalue %dx.types.Dimensions [[SIZES]], 0
define i32 @uniform(i32 %i) {
  %h = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 1, i32 4, i32 0, i32 %i, ptr @name)
  store target("dx.TypedBuffer", i32, 1, 0, 1) %h, ptr @kept
  %width = call i32 @llvm.dx.resource.getdimensions.x(target("dx.TypedBuffer", i32, 1, 0, 1) %h)
  ret i32 %width
}

; CHECK-LABEL: @non_uniform(
; CHECK-NEXT: %twice = mul i32 %i, 2
; CHECK-NEXT: [[REGISTER:%.*]] = add i32 %twice, 4
; CHECK-NEXT: @dx.op.createHandle{{.*}}, i32 [[REGISTER]], i1 true)
define void @non_uniform(i32 %i) {
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %i)
  %twice = mul i32 %marked, 2
  %h = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 1, i32 4, i32 0, i32 %twice, ptr @name)
  ret void
}
