import { integerIn } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";

/** Whether DXIL computes with integers of this width. Unless asked for, 16 bits are only a minimum. */
export function isNativeWidth(width: number, module: Module): boolean {
  if (width === 16) return Boolean(integerIn(module.flag("dx.nativelowprec")));
  return width === 1 || width === 32 || width === 64;
}
