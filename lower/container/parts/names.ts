// Direct3D's names for the codes in a container.
// deno-fmt-ignore-file

/** The bits of the `SFI0` part. */
export const FEATURE_NAMES: readonly string[] = [
  "Doubles", "ComputeShadersPlusRawAndStructuredBuffers", "UAVsAtEveryStage", "Max64UAVs",
  "MinimumPrecision", "DX11_1_DoubleExtensions", "DX11_1_ShaderExtensions",
  "LEVEL9ComparisonFiltering", "TiledResources", "StencilRef", "InnerCoverage",
  "TypedUAVLoadAdditionalFormats", "ROVs", "ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer",
  "WaveOps", "Int64Ops", "ViewID", "Barycentrics", "NativeLowPrecision", "ShadingRate",
  "Raytracing_Tier_1_1", "SamplerFeedback", "AtomicInt64OnTypedResource",
  "AtomicInt64OnGroupShared", "DerivativesInMeshAndAmpShaders", "ResourceDescriptorHeapIndexing",
  "SamplerDescriptorHeapIndexing", "RESERVED", "AtomicInt64OnHeapResource", "AdvancedTextureOps",
  "WriteableMSAATextures", "SampleCmpWithGradientOrBias", "ExtendedCommandInfo", "NextUnusedBit",
];

/** What an element of the pipeline state stands for. */
export const SEMANTIC_KINDS: readonly string[] = [
  "Arbitrary", "VertexID", "InstanceID", "Position", "RenderTargetArrayIndex", "ViewPortArrayIndex",
  "ClipDistance", "CullDistance", "OutputControlPointID", "DomainLocation", "PrimitiveID",
  "GSInstanceID", "SampleIndex", "IsFrontFace", "Coverage", "InnerCoverage", "Target", "Depth",
  "DepthLessEqual", "DepthGreaterEqual", "StencilRef", "DispatchThreadID", "GroupID", "GroupIndex",
  "GroupThreadID", "TessFactor", "InsideTessFactor", "ViewID", "Barycentrics", "ShadingRate",
  "CullPrimitive",
];

/** What a parameter of a signature stands for. */
export const SYSTEM_VALUES: Readonly<Record<number, string>> = {
  0: "Undefined", 1: "Position", 2: "ClipDistance", 3: "CullDistance", 4: "RenderTargetArrayIndex",
  5: "ViewPortArrayIndex", 6: "VertexID", 7: "PrimitiveID", 8: "InstanceID", 9: "IsFrontFace",
  10: "SampleIndex", 11: "FinalQuadEdgeTessfactor", 12: "FinalQuadInsideTessfactor",
  13: "FinalTriEdgeTessfactor", 14: "FinalTriInsideTessfactor", 15: "FinalLineDetailTessfactor",
  16: "FinalLineDensityTessfactor", 23: "Barycentrics", 24: "ShadingRate", 25: "CullPrimitive",
  64: "Target", 65: "Depth", 66: "Coverage", 67: "DepthGE", 68: "DepthLE", 69: "StencilRef",
  70: "InnerCoverage",
};

/** The type of an element or a parameter. */
export const COMPONENT_TYPES: readonly string[] = [
  "Unknown", "UInt32", "SInt32", "Float32", "UInt16", "SInt16", "Float16", "UInt64", "SInt64",
  "Float64",
];

/** The least precision of a parameter. */
export const PRECISIONS: Readonly<Record<number, string>> = {
  0: "Default", 1: "Float16", 2: "Float2_8", 3: "Reserved", 4: "SInt16", 5: "UInt16", 0xF0: "Any16",
  0xF1: "Any10",
};

/** How an element is interpolated. */
export const INTERPOLATIONS: readonly string[] = [
  "Undefined", "Constant", "Linear", "LinearCentroid", "LinearNoperspective",
  "LinearNoperspectiveCentroid", "LinearSample", "LinearNoperspectiveSample", "Invalid",
];
