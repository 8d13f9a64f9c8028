// How both sides of a comparison are run. The original decides it.

import { isNativeWidth } from "../../dxil/native_widths.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { product } from "../dispatch.ts";
import { DEFAULT_WAVE_SIZE } from "../entry.ts";
import type { Triple } from "../library/host.ts";
import { isCollective } from "../library/library.ts";
import { numberedRanges, type Range } from "../resources/declarations.ts";
import type { Register } from "../resources/resource.ts";
import { reachableInstructions } from "../resources/value_flow.ts";
import { entryOf } from "./outline.ts";

export interface Setup {
  readonly groupSize: Triple;
  readonly waveSize: number;
  /** The whole group if its threads work together, and otherwise one. */
  readonly threads: number;
  /** A shader starts with its variables as they are written, and they end with it. */
  readonly isEntry: boolean;
  /** The fewest bytes that DXIL can write to a buffer. To write fewer, it writes the rest back. */
  readonly leastWrite: number;
  readonly maxSteps: number;
  readonly ranges: readonly Range[];
}

export function needsGroup(fn: IrFunction): boolean {
  return reachableInstructions([fn]).some(isCollective);
}

export function setupOf(fn: IrFunction, isWholeGroup: boolean, maxSteps: number): Setup {
  const entry = entryOf(fn);
  const groupSize = entry?.groupSize ?? [4, 2, 1];
  const threads = isWholeGroup ? product(groupSize) : 1;
  return {
    groupSize,
    waveSize: entry?.waveSize ?? DEFAULT_WAVE_SIZE,
    threads,
    isEntry: entry !== undefined,
    leastWrite: isNativeWidth(16, fn.parent!) ? 2 : 4,
    maxSteps: maxSteps * threads,
    ranges: numberedRanges(fn.parent!),
  };
}

/** Fragments bind several resources to one register, which then has no one type. */
export function isOverlapped(
  { ranges }: Setup,
  { resourceClass, space, register }: Register,
): boolean {
  return ranges.filter((range) =>
    range.resourceClass === resourceClass && range.space === space &&
    register >= range.lowerBound && register < range.lowerBound + range.size
  ).length > 1;
}
