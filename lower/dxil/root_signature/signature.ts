// A root signature as plain data, with Direct3D's names and codes. Numbers are unsigned 32-bit
// words, apart from a sampler's three floats.

/** The kinds of register, in the order of their codes. */
export const RANGE_TYPES = ["SRV", "UAV", "CBV", "Sampler"] as const;
export type RangeType = typeof RANGE_TYPES[number];

/** In the order of their codes. */
export const PARAMETER_TYPES = ["DescriptorTable", "Constants32Bit", "CBV", "SRV", "UAV"] as const;

/** The stages that may see a parameter or a sampler, in the order of their codes. */
export const VISIBILITIES = [
  "All",
  "Vertex",
  "Hull",
  "Domain",
  "Geometry",
  "Pixel",
  "Amplification",
  "Mesh",
] as const;

/** The flags of a whole signature, in the order of their bits. */
export const ROOT_FLAGS = [
  "AllowInputAssemblerInputLayout",
  "DenyVertexShaderRootAccess",
  "DenyHullShaderRootAccess",
  "DenyDomainShaderRootAccess",
  "DenyGeometryShaderRootAccess",
  "DenyPixelShaderRootAccess",
  "AllowStreamOutput",
  "LocalRootSignature",
  "DenyAmplificationShaderRootAccess",
  "DenyMeshShaderRootAccess",
  "CBVSRVUAVHeapDirectlyIndexed",
  "SamplerHeapDirectlyIndexed",
] as const;

/** The flags of a descriptor range. A root descriptor has only the `DATA_` ones. */
export const DESCRIPTOR_FLAGS = {
  DESCRIPTORS_VOLATILE: 0x1,
  DATA_VOLATILE: 0x2,
  DATA_STATIC_WHILE_SET_AT_EXECUTE: 0x4,
  DATA_STATIC: 0x8,
  DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS: 0x10000,
} as const;

/** As a range's count: it has no end. As its offset: it follows the range before it. */
export const ALL_ONES = 0xFFFFFFFF;

/** Where the parameters start in the container's part, in bytes. */
export const PARAMETERS_OFFSET = 24;

/** The first register that something binds. */
export interface RegisterPlace {
  readonly register: number;
  readonly space: number;
}

/** A run of registers in a descriptor table. */
export interface DescriptorRange extends RegisterPlace {
  readonly type: RangeType;
  readonly count: number;
  readonly offset: number;
  readonly flags: number;
}

export interface DescriptorTable {
  readonly type: "DescriptorTable";
  readonly visibility: number;
  readonly ranges: readonly DescriptorRange[];
}

/** Words that fill one constant-buffer register. */
export interface RootConstants extends RegisterPlace {
  readonly type: "Constants32Bit";
  readonly visibility: number;
  readonly count: number;
}

export interface RootDescriptor extends RegisterPlace {
  readonly type: "CBV" | "SRV" | "UAV";
  readonly visibility: number;
  readonly flags: number;
}

export type RootParameter = DescriptorTable | RootConstants | RootDescriptor;

export interface StaticSampler extends RegisterPlace {
  readonly visibility: number;
  /** One number for each of `SAMPLER_STATE`. */
  readonly state: readonly number[];
  readonly flags: number;
}

export interface RootSignature {
  /** 1, 2 and 3 stand for Direct3D's 1.0, 1.1 and 1.2. */
  readonly version: number;
  readonly flags: number;
  readonly parameters: readonly RootParameter[];
  readonly samplers: readonly StaticSampler[];
}

/** The last register of a range, which may lie past the 32 bits that registers have. */
export function lastRegister({ register, count }: DescriptorRange): number {
  return count === ALL_ONES ? ALL_ONES : register + count - 1;
}
