// The markers that say when a stack slot is in use.

import type { IrFunction } from "../ir/globals.ts";
import { Call } from "../ir/instructions.ts";
import type { Value } from "../ir/value.ts";

/** Whether a value is a call of `llvm.lifetime.start` or `llvm.lifetime.end`. */
export function isLifetimeMarker(value: Value): value is Call & { intrinsic: string } {
  return value instanceof Call && isLifetimeIntrinsic(value);
}

/** Whether a function, or the one that a call calls, is either of those. */
export function isLifetimeIntrinsic({ intrinsic }: IrFunction | Call): boolean {
  return intrinsic?.startsWith("llvm.lifetime.") ?? false;
}
