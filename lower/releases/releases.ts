// Where LLVM's releases give different output for the same input, a pass asks the release for a
// named behaviour and never compares versions. So the next release is one more record.

import type { ReleaseName } from "./names.ts";

/** How one LLVM release behaves. */
export interface Release {
  readonly name: ReleaseName;
  /** The layout that `llc` imposes, and that `opt` gives a DXIL module without one. */
  readonly dataLayout: string;
  /** What the `x` of `shadermodel6.x` stands for. */
  readonly latestShaderModelMinor: number;
  /** A decimal constant that its float type cannot hold exactly is rounded, and is no error. */
  readonly roundsDecimalFloats: boolean;
  /** The passes of `llc`, as `-passes=` spells them. */
  readonly pipeline: readonly string[];

  // Ops and resource access
  /** An op is an error in a shader stage that its row does not list. */
  readonly checksOpStages: boolean;
  /** Splitting a 64-bit buffer element into words indexes lanes with `i64`, and not `i32`. */
  readonly indexesWideBufferLanesWithI64: boolean;
  /** Dot2AddHalf needs shader model 6.4, and its function is named `dx.op.dot2AddHalf.f32`. */
  readonly overloadsDot2Add: boolean;
  /** Below shader model 6.9, a `half` is tested for NaN or infinity by its bits, not by an op. */
  readonly testsHalfClassesByBits: boolean;
  /** The offset operand of a byte-address buffer's load or store is `poison`, and may not be 0. */
  readonly byteBufferOffsetIsPoison: boolean;
  /** A phi or select of the handles of different resources is an error, and not a branch. */
  readonly rejectsChoiceOfResources: boolean;

  // Resources, metadata and shader flags
  /** `optnone` entries, not the module flag `dx.disable_optimizations`, disable optimizations. */
  readonly optNoneDisablesOptimizations: boolean;
  /** Vectors of doubles, 64-bit or 16-bit values set the same shader flags as their scalars. */
  readonly vectorsSetShaderFlags: boolean;
  /** Loading several lanes from a read-only typed buffer sets the typed UAV load flag. */
  readonly srvLoadsNeedUavFormats: boolean;
  /** Reading the status of a buffer load sets the tiled resources flag. */
  readonly loadStatusNeedsTiledResources: boolean;
  /** Metadata and the resource table give `u32` as the element of a 64-bit typed buffer. */
  readonly recordsWideElementsAsWords: boolean;
  /** The global that stands for an array of resources has an array type. */
  readonly resourceArraysHaveArrayType: boolean;
  /** What `print<dxil-resources>` calls the class of constant buffers. */
  readonly cbufferClassName: "CBuffer" | "CBV";
  /** The `hlsl.wavesize` attribute reaches the entry's metadata and the container. */
  readonly translatesWaveSize: boolean;
  /** Metadata translation drops the metadata that DXIL lacks, and keeps valid loop hints. */
  readonly translationCleansMetadata: boolean;
  /** Validation checks a root signature against the resources that the shader uses. */
  readonly validatesRootSignatureBindings: boolean;
  /** Cbuffer access makes `getpointer` calls, and leaves the row loads to resource access. */
  readonly cbufferAccessMakesPointers: boolean;

  // Scalarizing and legalizing
  /** The scalarizer hands on the lanes of every field of a struct result without a vector between. */
  readonly forwardsEveryFieldsLanes: boolean;
  /** Data scalarization turns constant addresses into instructions. */
  readonly unfoldsConstantAddresses: boolean;
  /** An access to the first element of an array goes through a `getelementptr` of zeros. */
  readonly indexesFirstElement: boolean;
  /** Finalize linkage makes unused external variables internal. */
  readonly internalizesUnusedVariables: boolean;

  // Prepare, root signatures and the container
  /** The highest version that a root signature may have. */
  readonly newestRootSignatureVersion: number;
  /** A descriptor table may not mix samplers with other ranges, nor overflow 32 bits. */
  readonly checksDescriptorTableLayout: boolean;
  /** A root descriptor of a version 1 signature must be marked volatile. */
  readonly checksVersion1DescriptorFlags: boolean;
  /** Root signature errors quote a float as a float, and do not cut it to an integer. */
  readonly quotesRootSignatureFloats: boolean;
  /** Dumps of a root signature show names in place of codes. */
  readonly namesRootSignatureCodes: boolean;
  /** A root signature with no static samplers stores where they would be, and not 0. */
  readonly storesEmptySamplerOffset: boolean;
  /** Prepare puts a cast before the pointer of each lifetime marker. */
  readonly castsLifetimePointers: boolean;
  /** Embedding the bitcode removes the lifetime markers from the module. */
  readonly embeddingDropsLifetimes: boolean;
}

const SCALAR_LAYOUT = "p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";

