import type { Call } from "../../ir/instructions.ts";

/** Whether a buffer load or store is the `rawbuffer` intrinsic, and not the `typedbuffer` one. */
export function isRawAccess(call: Call): boolean {
  return call.intrinsic!.endsWith("rawbuffer");
}
