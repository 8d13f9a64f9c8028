; RUN: not opt --llvm=21.1 -disable-output -passes=print-dx-shader-flags %s 2>&1 | FileCheck %s --check-prefix=ATTRIBUTES
; RUN: opt --llvm=23.0 -disable-output -passes=print-dx-shader-flags %s 2>&1 | FileCheck %s --check-prefix=FLAGS

; ATTRIBUTES: in function second void (): Inconsistent optnone attribute
; FLAGS: Shader Flags Value: 0x00000101
; FLAGS: Disable shader optimizations
; FLAGS-NEXT: All resources bound

target triple = "dxil-pc-shadermodel6.6-library"

define void @first() "hlsl.shader"="pixel" {
  ret void
}

define void @second() noinline optnone "hlsl.shader"="pixel" {
  ret void
}

!llvm.module.flags = !{!0, !1}
!0 = !{i32 4, !"dx.disable_optimizations", i32 1}
!1 = !{i32 1, !"dx.allresourcesbound", i32 1}
