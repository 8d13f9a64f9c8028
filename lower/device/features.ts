// What the device can do, under the names that LLVM's execution tests require.

export const WAVE_SIZES: readonly number[] = [4, 8, 16, 32, 64, 128];

const NEWEST_SHADER_MODEL = 8;

export const DEVICE_FEATURES: readonly string[] = [
  "DirectX",
  ...Array.from({ length: NEWEST_SHADER_MODEL + 1 }, (_, minor) => `SM_6_${minor}`),
  ...WAVE_SIZES.map((size) => `WaveSize_${size}`),
  "DerivativesInCompute",
  "Int16",
  "Half",
  "Double",
  "Int64",
  "Int64GroupSharedAtomics",
  "Int64TypedResourceAtomics",
];
