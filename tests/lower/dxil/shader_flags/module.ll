; The flags that come from the triple, the validator version, module flags and the UAVs.
; RUN: sed s/MINOR/5/ %s | opt --llvm=21.1 -disable-output -passes=print-dx-shader-flags -mtriple=dxil--shadermodel6.7-library 2>&1 | FileCheck %s -DBINDS=200810011 -DPLAIN=200810001
; RUN: sed s/MINOR/6/ %s | opt --llvm=21.1 -disable-output -passes=print-dx-shader-flags -mtriple=dxil--shadermodel6.1-pixel 2>&1 | FileCheck %s -DBINDS=00008011 -DPLAIN=00008001
; RUN: sed s/MINOR/8/ %s | opt --llvm=23.0 -disable-output -passes=print-dx-shader-flags -mtriple=dxil--shadermodel6.7-library 2>&1 | FileCheck %s -DBINDS=200808010 -DPLAIN=00808000
; RUN: sed s/MINOR/8/ %s | opt --llvm=23.0 -disable-output -passes=print-dx-shader-flags -mtriple=dxil--shadermodel6.6-vertex 2>&1 | FileCheck %s -DBINDS=00818010 -DPLAIN=00818000

; CHECK: Shader Flags Value: 0x[[BINDS]]{{$}}
; CHECK: Function binds : 0x[[BINDS]]{{$}}
; CHECK: Function plain : 0x[[PLAIN]]{{$}}

define void @binds() noinline optnone "hlsl.shader"="pixel" {
  %one = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %rest = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 -1, i32 0, ptr null)
  ret void
}

define void @plain() {
  ret void
}

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!0 = !{i32 1, !"dx.nativelowprec", i32 1}
!1 = !{i32 1, i32 MINOR}
