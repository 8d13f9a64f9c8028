import type { IrFunction } from "../ir/globals.ts";

/** Whether a function is `llvm.lifetime.start` or `llvm.lifetime.end`, with or without a size. */
export function isLifetimeMarker({ intrinsic }: IrFunction): boolean {
  return intrinsic === "llvm.lifetime.start" || intrinsic === "llvm.lifetime.end";
}