const LLVM_21_1: Release = {
  name: "21.1",
  dataLayout: `e-m:e-${SCALAR_LAYOUT}`,
  latestShaderModelMinor: 8,
  roundsDecimalFloats: false,
  pipeline: [
    "dxil-finalize-linkage",
    "dxil-resource-access",
    "dxil-intrinsic-expansion",
    "dxil-cbuffer-access<exact>",
    "dxil-data-scalarization",
    "scalarizer<load-store>",
    "dxil-flatten-arrays",
    "dxil-forward-handle-accesses",
    "dxil-legalize<exact>",
    "dxil-resource-implicit-binding",
    "dxil-translate-metadata",
    "dxil-post-optimization-validation",
    "dxil-op-lower",
    "dxil-prepare",
  ],
  checksOpStages: true,
  indexesWideBufferLanesWithI64: false,
  overloadsDot2Add: false,
  testsHalfClassesByBits: false,
  byteBufferOffsetIsPoison: false,
  rejectsChoiceOfResources: false,
  optNoneDisablesOptimizations: true,
  vectorsSetShaderFlags: false,
  srvLoadsNeedUavFormats: true,
  loadStatusNeedsTiledResources: false,
  recordsWideElementsAsWords: false,
  resourceArraysHaveArrayType: false,
  cbufferClassName: "CBuffer",
  translatesWaveSize: false,
  translationCleansMetadata: false,
  validatesRootSignatureBindings: false,
  cbufferAccessMakesPointers: false,
  forwardsEveryFieldsLanes: false,
  unfoldsConstantAddresses: false,
  indexesFirstElement: false,
  internalizesUnusedVariables: false,
  newestRootSignatureVersion: 2,
  checksDescriptorTableLayout: false,
  checksVersion1DescriptorFlags: false,
  quotesRootSignatureFloats: false,
  namesRootSignatureCodes: false,
  storesEmptySamplerOffset: false,
  castsLifetimePointers: true,
  embeddingDropsLifetimes: false,
};

const LLVM_23_0: Release = {
  name: "23.0",
  dataLayout: `e-m:e-ve-${SCALAR_LAYOUT}`,
  latestShaderModelMinor: 9,
  roundsDecimalFloats: true,
  pipeline: [
    "strip-convergence-intrinsics",
    "dxil-finalize-linkage",
    "globaldce",
    "dxil-mem-intrinsics<exact>",
    "dxil-cbuffer-access<exact>",
    "dxil-resource-access",
    "dxil-intrinsic-expansion",
    "dxil-data-scalarization",
    "scalarizer<load-store>",
    "dxil-flatten-arrays",
    "dxil-forward-handle-accesses",
    "dse",
    "dxil-legalize<exact>",
    "dxil-resource-implicit-binding",
    "dxil-translate-metadata",
    "dxil-post-optimization-validation",
    "dxil-op-lower",
    "dxil-prepare",
  ],
  checksOpStages: true,
  indexesWideBufferLanesWithI64: false,
  overloadsDot2Add: true,
  testsHalfClassesByBits: true,
  byteBufferOffsetIsPoison: true,
  rejectsChoiceOfResources: true,
  optNoneDisablesOptimizations: false,
  vectorsSetShaderFlags: true,
  srvLoadsNeedUavFormats: false,
  loadStatusNeedsTiledResources: true,
  recordsWideElementsAsWords: true,
  resourceArraysHaveArrayType: true,
  cbufferClassName: "CBV",
  translatesWaveSize: true,
  translationCleansMetadata: true,
  validatesRootSignatureBindings: true,
  cbufferAccessMakesPointers: true,
  forwardsEveryFieldsLanes: true,
  unfoldsConstantAddresses: true,
  indexesFirstElement: true,
  internalizesUnusedVariables: true,
  newestRootSignatureVersion: 3,
  checksDescriptorTableLayout: true,
  checksVersion1DescriptorFlags: true,
  quotesRootSignatureFloats: true,
  namesRootSignatureCodes: true,
  storesEmptySamplerOffset: true,
  castsLifetimePointers: false,
  embeddingDropsLifetimes: true,
};

// The older ones are known only from the tests of single patches. In all else they are 21.1.
const LLVM_21_0: Release = { ...LLVM_21_1, name: "21.0", indexesWideBufferLanesWithI64: true };
const LLVM_20_0: Release = { ...LLVM_21_0, name: "20.0" };
const LLVM_15_0: Release = { ...LLVM_20_0, name: "15.0", checksOpStages: false };

export const RELEASES: Readonly<Record<ReleaseName, Release>> = {
  "15.0": LLVM_15_0,
  "20.0": LLVM_20_0,
  "21.0": LLVM_21_0,
  "21.1": LLVM_21_1,
  "23.0": LLVM_23_0,
};
