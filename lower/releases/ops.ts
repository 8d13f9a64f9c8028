// Which DXIL ops each release has. lowlit lowers every op under every release all the same.

import { RELEASE_NAMES, type ReleaseName } from "./names.ts";

// deno-fmt-ignore
const ADDED_OPS: Readonly<Partial<Record<ReleaseName, readonly string[]>>> = {
  "22.1": [
    "GetDimensions", "DerivCoarseX", "DerivCoarseY", "DerivFineX", "DerivFineY",
    "WaveActiveBallot", "LegacyF16ToF32",
  ],
  "23.0": [
    "Fma", "AtomicBinOp", "WaveActiveAllEqual", "WaveActiveBit", "WavePrefixOp", "QuadOp",
    "LegacyF32ToF16", "WavePrefixBitCount",
  ],
  "24.0": ["IMul", "UMul", "Sample", "SampleBias", "SampleLevel", "SampleGrad", "TextureLoad"],
};

/** The ops that shaders need and that no release lowers yet. */
const LATER_OPS: readonly string[] = [
  "SampleCmp",
  "SampleCmpLevelZero",
  "TextureStore",
  "TextureGather",
  "TextureGatherCmp",
  "CalculateLOD",
];

/** The release that added an op. Undefined for those that 21.1 has. */
export function releaseAdding(op: string): ReleaseName | "later" | undefined {
  if (LATER_OPS.includes(op)) return "later";
  return RELEASE_NAMES.find((name) => ADDED_OPS[name]?.includes(op));
}
