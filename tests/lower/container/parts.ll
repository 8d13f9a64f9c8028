; RUN: llc --llvm=21.1 --filetype=obj %s -o - | obj2yaml | FileCheck %s -DLEAST=0 -DMOST=4294967295
; RUN: llc --llvm=23.0 --filetype=obj %s -o - | obj2yaml | FileCheck %s -DLEAST=16 -DMOST=64

; CHECK:      PartCount: 6
; CHECK:      - Name: DXIL
; CHECK-NEXT:   Size: [[#SIZE:]]
; CHECK-NEXT:   Program:
; CHECK-NEXT:     MajorVersion: 6
; CHECK-NEXT:     MinorVersion: 8
; CHECK-NEXT:     ShaderKind: 5
; CHECK-NEXT:     Size: [[#div(SIZE, 4)]]
; CHECK-NEXT:     DXILMajorVersion: 1
; CHECK-NEXT:     DXILMinorVersion: 8
; CHECK-NEXT:     DXILSize: [[#SIZE - 24]]
; CHECK-NEXT:     DXIL: [ 0x42, 0x43, 0xC0, 0xDE,
; CHECK:      - Name: SFI0
; CHECK:          Max64UAVs: true
; CHECK:      - Name: HASH
; CHECK:          IncludesSource: false
; CHECK:      - Name: ISG1
; CHECK:      - Name: OSG1
; CHECK:      - Name: PSV0
; CHECK:          MinimumWaveLaneCount: [[LEAST]]
; CHECK-NEXT:     MaximumWaveLaneCount: [[MOST]]
; CHECK:          NumThreadsX: 4
; CHECK-NEXT:     NumThreadsY: 3
; CHECK-NEXT:     NumThreadsZ: 2
; CHECK-NEXT:     EntryName: simulate

; The resources are still known after their calls were lowered, and go in the runtime's order.
; CHECK:          - Type: CBV
; CHECK-NEXT:       Space: 3
; CHECK:          - Type: SRVRaw
; CHECK-NEXT:       Space: 2
; CHECK-NEXT:       LowerBound: 5
; CHECK-NEXT:       UpperBound: 7
; CHECK-NEXT:       Kind: RawBuffer
; CHECK:          - Type: UAVStructuredWithCounter
; CHECK:          - Type: UAVTyped
; CHECK-NEXT:       Space: 1
; CHECK-NEXT:       LowerBound: 10
; CHECK-NEXT:       UpperBound: 4294967295

target triple = "dxil-pc-shadermodel6.8-compute"

define void @simulate() "hlsl.shader"="compute" "hlsl.numthreads"="4,3,2" "hlsl.wavesize"="16,64,0" {
  %counted = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %unbounded = call target("dx.TypedBuffer", float, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 10, i32 -1, i32 0, ptr null)
  %bytes = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 2, i32 5, i32 3, i32 0, ptr null)
  %constants = call target("dx.CBuffer", target("dx.Layout", { float }, 4, 0)) @llvm.dx.resource.handlefrombinding(i32 3, i32 0, i32 1, i32 0, ptr null)
  %index = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %counted, i8 1)
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
