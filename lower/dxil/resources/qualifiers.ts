// HLSL can say more of a resource than LLVM's handle types hold. Our front end puts the rest in
// attributes: on the string that names a bound resource, or on the call that takes one from a heap.

import { AttributeSet } from "../../ir/attributes.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import type { Call } from "../../ir/instructions.ts";
import { ELEMENT_TYPES, type HandleType } from "./handle_type.ts";

export const QUALIFIERS = ["tbuffer", "globallycoherent", "snorm", "unorm"] as const;
export type Qualifier = typeof QUALIFIERS[number];

export function qualifierAttributes(qualifiers: readonly Qualifier[]): AttributeSet {
  return new AttributeSet(new Map(), new Map(qualifiers.map((word) => [`hlsl.${word}`, ""])));
}

/** A handle's type, with the qualifiers of the call that makes it. */
export function withQualifiers(handle: HandleType, call: Call): HandleType {
  const name = call.args.find((arg) => arg instanceof GlobalVariable);
  const { strings } = name?.attributes ?? call.attributes.function;
  const stated = QUALIFIERS.filter((word) => strings.has(`hlsl.${word}`));
  if (stated.length === 0) return handle;
  // It has a cbuffer's layout, and its rows are the elements of a typed buffer.
  if (stated.includes("tbuffer")) {
    const typed = { type: "u32", count: 4, isSigned: false } as const;
    return { ...handle, resourceClass: "SRV", kind: "TBuffer", typed };
  }
  const { typed, resourceClass } = handle;
  const type = ELEMENT_TYPES.find((type) => type === `${stated.at(-1)}_${typed?.type}`);
  return {
    ...handle,
    isGloballyCoherent: resourceClass === "UAV" && stated.includes("globallycoherent"),
    typed: type ? { ...typed!, type } : typed,
  };
}
