; RUN: opt -S -verify-each -dxil-resource-access %s \
; RUN:   | FileCheck %s --implicit-check-not='phi ptr' --implicit-check-not='phi target'

target triple = "dxil-pc-shadermodel6.6-compute"

%Item = type { [8 x i32] }
%Constants = type <{ i32, i32 }>

@constants = global target("dx.CBuffer", %Constants) poison

; CHECK-LABEL: @pointer_that_walks(
; CHECK:      loop:
; CHECK-NEXT: [[ELEMENT:%.*]] = phi i32 [ %i, %entry ], [ [[ELEMENT]], %loop ]
; CHECK-NEXT: [[OFFSET:%.*]] = phi i32 [ 0, %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK-NEXT: store.rawbuffer.{{.*}} %h, i32 [[ELEMENT]], i32 [[OFFSET]], i32 0)
; CHECK-NEXT: [[NEXT]] = add i32 4, [[OFFSET]]
define void @pointer_that_walks(target("dx.RawBuffer", %Item, 1, 0) %h, i32 %i, i1 %again) {
entry:
  %start = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Item, 1, 0) %h, i32 %i)
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  store i32 0, ptr %p
  %next = getelementptr i32, ptr %p, i32 1
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @members_of_one_array(
; CHECK-NEXT: [[MEMBER:%.*]] = select i1 %c, i32 1, i32 3
; CHECK-NEXT: [[H:%.*]] = call {{.*}}handlefrombinding{{.*}}(i32 0, i32 8, i32 4, i32 [[MEMBER]], i1 true, ptr null)
; CHECK-NEXT: updatecounter.{{.*}} [[H]], i8 1)
define i32 @members_of_one_array(i1 %c) {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 8, i32 4, i32 1, i1 false, ptr null)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 8, i32 4, i32 3, i1 false, ptr null)
  %h = select i1 %c, target("dx.RawBuffer", i32, 1, 0) %a, target("dx.RawBuffer", i32, 1, 0) %b
  %count = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %h, i8 1)
  ret i32 %count
}

; CHECK-LABEL: @two_resources(
; CHECK-NEXT: entry:
; CHECK-NEXT: [[ELEMENT:%.*]] = select i1 %c, i32 5, i32 6
; CHECK-NEXT: [[WHICH:%.*]] = select i1 %c, i32 0, i32 1
; CHECK-NEXT: switch i32 [[WHICH]], label %[[RAW:.*]] [
; CHECK-NEXT:   i32 1, label %[[TYPED:.*]]
; CHECK:      [[RAW]]:
; CHECK-NEXT: [[A:%.*]] = call {{.*}}(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
; CHECK-NEXT: load.rawbuffer.{{.*}} [[A]], i32 [[ELEMENT]], i32 0)
; CHECK-NEXT: [[X:%.*]] = extractvalue
; CHECK:      [[TYPED]]:
; CHECK-NEXT: [[B:%.*]] = call {{.*}}(i32 0, i32 1, i32 1, i32 0, i1 false, ptr null)
; CHECK-NEXT: load.typedbuffer.{{.*}} [[B]], i32 [[ELEMENT]])
; CHECK-NEXT: [[Y:%.*]] = extractvalue
; CHECK:      resource.end:
; CHECK-NEXT: [[LOADED:%.*]] = phi i32 [ [[X]], %[[RAW]] ], [ [[Y]], %[[TYPED]] ]
; CHECK:      phi i32 [ [[LOADED]], %resource.end ]
define i32 @two_resources(i1 %c) {
entry:
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  %b = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, i1 false, ptr null)
  %in_a = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 5)
  %in_b = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", i32, 1, 0, 1) %b, i32 6)
  %p = select i1 %c, ptr %in_a, ptr %in_b
  %x = load i32, ptr %p
  br label %done
done:
  %result = phi i32 [ %x, %entry ]
  ret i32 %result
}

; CHECK-LABEL: @two_constants(
; CHECK-NEXT: [[AT:%.*]] = select i1 %c, i32 0, i32 4
; CHECK-NEXT: [[H:%.*]] = load {{.*}}, ptr @constants
; CHECK-NEXT: [[ROW:%.*]] = lshr i32 [[AT]], 4
; CHECK-NEXT: cbufferrow.4.{{.*}} [[H]], i32 [[ROW]])
define i32 @two_constants(i1 %c) {
  %a = load target("dx.CBuffer", %Constants), ptr @constants
  %first = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %Constants) %a, i32 0)
  %b = load target("dx.CBuffer", %Constants), ptr @constants
  %second = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %Constants) %b, i32 4)
  %p = select i1 %c, ptr addrspace(2) %first, ptr addrspace(2) %second
  %x = load i32, ptr addrspace(2) %p
  ret i32 %x
}
