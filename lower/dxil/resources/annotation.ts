// From DXIL 1.6 a handle carries its resource's properties with it, packed into two words.

import { ELEMENT_TYPES, type HandleType, RESOURCE_KINDS } from "./handle_type.ts";
import type { Resource } from "./resource_map.ts";

const ALIGNMENT_SHIFT = 8;
export const IS_UAV = 1 << 12;
const IS_RASTERIZER_ORDERED = 1 << 13;
export const IS_GLOBALLY_COHERENT = 1 << 14;
const COUNTS_OR_COMPARES = 1 << 15;
const COMPARISON_SAMPLER = 1;

/** The two fields of `%dx.types.ResourceProperties`, which `annotateHandle` takes. */
export function annotationWords(
  { handle, counter }: Pick<Resource, "handle" | "counter">,
): [number, number] {
  const isUav = handle.resourceClass === "UAV";
  const countsOrCompares = isUav
    ? counter !== "Unknown"
    : handle.samplerType === COMPARISON_SAMPLER;
  const basics = RESOURCE_KINDS.indexOf(handle.kind) |
    ((handle.structured?.alignLog2 ?? 0) & 0xF) << ALIGNMENT_SHIFT |
    (isUav ? IS_UAV : 0) |
    (handle.isRasterizerOrdered ? IS_RASTERIZER_ORDERED : 0) |
    (handle.isGloballyCoherent ? IS_GLOBALLY_COHERENT : 0) |
    (countsOrCompares ? COUNTS_OR_COMPARES : 0);
  return [basics, details(handle)];
}

function details({ typed, sampleCount = 0, ...handle }: HandleType): number {
  if (!typed) return handle.structured?.stride ?? handle.cbufferSize ?? handle.feedbackType ?? 0;
  return ELEMENT_TYPES.indexOf(typed.type) | (typed.count & 0xFF) << 8 | (sampleCount & 0xFF) << 16;
}
