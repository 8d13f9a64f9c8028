// A pipeline file of LLVM's execution test suite, as plain data. Each part keeps its YAML node, so
// that a later fault can be located.

import type { Bytes } from "../../../support/bytes.ts";
import type { YamlNode } from "../../container/yaml/node.ts";
import type { ResourceClass, ResourceKind } from "../../dxil/resources/handle_type.ts";
import type { Triple } from "../library/host.ts";
import type { Format } from "./formats.ts";

export interface Buffer {
  readonly name: Bytes;
  readonly format: Format;
  readonly channels: number;
  readonly stride: number;
  /** One for each element of an array of buffers. A run replaces those that it may write. */
  readonly data: Uint8Array[];
  readonly counters: number[];
  readonly height: number;
  readonly width: number;
  readonly depth: number;
  readonly mipLevels: number;
  readonly node: YamlNode;
}

export function elementSize({ stride, format, channels }: Buffer): number {
  return stride || format.size * channels;
}

export const FILTERS = ["Linear", "Nearest"] as const;

/** In the order of Direct3D's codes. */
export const ADDRESS_MODES = ["Repeat", "Mirror", "Clamp", "Border", "MirrorOnce"] as const;
export const COMPARISONS = [
  "Never",
  "Less",
  "Equal",
  "LessEqual",
  "Greater",
  "NotEqual",
  "GreaterEqual",
  "Always",
] as const;

/** With the keys of the file, in the order of the dump. */
export interface SamplerFields {
  readonly Name: Bytes;
  readonly Kind: "Sampler" | "SamplerComparison";
  readonly MinFilter: typeof FILTERS[number];
  readonly MagFilter: typeof FILTERS[number];
  readonly Address: typeof ADDRESS_MODES[number];
  readonly MinLOD: number;
  readonly MaxLOD: number;
  readonly MipLODBias: number;
  readonly ComparisonOp: typeof COMPARISONS[number];
}

/** The register class and the shape that each `Kind` stands for. */
export const KINDS = {
  Buffer: ["SRV", "TypedBuffer"],
  StructuredBuffer: ["SRV", "StructuredBuffer"],
  ByteAddressBuffer: ["SRV", "RawBuffer"],
  Texture2D: ["SRV", "Texture2D"],
  RWBuffer: ["UAV", "TypedBuffer"],
  RWStructuredBuffer: ["UAV", "StructuredBuffer"],
  RWByteAddressBuffer: ["UAV", "RawBuffer"],
  RWTexture2D: ["UAV", "Texture2D"],
  ConstantBuffer: ["CBuffer", "CBuffer"],
  Sampler: ["Sampler", "Sampler"],
} as const satisfies Record<string, readonly [ResourceClass, ResourceKind]>;

export interface Descriptor {
  readonly name: Bytes;
  readonly kind: keyof typeof KINDS;
  /** One of these two. */
  readonly buffer?: Buffer;
  readonly sampler?: SamplerFields;
  /** One of these two, unless it is a root descriptor. */
  readonly binding?: { readonly Register: number; readonly Space: number };
  readonly heapIndex?: number;
  readonly hasCounter?: boolean;
  /** Of a sparse resource. */
  readonly tilesMapped?: number;
  readonly node: YamlNode;
}

export interface RootArgument {
  readonly kind: "Constant" | "DescriptorTable" | "RootDescriptor";
  /** Constants are a constant buffer's words. A table has none. */
  readonly descriptor?: Descriptor;
  readonly node: YamlNode;
}

export interface Result {
  readonly label: Bytes;
  readonly rule: "BufferExact" | "BufferFloatULP" | "BufferFloatEpsilon";
  readonly actual: Buffer;
  readonly expected: Buffer;
  /** The rule's `ULPT` or `Epsilon`. */
  readonly tolerance: number;
  readonly zeroTolerance: number;
  readonly denormMode: "Any" | "FTZ" | "Preserve";
}

export interface Pipeline {
  readonly entry: Bytes;
  readonly groups: Triple;
  readonly rootArguments: readonly RootArgument[];
  readonly buffers: readonly Buffer[];
  readonly samplers: readonly SamplerFields[];
  readonly results: readonly Result[];
  readonly sets: readonly (readonly Descriptor[])[];
  /** That of `DescriptorSets`. */
  readonly node: YamlNode;
}
