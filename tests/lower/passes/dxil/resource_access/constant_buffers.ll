; RUN: opt -S -verify-each -dxil-resource-access %s | FileCheck %s

target triple = "dxil-pc-shadermodel6.6-compute"

%Constants = type <{ [64 x i32] }>

; CHECK-LABEL: @across_rows(
; CHECK-NEXT: [[FIRST:%.*]] = call { double, double } {{.*}}cbufferrow.2.{{.*}} %h, i32 1)
; CHECK-NEXT: extractvalue { double, double } [[FIRST]], 1
; CHECK-NEXT: [[SECOND:%.*]] = call { double, double } {{.*}} %h, i32 2)
; CHECK-NEXT: extractvalue { double, double } [[SECOND]], 0
define <2 x double> @across_rows(target("dx.CBuffer", %Constants) %h) {
  %base = call ptr addrspace(2) @llvm.dx.resource.getbasepointer(target("dx.CBuffer", %Constants) %h)
  %at = getelementptr i8, ptr addrspace(2) %base, i32 24
  %x = load <2 x double>, ptr addrspace(2) %at
  ret <2 x double> %x
}

; The bytes left over by two steps make up a further row.
; CHECK-LABEL: @indexed(
; CHECK-NEXT: [[ROWS:%.*]] = mul i32 %i, 2
; CHECK-NEXT: [[BASE:%.*]] = add i32 [[ROWS]], 1
; CHECK-NEXT: [[ROW:%.*]] = add i32 [[BASE]], 1
; CHECK-NEXT: %x.load = call {{.*}} %h, i32 [[ROW]])
; CHECK-NEXT: extractvalue { i32, i32, i32, i32 } %x.load, 1
define i32 @indexed(target("dx.CBuffer", %Constants) %h, i32 %i) {
  %member = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %Constants) %h, i32 24)
  %element = getelementptr [32 x i8], ptr addrspace(2) %member, i32 %i
  %field = getelementptr i8, ptr addrspace(2) %element, i32 12
  %x = load i32, ptr addrspace(2) %field
  ret i32 %x
}

; CHECK-LABEL: @varying_slot(
; CHECK-NEXT: [[BYTES:%.*]] = mul i32 %i, 8
; CHECK-NEXT: [[ROW:%.*]] = lshr i32 [[BYTES]], 4
; CHECK-NEXT: %x.load = call {{.*}} %h, i32 [[ROW]])
; CHECK-NEXT: [[WITHIN:%.*]] = and i32 [[BYTES]], 15
; CHECK-NEXT: [[LOW:%.*]] = extractvalue { i64, i64 } %x.load, 0
; CHECK-NEXT: [[IS_HIGH:%.*]] = icmp eq i32 [[WITHIN]], 8
; CHECK-NEXT: [[HIGH:%.*]] = extractvalue { i64, i64 } %x.load, 1
; CHECK-NEXT: select i1 [[IS_HIGH]], i64 [[HIGH]], i64 [[LOW]]
define i64 @varying_slot(target("dx.CBuffer", %Constants) %h, i32 %i) {
  %base = call ptr addrspace(2) @llvm.dx.resource.getbasepointer(target("dx.CBuffer", %Constants) %h)
  %at = getelementptr i64, ptr addrspace(2) %base, i32 %i
  %x = load i64, ptr addrspace(2) %at
  ret i64 %x
}
