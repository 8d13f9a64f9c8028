// How a static sampler samples. Metadata, the container and its dump list these fields in the same
// order, so one table drives reading, checking, encoding and dumping.

/** One field. */
export interface SamplerField {
  readonly name: string;
  readonly isFloat?: boolean;
  /** The name of a code, for a field that holds one. */
  readonly nameOf?: (code: number) => string | undefined;
  readonly accepts: (value: number) => boolean;
}

const FILTER_REDUCTIONS = ["", "Comparison", "Minimum", "Maximum"];
const FILTER_SHAPES: Readonly<Record<number, string>> = {
  0x00: "MinMagMipPoint",
  0x01: "MinMagPointMipLinear",
  0x04: "MinPointMagLinearMipPoint",
  0x05: "MinPointMagMipLinear",
  0x10: "MinLinearMagMipPoint",
  0x11: "MinLinearMagPointMipLinear",
  0x14: "MinMagLinearMipPoint",
  0x15: "MinMagMipLinear",
  0x55: "Anisotropic",
};
const ADDRESS_MODES = ["Wrap", "Mirror", "Clamp", "Border", "MirrorOnce"];
const COMPARISONS = [
  "Never",
  "Less",
  "Equal",
  "LessEqual",
  "Greater",
  "NotEqual",
  "GreaterEqual",
  "Always",
];
const BORDER_COLORS = [
  "TransparentBlack",
  "OpaqueBlack",
  "OpaqueWhite",
  "OpaqueBlackUint",
  "OpaqueWhiteUint",
];

export const SAMPLER_STATE: readonly SamplerField[] = [
  coded("Filter", filterName),
  coded("AddressU", (code) => ADDRESS_MODES[code - 1]),
  coded("AddressV", (code) => ADDRESS_MODES[code - 1]),
  coded("AddressW", (code) => ADDRESS_MODES[code - 1]),
  { name: "MipLODBias", isFloat: true, accepts: (bias) => bias >= -16 && bias <= 15.99 },
  { name: "MaxAnisotropy", accepts: (limit) => limit <= 16 },
  coded("ComparisonFunc", (code) => COMPARISONS[code - 1]),
  coded("BorderColor", (code) => BORDER_COLORS[code]),
  { name: "MinLOD", isFloat: true, accepts: (level) => !Number.isNaN(level) },
  { name: "MaxLOD", isFloat: true, accepts: (level) => !Number.isNaN(level) },
];

/** The flags that version 3 adds to a sampler, in the order of their bits. */
export const SAMPLER_FLAGS = [
  "SAMPLER_FLAG_UINT_BORDER_COLOR",
  "SAMPLER_FLAG_NON_NORMALIZED_COORDINATES",
] as const;

function coded(name: string, nameOf: (code: number) => string | undefined): SamplerField {
  return { name, nameOf, accepts: (code) => nameOf(code) !== undefined };
}

function filterName(code: number): string | undefined {
  const reduction = FILTER_REDUCTIONS[code >>> 7];
  const shape = FILTER_SHAPES[code & 0x7F];
  return reduction === undefined || shape === undefined ? undefined : reduction + shape;
}
