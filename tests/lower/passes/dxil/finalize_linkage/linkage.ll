; RUN: opt --llvm=21.1 -S -dxil-finalize-linkage %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,OLD --implicit-check-not=@uncalled
; RUN: opt --llvm=23.0 -S -dxil-finalize-linkage %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,NEW --implicit-check-not=@uncalled
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK: @secret = internal global
@secret = private global i32 0
; OLD: @unused = global
; NEW: @unused = internal global
@unused = global i32 0
; CHECK: @elsewhere = external global
@elsewhere = external global i32

; CHECK: declare hidden void @imported
declare hidden void @imported()

define hidden void @uncalled() {
  ret void
}

; CHECK: define internal void @helper
define hidden void @helper() {
  call void @imported()
  ret void
}

; CHECK: define hidden void @entry
define hidden void @entry() "hlsl.shader"="compute" {
  call void @helper()
  ret void
}

; CHECK: define void @exported
define void @exported() {
  ret void
}
