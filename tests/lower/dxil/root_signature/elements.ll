; RUN: opt --llvm=21.1 -passes='print<dxil-root-signature>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s -DCONSTANTS=1 -DUAV=4 -DTABLE=0 -DPIXEL=5 -DRANGE=2
; RUN: opt --llvm=23.0 -passes='print<dxil-root-signature>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s -DCONSTANTS=Constants32Bit -DUAV=UAV -DTABLE=DescriptorTable -DPIXEL=Pixel -DRANGE=CBV
; RUN: llc --llvm=21.1 --filetype=obj %s -o - | obj2yaml --llvm=21.1 \
; RUN:   | FileCheck %s --check-prefix=PART -DFILTER=213 -DBORDER=2 -DRANGE=2
; RUN: llc --llvm=23.0 --filetype=obj %s -o - | obj2yaml --llvm=23.0 \
; RUN:   | FileCheck %s --check-prefix=PART -DFILTER=ComparisonAnisotropic -DBORDER=OpaqueWhite -DRANGE=CBuffer

; CHECK:      Definition for 'main':
; CHECK-NEXT: Flags: 0x000c00
; CHECK-NEXT: Version: 2
; CHECK-NEXT: RootParametersOffset: 24
; CHECK-NEXT: NumParameters: 3
; CHECK-NEXT: - Parameter Type: [[CONSTANTS]]
; CHECK-NEXT:   Shader Visibility: [[PIXEL]]
; CHECK-NEXT:   Register Space: 2
; CHECK-NEXT:   Shader Register: 1
; CHECK-NEXT:   Num 32 Bit Values: 3
; CHECK-NEXT: - Parameter Type: [[UAV]]
; CHECK:        Flags: 8
; CHECK-NEXT: - Parameter Type: [[TABLE]]
; CHECK:        NumRanges: 1
; CHECK-NEXT:   - Range Type: [[RANGE]]
; CHECK-NEXT:     Register Space: 8
; CHECK-NEXT:     Base Shader Register: 7
; CHECK-NEXT:     Num Descriptors: 6
; CHECK-NEXT:     Offset In Descriptors From Table Start: 9
; CHECK-NEXT:     Flags: 65538
; CHECK-NEXT: NumStaticSamplers: 1
; CHECK-NEXT: StaticSamplersOffset: 116

; PART:      - Name: RTS0
; PART-NEXT:   Size: 168
; PART:          StaticSamplersOffset: 116
; PART:          Num32BitValues: 3
; PART:          Descriptor:
; PART-NEXT:       RegisterSpace: 5
; PART-NEXT:       ShaderRegister: 4
; PART-NEXT:       DATA_STATIC: true
; PART:          RangesOffset: 92
; PART:          - RangeType: [[RANGE]]
; PART:            OffsetInDescriptorsFromTableStart: 9
; PART-NEXT:       DATA_VOLATILE: true
; PART-NEXT:       DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS: true
; PART-NEXT:     Samplers:
; PART-NEXT:     - Filter: [[FILTER]]
; PART:            MipLODBias: -1.5
; PART:            BorderColor: [[BORDER]]
; PART-NEXT:       MinLOD: 0
; PART-NEXT:       MaxLOD: 3.40282e+38
; PART-NEXT:       ShaderRegister: 10
; PART-NEXT:       RegisterSpace: 11
; PART:          CBVSRVUAVHeapDirectlyIndexed: true
; PART-NEXT:     SamplerHeapDirectlyIndexed: true

target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  ret void
}

!dx.rootsignatures = !{!0}
!0 = !{ptr @main, !{!1, !2, !3, !4, !5}, i32 2}
!1 = !{!"RootFlags", i32 3072}
!2 = !{!"RootConstants", i32 5, i32 1, i32 2, i32 3}
!3 = !{!"RootUAV", i32 0, i32 4, i32 5, i32 8}
!4 = !{!"DescriptorTable", i32 0, !{!"CBV", i32 6, i32 7, i32 8, i32 9, i32 65538}}
!5 = !{!"StaticSampler", i32 213, i32 1, i32 2, i32 3, float -1.5, i32 16, i32 4, i32 2, float 0.0, float 0x47EFFFFFE0000000, i32 10, i32 11, i32 0}
