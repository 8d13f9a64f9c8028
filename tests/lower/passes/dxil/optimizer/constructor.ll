; RUN: opt -S -passes=lowlit-rebind-globals,globaldce %s | FileCheck %s --implicit-check-not=@out
; CHECK-NOT: global_ctors
; CHECK: define target("dx.RawBuffer", i8, 1, 0) @exported()
; CHECK-NEXT: @llvm.dx.resource.handlefrombinding{{.*}}(i32 0, i32 3, i32 1, i32 0, ptr null)
@out = internal global target("dx.RawBuffer", i8, 1, 0) poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @bind, ptr null }]

define internal void @bind() {
  %made = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  store target("dx.RawBuffer", i8, 1, 0) %made, ptr @out
  ret void
}

define target("dx.RawBuffer", i8, 1, 0) @exported() {
  %handle = load target("dx.RawBuffer", i8, 1, 0), ptr @out
  ret target("dx.RawBuffer", i8, 1, 0) %handle
}
