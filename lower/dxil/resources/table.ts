// The comment that lists a shader's resources ahead of its text, in the columns that DXC uses.

import type { Bytes } from "../../../support/bytes.ts";
import type { PassContext } from "../../manager/pass.ts";
import { UNBOUNDED } from "./binding_call.ts";
import { recordedElement, type ResourceClass, type ResourceKind } from "./handle_type.ts";
import { type Resource, RESOURCES } from "./resource_map.ts";

const HEADINGS = ["Name", "Type", "Format", "Dim", "ID", "HLSL Bind", "Count"];
const WIDTHS = [30, 10, 7, 11, 7, 14, 9];

const CLASSES: Readonly<Record<ResourceClass, { type: string; register: string }>> = {
  SRV: { type: "texture", register: "t" },
  UAV: { type: "UAV", register: "u" },
  CBuffer: { type: "cbuffer", register: "cb" },
  Sampler: { type: "sampler", register: "s" },
};

const DIMENSIONS: Readonly<Partial<Record<ResourceKind, string>>> = {
  Texture1D: "1d",
  Texture2D: "2d",
  Texture2DMS: "2dMS",
  Texture3D: "3d",
  TextureCube: "cube",
  Texture1DArray: "1darray",
  Texture2DArray: "2darray",
  Texture2DMSArray: "2darrayMS",
  TextureCubeArray: "cubearray",
  TypedBuffer: "buf",
  CBuffer: "NA",
  TBuffer: "tbuffer",
  Sampler: "NA",
  FeedbackTexture2D: "fbtex2d",
  FeedbackTexture2DArray: "fbtex2darray",
};

/** The table, which has its headings even when there are no resources. */
export function resourceTable(context: PassContext): Bytes {
  const rows = context.analysis(RESOURCES).all.map((resource) => cellsOf(resource, context));
  const rules = WIDTHS.map((width) => "-".repeat(width));
  return `;\n; Resource Bindings:\n;\n${[HEADINGS, rules, ...rows].map(line).join("")};\n`;
}

function line([name, ...cells]: readonly Bytes[]): Bytes {
  const padded = cells.map((cell, column) => cell.padStart(WIDTHS[column + 1]));
  return `; ${name.padEnd(WIDTHS[0])} ${padded.join(" ")}\n`;
}

function cellsOf(resource: Resource, { release }: PassContext): Bytes[] {
  const { name, id, space, lowerBound, size, handle: { resourceClass, typed, structured } } =
    resource;
  const { type, register } = CLASSES[resourceClass];
  const untyped = resourceClass === "CBuffer" || resourceClass === "Sampler" ? "NA" : "byte";
  return [
    name,
    type,
    typed ? recordedElement(typed, release) : structured ? "struct" : untyped,
    dimensionOf(resource),
    register.toUpperCase() + id,
    register + lowerBound + (space === 0 ? "" : `,space${space}`),
    size === UNBOUNDED ? "unbounded" : String(size),
  ];
}

function dimensionOf({ handle, counter }: Resource): string {
  const dimension = DIMENSIONS[handle.kind];
  if (dimension) return dimension + (handle.sampleCount ?? "");
  if (handle.resourceClass === "SRV") return "r/o";
  return counter === "Unknown" ? "r/w" : "r/w+cnt";
}
