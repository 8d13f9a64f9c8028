// A handle's target type holds everything that DXIL records about a resource but its registers.
// It is decoded here once, into DXIL's own codes, so that no pass counts type parameters.

import type { DataLayout } from "../../ir/target/data_layout.ts";
import { scalarOf, type TargetType, type Type } from "../../ir/types.ts";
import type { Release } from "../../releases/releases.ts";

/** The register files, in the order of their codes. */
export const RESOURCE_CLASSES = ["SRV", "UAV", "CBuffer", "Sampler"] as const;
export type ResourceClass = typeof RESOURCE_CLASSES[number];

/** The shapes of resource, in the order of their codes. */
export const RESOURCE_KINDS = [
  "Invalid",
  "Texture1D",
  "Texture2D",
  "Texture2DMS",
  "Texture3D",
  "TextureCube",
  "Texture1DArray",
  "Texture2DArray",
  "Texture2DMSArray",
  "TextureCubeArray",
  "TypedBuffer",
  "RawBuffer",
  "StructuredBuffer",
  "CBuffer",
  "Sampler",
  "TBuffer",
  "RTAccelerationStructure",
  "FeedbackTexture2D",
  "FeedbackTexture2DArray",
] as const;
export type ResourceKind = typeof RESOURCE_KINDS[number];

/** The scalars of typed buffers and textures, in the order of their codes. */
export const ELEMENT_TYPES = [
  "invalid",
  "i1",
  "i16",
  "u16",
  "i32",
  "u32",
  "i64",
  "u64",
  "f16",
  "f32",
  "f64",
  "snorm_f16",
  "unorm_f16",
  "snorm_f32",
  "unorm_f32",
  "snorm_f64",
  "unorm_f64",
] as const;
export type ElementType = typeof ELEMENT_TYPES[number];

/** The element of a typed buffer or a texture. */
export interface TypedElement {
  readonly type: ElementType;
  readonly count: number;
  readonly isSigned: boolean;
}

/** What a handle's type says. An optional field is present for the kinds that have it. */
export interface HandleType {
  readonly type: TargetType;
  readonly resourceClass: ResourceClass;
  /** "RawBuffer" is a byte-address buffer. */
  readonly kind: ResourceKind;
  /** The element type, or a cbuffer's layout. A byte-address buffer has none. */
  readonly contained?: Type;
  readonly isRasterizerOrdered?: boolean;
  /** Never from the type alone: qualifiers.ts adds it. */
  readonly isGloballyCoherent?: boolean;
  readonly typed?: TypedElement;
  /** The alignment counts only when the element is a struct, and is 0 otherwise. */
  readonly structured?: { readonly stride: number; readonly alignLog2: number };
  readonly cbufferSize?: number;
  /** 0 default, 1 comparison, 2 mono. */
  readonly samplerType?: number;
  /** 0 minimum mip, 1 mip region used. */
  readonly feedbackType?: number;
  readonly sampleCount?: number;
}

/** Decodes a handle's type. Undefined for any other type, and for a malformed handle. */
export function handleTypeOf(type: Type, layout: DataLayout): HandleType | undefined {
  if (type.kind !== "target") return undefined;
  const { name, types: [contained], integers } = type;
  if (name === "dx.Sampler") return sampler(type);
  if (name === "dx.FeedbackTexture") return feedbackTexture(type);
  if (!contained) return undefined;
  if (name === "dx.CBuffer") {
    const cbufferSize = isLayoutType(contained)
      ? contained.integers[0]
      : layout.allocSize(contained);
    return { type, resourceClass: "CBuffer", kind: "CBuffer", contained, cbufferSize };
  }
  if (integers.length < 2) return undefined;
  if (name === "dx.RawBuffer") return rawBuffer(type, layout);
  if (name === "dx.TypedBuffer") return typedResource(type, "TypedBuffer");
  return name === "dx.Texture" || name === "dx.MSTexture" ? texture(type) : undefined;
}

/** Whether a kind is a typed, structured or byte-address buffer. */
export function isBuffer(kind: ResourceKind): boolean {
  return kind === "TypedBuffer" || kind === "StructuredBuffer" || kind === "RawBuffer";
}

/** Whether a kind is a texture that holds texels, which a feedback texture does not. */
export function isTexture(kind: ResourceKind): boolean {
  return kind.startsWith("Texture");
}

/** Whether a type is `target("dx.Layout", struct, size, offsets…)`. */
export function isLayoutType(type: Type): type is TargetType & { readonly name: "dx.Layout" } {
  return type.kind === "target" && type.name === "dx.Layout" && type.types.length > 0 &&
    type.integers.length > 0;
}

/** Whether a type is `target("dx.Padding", size)`. */
export function isPaddingType(type: Type): boolean {
  return type.kind === "target" && type.name === "dx.Padding";
}

/** The element that metadata and the resource table give. */
export function recordedElement({ type }: TypedElement, release: Release): ElementType {
  return release.recordsWideElementsAsWords && type.endsWith("64") ? "u32" : type;
}

function sampler(type: TargetType): HandleType | undefined {
  const [samplerType] = type.integers;
  if (!(samplerType <= 2)) return undefined;
  return { type, resourceClass: "Sampler", kind: "Sampler", samplerType };
}

function feedbackTexture(type: TargetType): HandleType | undefined {
  const [feedbackType, dimension] = type.integers;
  const kind = RESOURCE_KINDS[dimension];
  if (!kind?.startsWith("Feedback") || feedbackType > 1) return undefined;
  return { type, resourceClass: "UAV", kind, feedbackType };
}

function view(type: TargetType, kind: ResourceKind): HandleType {
  const [writeable, ordered] = type.integers;
  if (!writeable) return { type, resourceClass: "SRV", kind };
  return { type, resourceClass: "UAV", kind, isRasterizerOrdered: ordered !== 0 };
}

function rawBuffer(type: TargetType, layout: DataLayout): HandleType {
  const [contained] = type.types;
  if (contained.kind === "void" || contained === type.context.i8) return view(type, "RawBuffer");
  const align = contained.kind === "struct" ? layout.structLayout(contained).align : 1;
  const structured = { stride: layout.allocSize(contained), alignLog2: Math.log2(align) };
  return { ...view(type, "StructuredBuffer"), contained, structured };
}

function texture(type: TargetType): HandleType | undefined {
  const kind = RESOURCE_KINDS[type.integers[3]];
  const isMultisampled = type.name === "dx.MSTexture";
  if (!kind?.startsWith("Texture") || kind.includes("MS") !== isMultisampled) return undefined;
  const handle = typedResource(type, kind);
  if (!isMultisampled) return handle;
  return { ...handle, isRasterizerOrdered: false, sampleCount: type.integers[1] };
}

function typedResource(type: TargetType, kind: ResourceKind): HandleType {
  const [contained] = type.types;
  const isSigned = Boolean(type.integers[2]);
  const count = contained.kind === "vector" ? contained.length : 1;
  const typed = { type: elementTypeOf(contained, isSigned), count, isSigned };
  return { ...view(type, kind), contained, typed };
}

/** DXIL's name for a scalar, or for a vector's lanes. */
export function elementTypeOf(type: Type, isSigned: boolean): ElementType {
  const scalar = scalarOf(type);
  let name = "";
  if (scalar.kind === "integer" && scalar.bits > 1) name = (isSigned ? "i" : "u") + scalar.bits;
  if (scalar.kind === "float" && scalar.format !== "bfloat") name = `f${scalar.bits}`;
  return ELEMENT_TYPES.find((element) => element === name) ?? "invalid";
}
