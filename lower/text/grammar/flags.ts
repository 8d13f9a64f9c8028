// The optional keywords after an opcode, for instructions and constant expressions alike.

import { FAST_MATH, Flag, IN_BOUNDS } from "../../ir/flags.ts";
import type { Parser } from "../parser/parser.ts";

/** Keywords that may stand together in any order, and the bits that each sets. */
export type FlagKeywords = ReadonlyMap<string, number>;

function keywordsFor(...names: (keyof typeof Flag)[]): Map<string, number> {
  return new Map(names.map((name) => [name, Flag[name]]));
}

export const NO_FLAGS: FlagKeywords = new Map();
export const WRAP_FLAGS: FlagKeywords = keywordsFor("nuw", "nsw");
export const EXACT_FLAG: FlagKeywords = keywordsFor("exact");
export const DISJOINT_FLAG: FlagKeywords = keywordsFor("disjoint");
export const NON_NEGATIVE_FLAG: FlagKeywords = keywordsFor("nneg");
export const SAME_SIGN_FLAG: FlagKeywords = keywordsFor("samesign");
export const ADDRESS_FLAGS: FlagKeywords = keywordsFor("nusw", "nuw").set("inbounds", IN_BOUNDS);
export const FAST_MATH_FLAGS: FlagKeywords = keywordsFor(
  "reassoc",
  "nnan",
  "ninf",
  "nsz",
  "arcp",
  "contract",
  "afn",
).set("fast", FAST_MATH);

export function parseFlags(parser: Parser, keywords: FlagKeywords): number {
  let flags = 0;
  for (let bits; (bits = keywords.get(parser.token)) !== undefined; parser.next()) {
    // Only fast-math flags and those of an address may be repeated.
    if (flags & bits & ~FAST_MATH && keywords !== ADDRESS_FLAGS) break;
    flags |= bits;
  }
  return flags;
}
