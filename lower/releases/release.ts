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
  /** A float prints as a decimal if that reads back in its own type, else as `f0x` and its bits. */
  readonly printsFloatsInOwnType: boolean;
  /** A vector of null pointers prints as `splat (ptr null)`. */
  readonly printsNullSplats: boolean;
  /** `dead_on_return` may have a byte count, and so prints among the attributes that have one. */
  readonly countsDeadBytes: boolean;
  /** The mask of `llvm.is.fpclass` is printed after a comment that names its classes. */
  readonly commentsOnClassMasks: boolean;
  /** The error for a wrong intrinsic signature names the first wrong type. */
  readonly explainsIntrinsicSignatures: boolean;
  /** A compile unit may give `sourceLanguageName` and a version in place of `language`. */
  readonly namesSourceLanguages: boolean;
  /** A `DISubprogram` must have a `type`. */
  readonly requiresSubprogramType: boolean;
  /** The passes of `llc`, as `-passes=` spells them. */
  readonly pipeline: readonly string[];
  /** The passes that `llc -O0` leaves out. */
  readonly skippedAtO0: readonly string[];
  /** lowlit has the whole list of its passes and flags, so any other name is an ordinary error. */
  readonly hasKnownNames: boolean;
  /** `opt` takes passes as flags only if one of them is a code generator's. */
  readonly refusesPassFlags: boolean;

  // Ops and resource access
  /** An op is an error in a shader stage that its row does not list. */
  readonly checksOpStages: boolean;
  /** An op's `memory` attribute stands on its declaration, with `nounwind`, and not on each call. */
  readonly declaresOpAttributes: boolean;
  /** An op made from a float call that is not fast gets `!dx.precise`. */
  readonly marksPreciseOps: boolean;
  /** Splitting a 64-bit buffer element into words indexes lanes with `i64`, and not `i32`. */
  readonly indexesWideBufferLanesWithI64: boolean;
  /** Dot2AddHalf needs shader model 6.4, and its function is named `dx.op.dot2AddHalf.f32`. */
  readonly overloadsDot2Add: boolean;
  /** Below shader model 6.9, a `half` is tested for NaN or infinity by its bits, not by an op. */
  readonly testsHalfClassesByBits: boolean;
  /** A sum of a vector's lanes adds a start of -0.0, although that changes nothing. */
  readonly addsNegativeZeroStart: boolean;
  /** The offset operand of a byte-address buffer's load or store is `poison`, and may not be 0. */
  readonly byteBufferOffsetIsPoison: boolean;
  /** A phi or select of the handles of different resources is an error, and not a branch. */
  readonly rejectsChoiceOfResources: boolean;
  /** What depends on a phi of resource pointers is copied to the end of each predecessor. */
  readonly copiesAccessesIntoPredecessors: boolean;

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
  /** Metadata translation keeps the shader's source, in `dx.source.*`. */
  readonly keepsSourceMetadata: boolean;
  /** Validation checks a root signature against the resources that the shader uses. */
  readonly validatesRootSignatureBindings: boolean;
  /** Cbuffer access makes `getpointer` calls, and leaves the row loads to resource access. */
  readonly cbufferAccessMakesPointers: boolean;

  // Scalarizing and legalizing
  /** The scalarizer hands on the lanes of every field of a struct result without a vector between. */
  readonly forwardsEveryFieldsLanes: boolean;
  /** Data scalarization turns constant addresses into instructions. */
  readonly unfoldsConstantAddresses: boolean;
  /** The array that holds an `i1` vector for a variable index has `i32` elements. */
  readonly widensBooleanLanes: boolean;
  /** An access to the first element of an array goes through a `getelementptr` of zeros. */
  readonly indexesFirstElement: boolean;
  /** Legalize gives a switch whose default is unreachable another, and deletes dead blocks. */
  readonly redirectsUnreachableDefaults: boolean;
  /** Finalize linkage makes unused external variables internal. */
  readonly internalizesUnusedVariables: boolean;

  // Prepare, root signatures and the container
  /** The highest version that a root signature may have. */
  readonly newestRootSignatureVersion: number;
  /** A root signature's version is checked before its elements, with a message of its own. */
  readonly checksRootSignatureVersionFirst: boolean;
  /** Every fault of a root signature is reported, and an unknown element is shown whole. */
  readonly reportsEveryRootSignatureFault: boolean;
  /** A descriptor table may not mix samplers with other ranges, nor overflow 32 bits. */
  readonly checksDescriptorTableLayout: boolean;
  /** A root descriptor of a version 1 signature must be marked volatile. */
  readonly checksVersion1DescriptorFlags: boolean;
  /** Root signature errors quote a float as a float, and do not cut it to an integer. */
  readonly quotesRootSignatureFloats: boolean;
  /** Dumps of a root signature show names in place of codes. */
  readonly namesRootSignatureCodes: boolean;
  /** `print<dxil-root-signature>` prints nothing when no signature is valid. */
  readonly printsNoEmptyRootSignatureList: boolean;
  /** A dump of the pipeline state shows the size of its runtime info, and its strings. */
  readonly dumpsPipelineStateStrings: boolean;
  /** Debug info goes into parts of its own, and is left out of the `DXIL` part. */
  readonly writesDebugParts: boolean;
  /** A root signature with no static samplers stores where they would be, and not 0. */
  readonly storesEmptySamplerOffset: boolean;
  /** Prepare puts a cast before the pointer of each lifetime marker. */
  readonly castsLifetimePointers: boolean;
  /** Prepare leaves `memory(...)` on the declarations of lifetime markers. */
  readonly keepsLifetimeEffects: boolean;
  /** Embedding the bitcode removes the lifetime markers from the module. */
  readonly embeddingDropsLifetimes: boolean;
  /** Debug records are simplified and become calls, and text says what DXIL swaps for each node. */
  readonly downgradesDebugInfo: boolean;

  // FileCheck
  /** The highest group of a FileCheck pattern that it can refer back to. */
  readonly maxBackReference: number;
  /** `--check-prefix` takes a list, as `--check-prefixes` does. */
  readonly checkPrefixTakesList: boolean;
  /** A directive that ends the check file at its colon is read like any other. */
  readonly readsFinalDirective: boolean;
  /** A note lists the variables that a pattern without a match tried to capture. */
  readonly listsAttemptedCaptures: boolean;
  /** The input dump marks a search range with `{` and `}`, and takes a least label width. */
  readonly bracesSearchRanges: boolean;
}
