// Bounds on IR text, set well above real use. They keep recursion off the end of the stack, and a
// few bytes of input from asking for gigabytes.

import { LimitExceeded } from "../../support/errors.ts";

/** How deep types, constants or inline metadata may nest. */
export const MAX_NESTING = 256;

export function checkNesting(what: "types" | "constants", depth: number): void {
  if (depth > MAX_NESTING) throw new LimitExceeded(`${what} nested over ${MAX_NESTING} deep`);
}

/** How long the text of one type may grow through aliases of other types. */
export const MAX_TYPE_TEXT = 2 ** 12;

/** How many lanes, bytes and words a module's splats, masks, strings and wide integers may hold. */
export const MAX_EXPANDED_ELEMENTS = 2 ** 22;

/** The lanes of one vector, or the elements of one copy or fill, that become code one by one. */
export const MAX_UNROLLED_ELEMENTS = 1 << 20;

/** How deep `-passes=` may nest. */
export const MAX_PIPELINE_NESTING = 64;

/** That bound for an input that may itself spell out so many elements, one by one. */
export function expansionLimit(spelledOut: number): number {
  return MAX_EXPANDED_ELEMENTS + spelledOut;
}

/** How many instructions inlining or unrolling may give one function. */
export const MAX_OPTIMIZED_INSTRUCTIONS = 1_000_000;

/** How many rounds a loop may have to be unrolled. */
export const MAX_UNROLLED_ROUNDS = 4096;
