// The shader flags that follow from a module's code and resources. The lowering has a table of its
// own, so that a mistake in one shows against the other.

import type { Shader } from "./metadata/shader.ts";

/** Each flag's bit in the module's metadata, and in the container's `SFI0` part if it has one. */
const BITS = {
  doubles: [2, 0],
  rawBuffers: [4],
  lowPrecision: [5],
  doubleExtensions: [6, 5],
  msad: [7, 6],
  viewportIndex: [9, 13],
  innerCoverage: [10, 10],
  stencilRef: [11, 9],
  tiledResources: [12, 8],
  typedLoadFormats: [13, 11],
  manyUavs: [15, 3],
  uavsAtEveryStage: [16, 2],
  rawBuffersInModel4: [17, 1],
  waveOps: [19, 14],
  int64: [20, 15],
  viewId: [21, 16],
  barycentrics: [22, 17],
  shadingRate: [24, 19],
  rayQueries: [25, 20],
  samplerFeedback: [26, 21],
  typedAtomics64: [27, 22],
  sharedAtomics64: [28, 23],
  meshDerivatives: [29, 24],
  resourceHeap: [30, 25],
  samplerHeap: [31, 26],
  heapAtomics64: [32, 28],
  noAliasing: [33],
  advancedTextureOps: [34, 29],
  writableMultisampling: [35, 30],
  comparisonGradients: [37, 31],
  commandInfo: [38, 32],
} as const satisfies Record<string, readonly [module: number, feature?: number]>;

export type Flag = keyof typeof BITS;

export const FLAGS = Object.keys(BITS) as Flag[];

/** The features that a module is free to declare, and their bits in both words. */
const FREE_FEATURES = [[14, 7], [18, 12]];
const NATIVE_PRECISION_MODE = 23;
const PrecisionFeature = { minimum: 4, native: 18 } as const;

function has(word: bigint, bit: number): boolean {
  return (word >> BigInt(bit) & 1n) === 1n;
}

function wordOf(bits: readonly number[]): bigint {
  return bits.reduce((word, bit) => word | 1n << BigInt(bit), 0n);
}

export function moduleWord(flags: Iterable<Flag>): bigint {
  return wordOf([...flags].map((flag) => BITS[flag][0]));
}

export function declares({ declaredFlags }: Shader, flag: Flag): boolean {
  return has(declaredFlags, BITS[flag][0]);
}

/** Whether `half` and `i16` only promise 16 bits, and take 32 in memory. */
export function usesMinimumPrecision({ declaredFlags }: Shader): boolean {
  return !has(declaredFlags, NATIVE_PRECISION_MODE);
}

/** What the container's `SFI0` part must hold. */
export function featureWord(shader: Shader): bigint {
  const bits = [...Object.values<readonly number[]>(BITS), ...FREE_FEATURES]
    .flatMap(([own, ...feature]) => has(shader.declaredFlags, own) ? feature : []);
  if (declares(shader, "lowPrecision")) {
    bits.push(PrecisionFeature[usesMinimumPrecision(shader) ? "minimum" : "native"]);
  }
  return wordOf(bits);
}
