// The shader flags that the compiler can set. A flag has one bit in the module's metadata and
// another in the container's feature word, and some have only one of the two.

/** One flag. */
export interface FlagRow {
  readonly moduleBit?: number;
  readonly featureBit?: number;
  readonly description: string;
}

/** In printing order: features by their feature bit, then the rest by their module bit. */
const FLAG_ROWS = {
  doubles: { moduleBit: 2, featureBit: 0, description: "Double-precision floating point" },
  uavsAtEveryStage: { moduleBit: 16, featureBit: 2, description: "UAVs at every shader stage" },
  manyUavs: { moduleBit: 15, featureBit: 3, description: "64 UAV slots" },
  minimumPrecision: { featureBit: 4, description: "Minimum-precision data types" },
  doubleExtensions: {
    moduleBit: 6,
    featureBit: 5,
    description: "Double-precision extensions for 11.1",
  },
  sumOfDifferences: { moduleBit: 7, featureBit: 6, description: "Shader extensions for 11.1" },
  tiledResources: { moduleBit: 12, featureBit: 8, description: "Tiled resources" },
  typedLoadFormats: {
    moduleBit: 13,
    featureBit: 11,
    description: "Typed UAV Load Additional Formats",
  },
  waveOps: { moduleBit: 19, featureBit: 14, description: "Wave level operations" },
  int64: { moduleBit: 20, featureBit: 15, description: "64-Bit integer" },
  nativePrecision: { featureBit: 18, description: "Native low-precision data types" },
  rayQueries: { moduleBit: 25, featureBit: 20, description: "Raytracing tier 1.1 features" },
  typedAtomics64: {
    moduleBit: 27,
    featureBit: 22,
    description: "64-bit Atomics on Typed Resources",
  },
  sharedAtomics64: { moduleBit: 28, featureBit: 23, description: "64-bit Atomics on Group Shared" },
  meshDerivatives: {
    moduleBit: 29,
    featureBit: 24,
    description: "Derivatives in mesh and amplification shaders",
  },
  resourceHeap: { moduleBit: 30, featureBit: 25, description: "Resource descriptor heap indexing" },
  samplerHeap: { moduleBit: 31, featureBit: 26, description: "Sampler descriptor heap indexing" },
  heapAtomics64: { moduleBit: 32, featureBit: 28, description: "64-bit Atomics on Heap Resources" },
  advancedTextureOps: { moduleBit: 34, featureBit: 29, description: "Advanced Texture Ops" },
  writableMultisampling: { moduleBit: 35, featureBit: 30, description: "Writeable MSAA Textures" },
  comparisonGradients: {
    moduleBit: 37,
    featureBit: 31,
    description: "SampleCmp with gradient or bias",
  },
  noOptimizations: { moduleBit: 0, description: "Disable shader optimizations" },
  rawBuffers: { moduleBit: 4, description: "Raw and structured buffers" },
  lowPrecision: { moduleBit: 5, description: "Low-precision data types present" },
  allResourcesBound: {
    moduleBit: 8,
    description: "All resources bound for the duration of shader execution",
  },
  nativePrecisionMode: { moduleBit: 23, description: "Enable native low-precision data types" },
  noAliasing: { moduleBit: 33, description: "Any UAV may not alias any other UAV" },
} as const satisfies Record<string, FlagRow>;

type FlagName = keyof typeof FLAG_ROWS;

/** Some flags, one bit a row. Unlike DXIL's own words, it fits the 32-bit operators. */
export type FlagSet = number;

/** The set that holds just one flag. */
export const FLAG = Object.fromEntries(
  Object.keys(FLAG_ROWS).map((name, row) => [name, 1 << row]),
) as Readonly<Record<FlagName, FlagSet>>;

/** The rows of the flags in a set. */
export function rowsIn(flags: FlagSet): FlagRow[] {
  return Object.values<FlagRow>(FLAG_ROWS).filter((_, row) => flags & 1 << row);
}

/** A set as the module's metadata or the container spells it. */
export function flagWord(flags: FlagSet, spelling: "moduleBit" | "featureBit"): bigint {
  let word = 0n;
  for (const { [spelling]: bit } of rowsIn(flags)) if (bit !== undefined) word |= 1n << BigInt(bit);
  return word;
}
