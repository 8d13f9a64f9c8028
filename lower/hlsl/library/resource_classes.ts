// The built-in resource classes.

import type { ResourceKind } from "../../dxil/resources/handle_type.ts";
import type { Resource } from "../typed/types.ts";

export interface ResourceRow extends Omit<Resource, "element" | "sampleCount"> {
  /** What its template takes. A "typed" element is a scalar or short vector. Undefined for no template. */
  readonly parameter?: "typed" | "structured" | "constant";
  /** Set for the buffers that have `Append` or `Consume` in place of indexing. */
  readonly stream?: "Append" | "Consume";
}

/** A class that reads, its `RW` form, and its rasterizer-ordered one. */
function family(
  name: string,
  kind: ResourceKind,
  parameter: ResourceRow["parameter"],
): [string, ResourceRow][] {
  const writable: ResourceRow = {
    class: "UAV",
    kind,
    parameter,
    hasCounter: kind === "StructuredBuffer",
  };
  const rows: [string, ResourceRow][] = [
    [name, { class: "SRV", kind, parameter }],
    [`RW${name}`, writable],
    [`RasterizerOrdered${name}`, { ...writable, isRasterizerOrdered: true }],
  ];
  return rows.slice(0, kind.includes("Cube") ? 1 : kind.includes("MS") ? 2 : 3);
}

const TEXTURES = [
  "Texture1D",
  "Texture1DArray",
  "Texture2D",
  "Texture2DArray",
  "Texture2DMS",
  "Texture2DMSArray",
  "Texture3D",
  "TextureCube",
  "TextureCubeArray",
] as const;

export const RESOURCE_ROWS: ReadonlyMap<string, ResourceRow> = new Map([
  ...family("Buffer", "TypedBuffer", "typed"),
  ...family("ByteAddressBuffer", "RawBuffer", undefined),
  ...family("StructuredBuffer", "StructuredBuffer", "structured"),
  ...TEXTURES.flatMap((kind) => family(kind, kind, "typed")),
  ...(["Append", "Consume"] as const).map((stream): [string, ResourceRow] => [
    `${stream}StructuredBuffer`,
    { class: "UAV", kind: "StructuredBuffer", parameter: "structured", hasCounter: true, stream },
  ]),
  ["ConstantBuffer", { class: "CBuffer", kind: "CBuffer", parameter: "constant" }],
  ["TextureBuffer", { class: "CBuffer", kind: "CBuffer", parameter: "constant", isTBuffer: true }],
  ["SamplerState", { class: "Sampler", kind: "Sampler" }],
  ["SamplerComparisonState", { class: "Sampler", kind: "Sampler", isComparison: true }],
]);
