// RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.3-library -emit-llvm -disable-llvm-passes -o - %s | llvm-cxxfilt | FileCheck %s

namespace scene {
cbuffer Camera { float weights[3]; float2x2 turn; }
}
// CHECK: %"scene::__cblayout_Camera" = type
// CHECK: %"class.hlsl::Texture2D" = type { target({{.*}}), %"struct.hlsl::Texture2D<>::mips_type" }
Texture2D Picture;
RWBuffer<float> Grid[4][2] : register(u3);

float3 spread(float x) { return x.xxx; }
// CHECK-LABEL: @spread(float)
// CHECK: %cast.splat = insertelement <1 x float> poison
// CHECK-NEXT: shufflevector <1 x float> %cast.splat, <1 x float> poison, <3 x i32> zeroinitializer

float constants() { return scene::weights[2] + scene::turn[1][0]; }
// CHECK-LABEL: @constants()
// CHECK: load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @scene::weights, i32 32), align 16
// CHECK: load <4 x float>, ptr %matrix.buf.copy

void row(uint i) { RWBuffer<float> pair[2] = Grid[i]; }
// CHECK-LABEL: @row(unsigned int)
// CHECK: %[[FIRST:.*]] = mul i32 %{{.*}}, 2
// CHECK: __createFromBinding{{.*}} i32 noundef 8, i32 noundef %[[FIRST]], ptr noundef @Grid.str)
// CHECK: add i32 %[[FIRST]], 1
// CHECK: arrayinit.body:

void shared_array(groupshared int4 values[2]) {}
// CHECK: @shared_array(int vector[4] AS3 (&) [2])
