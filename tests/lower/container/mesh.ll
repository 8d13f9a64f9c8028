; Only a compute shader records its threads and lanes. A resource's symbol shows once it is made.
; RUN: llc --filetype=obj %s -o - | obj2yaml | FileCheck %s
; CHECK: MinimumWaveLaneCount: 0
; CHECK: MaximumWaveLaneCount: 4294967295
; CHECK: NumThreadsX: 0
; RUN: opt -disable-output -passes='print<dxil-resources>,dxil-translate-metadata,print<dxil-resources>' %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=SYMBOL
; SYMBOL:      Name: Out
; SYMBOL-NEXT: Binding:
; SYMBOL:      Name: Out
; SYMBOL-NEXT: Symbol: ptr @Out
target triple = "dxil-pc-shadermodel6.6-mesh"

@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="mesh" "hlsl.numthreads"="8,1,1" "hlsl.wavesize"="16,0,0" {
  %out = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  ret void
}
