// The flags, alignments and calling conventions of instructions and globals. The flags that came
// after LLVM 3.7 only make more results poison, so leaving them out is sound.

import { Flag } from "../../ir/flags.ts";
import { Inexpressible } from "./inexpressible.ts";

/** In the order of their bits. DXIL has one flag for an operation that need not be precise. */
const FAST_MATH_BITS = [Flag.reassoc | Flag.contract, Flag.nnan, Flag.ninf, Flag.nsz, Flag.arcp];
const LARGEST_ALIGNMENT = 2 ** 29;

const CALLING_CONVENTIONS: ReadonlyMap<string, number> = new Map([
  ["", 0],
  ["fastcc", 8],
  ["coldcc", 9],
  ["spir_func", 75],
  ["spir_kernel", 76],
]);

/** The flags of an arithmetic operation or a comparison. 0 is written by leaving the field out. */
export function arithmeticFlags(flags: number): number {
  if (flags === 0) return 0;
  let bits = (flags & (Flag.nuw | Flag.exact) ? 1 : 0) | (flags & Flag.nsw ? 2 : 0);
  for (let bit = 0; bit < FAST_MATH_BITS.length; bit++) {
    if (flags & FAST_MATH_BITS[bit]) bits |= 1 << bit;
  }
  return bits;
}

export function alignmentField(alignment: number | undefined): number {
  if (alignment === undefined) return 0;
  if (alignment > LARGEST_ALIGNMENT) throw new Inexpressible(`an alignment of ${alignment}`);
  return 32 - Math.clz32(alignment);
}

export function conventionCode(convention: string): number {
  const code = CALLING_CONVENTIONS.get(convention);
  if (code === undefined) throw new Inexpressible(`the calling convention ${convention}`);
  return code;
}
