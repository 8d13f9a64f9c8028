// The numbers in LLVM 3.7's debug nodes, as text.

import { debugCodes, type DebugCodeSet } from "../ir/debug/codes.ts";

/** The name of a code, or the number itself if it has none. */
export function codeText(set: DebugCodeSet, code: bigint): string {
  return debugCodes(set).names.get(Number(code)) ?? String(code);
}

/** The names of the flags that are set, and any other bits as a number. */
export function debugFlagsText(flags: bigint): string {
  let bits = Number(BigInt.asUintN(32, flags));
  const words: (string | number)[] = [];
  for (const [name, mask] of debugCodes("flags").codes) {
    if (mask === 0 || name.includes("Indirect") || (bits & mask) !== mask) continue;
    words.push(name);
    bits &= ~mask;
  }
  if (bits !== 0 || words.length === 0) words.push(bits >>> 0);
  return words.join(" | ");
}
