; RUN: not llc --llvm=21.1 %s -o /dev/null 2>&1 | FileCheck %s

target triple = "dxil-pc-shadermodel6.3-library"

@one = internal global target("dx.Sampler", 0) poison
@two = internal global target("dx.Sampler", 0) poison

declare void @change(ptr)

; CHECK: error: Load of "one" is not a global resource handle
define void @never_stored() "hlsl.export" {
; CHECK-NEXT: .ll:[[#@LINE+1]]:3: in function never_stored: this reads a global in which the function never stores a handle
  %loaded = load target("dx.Sampler", 0), ptr @one
  ret void
}

; CHECK-NEXT: error: Handle at "other" overwrites handle at "a"
define void @overwritten_by_a_copy() "hlsl.export" {
  %a = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  store target("dx.Sampler", 0) %a, ptr @one
  store target("dx.Sampler", 0) %b, ptr @two
  %other = load target("dx.Sampler", 0), ptr @two
  store target("dx.Sampler", 0) %other, ptr @one
  ret void
}

; CHECK-NEXT: error: Load at "loaded" is not dominated by handle creation at "a"
define void @stored_on_one_path(i1 %c) "hlsl.export" {
  br i1 %c, label %bind, label %join
bind:
  %a = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.Sampler", 0) %a, ptr @one
  br label %join
join:
  %loaded = load target("dx.Sampler", 0), ptr @one
  ret void
}

; CHECK-NEXT: error: Load of "copy" is not a global resource handle
define void @copy_may_have_changed() "hlsl.export" {
  %copy = alloca target("dx.Sampler", 0)
  %a = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.Sampler", 0) %a, ptr @one
  %bits = load i32, ptr @one
  store i32 %bits, ptr %copy
  call void @change(ptr %copy)
  %loaded = load target("dx.Sampler", 0), ptr %copy
  ret void
}
