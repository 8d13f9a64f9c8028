; A cbuffer that spells out its padding gives pointers, or rows where resource access ran earlier.
; RUN: opt --llvm=23.0 -S -verify-each -dxil-cbuffer-access %s | FileCheck %s --check-prefixes=CHECK,POINTERS
; RUN: opt --llvm=21.1 -S -verify-each -dxil-cbuffer-access %s | FileCheck %s --check-prefixes=CHECK,ROWS

target triple = "dxil-pc-shadermodel6.3-library"

%List = type <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>
%Fields = type <{ i32, i32, target("dx.Padding", 8), %List }>

; CHECK-NOT: addrspace(2) global
; CHECK: @llvm.compiler.used = appending global [1 x ptr] [ptr @other]
@cb = global target("dx.CBuffer", %Fields) poison
@second = external addrspace(2) global i32
@list = external addrspace(2) global %List
@other = global i32 0
@llvm.compiler.used = appending global [2 x ptr] [ptr @cb, ptr @other], section "llvm.metadata"

; CHECK-LABEL: @after_a_deleted_member(
; POINTERS: getpointer{{.*}} %cb, i32 4)
; ROWS: cbufferrow.4{{.*}} %cb, i32 0)
; ROWS-NEXT: extractvalue {{.*}}, 1
define i32 @after_a_deleted_member() {
  %v = load i32, ptr addrspace(2) @second
  ret i32 %v
}

; CHECK-LABEL: @constant_address(
; POINTERS: [[LIST:%.*]] = {{.*}}getpointer{{.*}} %cb, i32 16)
; POINTERS-NEXT: [[LAST:%.*]] = getelementptr inbounds i8, ptr addrspace(2) [[LIST]], i32 32
; POINTERS-COUNT-2: load float, ptr addrspace(2) [[LAST]]
; ROWS-COUNT-2: cbufferrow.4{{.*}}, i32 3)
define float @constant_address() {
  %a = load float, ptr addrspace(2) getelementptr inbounds (i8, ptr addrspace(2) @list, i32 32)
  %b = load float, ptr addrspace(2) getelementptr inbounds (i8, ptr addrspace(2) @list, i32 32)
  %sum = fadd float %a, %b
  ret float %sum
}

; CHECK-LABEL: @chosen_element(
; POINTERS: getpointer{{.*}} %cb, i32 16)
; ROWS: [[ROW:%.*]] = add i32 %i, 1
; ROWS-NEXT: cbufferrow.4{{.*}} %cb, i32 [[ROW]])
define float @chosen_element(i32 %i) {
  %at = getelementptr [16 x i8], ptr addrspace(2) @list, i32 %i
  %v = load float, ptr addrspace(2) %at
  ret float %v
}

!hlsl.cbs = !{!0, !1}
!0 = !{ptr @cb, null, ptr addrspace(2) @second, ptr addrspace(2) @list}
!1 = !{null, null}
