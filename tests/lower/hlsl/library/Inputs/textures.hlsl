// Each texel holds its own column, row, depth or layer, and its mip or sample. An axis has 4 texels,
// an array 3 layers, and a texture 3 mips or 4 samples.

#define THREADS 4
#include "../../run/Inputs/expect.h"

SamplerState Point : register(s0);
SamplerState Linear : register(s1);
SamplerState Wrap : register(s2);
SamplerComparisonState Less : register(s3);

Texture1D Line;
Texture1DArray Lines;
Texture2DArray Planes;
Texture3D Volume;
TextureCube Cube;
TextureCubeArray Cubes;
Texture2DMS<float4> Samples;
Texture2DMSArray<float4, 4> SampleLayers;
RWTexture1D<float4> OutLine;
RWTexture1DArray<float4> OutLines;
RWTexture2DArray<float4> OutPlanes;
RWTexture3D<float4> OutVolume;
RWTexture2DMSArray<float4> OutSamples;

float2 inQuad() { return float2(thread & 1, thread >> 1); }

void loads() {
  EXPECT(Line.Load(int2(0, 1), 1), float4(1, 0, 0, 1));
  EXPECT(Line.mips[2][0] + Line[3], float4(3, 0, 0, 2));
  EXPECT(Lines.Load(int3(2, 1, 0), -1), float4(1, 1, 0, 0));
  EXPECT(Lines.mips[2][uint2(0, 2)], float4(0, 2, 0, 2));
  EXPECT(Planes.Load(int4(0, 1, 2, 1), int2(1, -1)), float4(1, 0, 2, 1));
  EXPECT(Planes[uint3(3, 2, 1)] + Planes.mips[1][uint3(0, 1, 1)], float4(3, 3, 2, 1));
  EXPECT(Volume.Load(int4(1, 1, 1, 0), int3(2, 1, -1)), float4(3, 2, 0, 0));
  EXPECT(Volume.mips[1][uint3(1, 0, 1)], float4(1, 0, 1, 1));
  EXPECT(Volume.mips[1][uint3(1, 0, 2)], 0);
  EXPECT(Samples.Load(int2(1, 2), 3, int2(1, 0)), float4(2, 2, 0, 3));
  EXPECT(SampleLayers.sample[2][uint3(3, 0, 1)] + SampleLayers[uint3(0, 1, 1)], float4(3, 1, 2, 2));
}

void stores() {
  OutLine[thread].y = 9;
  EXPECT(OutLine.Load(thread), float4(thread, 9, 0, 0));
  OutLines[uint2(thread, 2)].zw += float2(5, 6);
  EXPECT(OutLines.Load(int2(thread, 2)), float4(thread, 2, 5, 6));
  OutPlanes[uint3(1, thread, 2)] *= 2;
  EXPECT(OutPlanes.Load(int3(1, thread, 2)), float4(2, 2 * thread, 4, 0));
  OutVolume[uint3(1, 2, thread)][thread] = 7;
  EXPECT(OutVolume[uint3(1, 2, thread)].zw, float2(thread == 2 ? 7 : thread, thread == 3 ? 7 : 0));
  OutSamples.sample[thread][uint3(1, 2, 2)].x = 8;
  EXPECT(OutSamples.Load(int3(1, 2, 2), thread), float4(8, 2, 2, thread));
}

