import type { Call } from "../ir/instructions.ts";

const MEMORY_INTRINSICS: ReadonlySet<string | undefined> = new Set([
  "llvm.memcpy",
  "llvm.memcpy.inline",
  "llvm.memmove",
  "llvm.memset",
  "llvm.memset.inline",
]);

/** Whether an intrinsic copies or fills memory. */
export function isMemoryIntrinsic(intrinsic: string | undefined): boolean {
  return MEMORY_INTRINSICS.has(intrinsic);
}

/** Whether a call of one of those sets each byte to its second argument. */
export function isFill(call: Call): boolean {
  return call.operand(1).type.kind === "integer";
}
