// A phi and a select both yield one of their inputs, and most passes treat them alike.

import { Phi, Select } from "../ir/instructions.ts";
import type { Value } from "../ir/value.ts";

export type Merge = Phi | Select;

export function isMerge(value: Value): value is Merge {
  return value instanceof Phi || value instanceof Select;
}

export function isPointerMerge(value: Value): value is Merge {
  return value.type.kind === "pointer" && isMerge(value);
}

/** The operands that it chooses among. */
export function inputsOf(merge: Merge): Value[] {
  return merge.operands.slice(merge instanceof Select ? 1 : 0);
}
