; RUN: opt --llvm=21.1 -S -verify-each -dxil-forward-handle-accesses %s | FileCheck %s --check-prefixes=CHECK,DELETED
; RUN: opt --llvm=23.0 -S -verify-each -dxil-forward-handle-accesses %s | FileCheck %s --check-prefixes=CHECK,LEFT

target triple = "dxil-pc-shadermodel6.3-library"

@pair = internal global { target("dx.Sampler", 0), target("dx.Sampler", 0) } poison

declare void @use(target("dx.Sampler", 0))

; CHECK-LABEL: @each_field_has_its_own_handle(
; CHECK: later:
; CHECK-NEXT: @use({{.*}} %second)
; CHECK-NEXT: @use({{.*}} %first)
define void @each_field_has_its_own_handle() {
  %first = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %second = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.Sampler", 0) poison, ptr @pair
  store target("dx.Sampler", 0) %first, ptr @pair
  store target("dx.Sampler", 0) %second, ptr getelementptr (i8, ptr @pair, i32 4)
  br label %later
later:
  %b = load target("dx.Sampler", 0), ptr getelementptr (i8, ptr @pair, i32 4)
  call void @use(target("dx.Sampler", 0) %b)
  %a = load target("dx.Sampler", 0), ptr @pair
  call void @use(target("dx.Sampler", 0) %a)
  ret void
}

; CHECK-LABEL: @through_a_pointer_in_a_local(
; CHECK: @use({{.*}} %handle)
define void @through_a_pointer_in_a_local() {
  %this.addr = alloca ptr
  %handle = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.Sampler", 0) %handle, ptr getelementptr (i8, ptr @pair, i32 4)
  store ptr @pair, ptr %this.addr
  br label %later
later:
  %this = load ptr, ptr %this.addr
  %field = getelementptr i8, ptr %this, i32 4
  %loaded = load target("dx.Sampler", 0), ptr %field
  call void @use(target("dx.Sampler", 0) %loaded)
  ret void
}

; CHECK-LABEL: @copied_as_an_integer(
; LEFT: alloca
; DELETED-NOT: alloca
; CHECK-NOT: lifetime
; CHECK: @use({{.*}} %handle)
; CHECK-NEXT: ret void
define void @copied_as_an_integer() {
  %copy = alloca target("dx.Sampler", 0)
  %handle = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.Sampler", 0) %handle, ptr @pair
  call void @llvm.lifetime.start(ptr %copy)
  %bits = load i32, ptr @pair
  store i32 %bits, ptr %copy
  %loaded = load target("dx.Sampler", 0), ptr %copy
  call void @use(target("dx.Sampler", 0) %loaded)
  call void @llvm.lifetime.end(ptr %copy)
  ret void
}