void samples() {
  EXPECT(Line.SampleLevel(Linear, 0.5, 0, 1), float4(2.5, 0, 0, 0));
  EXPECT(Line.SampleLevel(Wrap, 1.375, 0), float4(1, 0, 0, 0));
  EXPECT(Line.SampleGrad(Point, 0.75, 0.5, 0), float4(1, 0, 0, 1));
  EXPECT(Lines.SampleLevel(Linear, float2(0.25, 0.5), 0), float4(0.5, 0, 0, 0));
  EXPECT(Lines.SampleLevel(Linear, float2(0.5, 1.5), 0.5), float4(1, 2, 0, 0.5));
  EXPECT(Lines.SampleCmpLevelZero(Less, float2(0.5, 1), 1.5), 0.5);
  EXPECT(Planes.SampleLevel(Linear, float3(0.5, 0.25, 9), 0, int2(-1, 1)), float4(0.5, 1.5, 2, 0));
  EXPECT(Planes.SampleBias(Point, float3(inQuad() / 4, 1), 1), float4(0, 0, 1, 1));
  EXPECT(Planes.Sample(Point, float3(inQuad() / 4, 1), 0, 2), float4(0, 0, 1, 2));
  EXPECT(Planes.SampleCmpLevel(Less, float3(0.5, 0.5, 1), 0.5, 1), 0.5);
  EXPECT(Planes.SampleCmpGrad(Less, float3(0.875, 0, 1), 2, float2(0.25, 0), 0, 0, 1), 0);
  EXPECT(Planes.SampleCmpBias(Less, float3(0.875 + inQuad() / 4, 1), 0.5, 2), 0);
  EXPECT(Volume.SampleLevel(Linear, float3(0.25, 0.5, 0.75), 0), float4(0.5, 1.5, 2.5, 0));
  EXPECT(Volume.SampleLevel(Wrap, 0.125, 0, int3(1, 2, -1)), float4(1, 2, 3, 0));
  EXPECT(Volume.SampleGrad(Point, 0.75, float3(0, 0, 0.5), 0), float4(1, 1, 1, 1));
  EXPECT(Planes.GatherGreen(Point, float3(0.5, 0.5, 1), int2(0, 1)), float4(3, 3, 2, 2));
  EXPECT(Planes.GatherBlue(Point, float3(0.5, 0.5, 2)), 2);
  EXPECT(Planes.GatherCmpGreen(Less, float3(0.5, 0.5, 1), 1.5), float4(1, 1, 0, 0));
  EXPECT(Lines.CalculateLevelOfDetail(Linear, inQuad().x / 2), 1);
  EXPECT(Planes.CalculateLevelOfDetailUnclamped(Linear, inQuad() * 2), 3);
  EXPECT(Volume.CalculateLevelOfDetail(Linear, float3(0, 0, inQuad().y)), 2);
}

void cubes() {
  EXPECT(Cube.SampleLevel(Point, float3(4, 3, 1), 0), float4(1, 0, 0, 0));
  EXPECT(Cube.SampleLevel(Point, float3(-4, 3, 1), 0), float4(2, 0, 1, 0));
  EXPECT(Cube.SampleLevel(Point, float3(3, 4, -1), 0), float4(3, 1, 2, 0));
  EXPECT(Cube.SampleLevel(Point, float3(3, -4, -1), 0), float4(3, 2, 3, 0));
  EXPECT(Cube.SampleLevel(Point, float3(1, -3, 4), 0), float4(2, 3, 4, 0));
  EXPECT(Cube.SampleLevel(Point, float3(1, -3, -4), 1), float4(0, 1, 5, 1));
  // On the edge of +x and +z, half of each: the first column of the one and the last of the other.
  EXPECT(Cube.SampleLevel(Linear, float3(1, 0, 1), 0), float4(1.5, 1.5, 2, 0));
  EXPECT(Cube.GatherBlue(Point, float3(1, 0, 1)), float4(4, 0, 0, 4));
  EXPECT(Cube.SampleCmpLevelZero(Less, float3(0, 0, 1), 1.5), 0.5);
  EXPECT(Cube.SampleGrad(Point, float3(0, 0, 2), float3(2, 0, 0), 0), float4(1, 1, 4, 1));
  EXPECT(Cubes.SampleLevel(Linear, float4(0, 2, 0, 2), 0), float4(1.5, 1.5, 14, 0));
  EXPECT(Cubes.CalculateLevelOfDetail(Linear, float3(inQuad() * 2 - 1, 2)), 1);
}

void sizes() {
  uint4 n;
  Line.GetDimensions(1, n.x, n.y);
  EXPECT(n.xy, uint2(2, 3));
  Lines.GetDimensions(2, n.x, n.y, n.z);
  EXPECT(n.xyz, uint3(1, 3, 3));
  Planes.GetDimensions(1, n.x, n.y, n.z, n.w);
  EXPECT(n, uint4(2, 2, 3, 3));
  Volume.GetDimensions(1, n.x, n.y, n.z, n.w);
  EXPECT(n, uint4(2, 2, 2, 3));
  Cube.GetDimensions(1, n.x, n.y, n.z);
  EXPECT(n.xyz, uint3(2, 2, 3));
  Cubes.GetDimensions(n.x, n.y, n.z);
  EXPECT(n.xyz, uint3(4, 4, 3));
  Samples.GetDimensions(n.x, n.y, n.z);
  EXPECT(n.xyz, 4);
  OutSamples.GetDimensions(n.x, n.y, n.z, n.w);
  EXPECT(n, uint4(4, 4, 3, 4));
  OutLines.GetDimensions(n.x, n.y);
  EXPECT(n.xy, uint2(4, 3));
}

void test() {
  loads();
  stores();
  samples();
  cubes();
  sizes();
}
