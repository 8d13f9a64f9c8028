// Lists of half-open ranges, such as `!range`. A range may wrap around.

import { ConstantInt } from "../../ir/constants.ts";
import { type MetadataNode, valueIn } from "../../ir/metadata.ts";
import { scalarBits, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { demand } from "../complaint.ts";

type Range = readonly [low: ConstantInt, high: ConstantInt];

/** @param mayBeFull Whether a range from -1 to -1, which holds every value, is allowed. */
export function checkRanges(node: MetadataNode, type: Type, owner: Value, mayBeFull = false): void {
  const bounds = node.operands.map(valueIn);
  demand(bounds.length % 2 === 0, "Unfinished range!", node);
  demand(bounds.length > 0, "It should have at least one range!", node);
  const ranges: Range[] = [];
  for (let at = 0; at < bounds.length; at += 2) {
    const [low, high] = [bounds[at], bounds[at + 1]];
    demand(low instanceof ConstantInt, "The lower limit must be an integer!", low);
    demand(high instanceof ConstantInt, "The upper limit must be an integer!", high);
    demand(low.type === high.type, "Range pair types must match!", owner);
    demand(low.type === type, "Range types must match instruction type!", owner);
    if (low === high) {
      demand(
        low.signed === 0n || low.signed === -1n,
        "The upper and lower limits cannot be the same value",
        owner,
      );
      demand(mayBeFull && low.signed === -1n, "Range must not be empty!", node);
    }
    const previous = ranges.at(-1);
    if (previous) checkApart(previous, [low, high], node);
    demand(!previous || previous[0].signed < low.signed, "Intervals are not in order", node);
    ranges.push([low, high]);
  }
  if (ranges.length > 2) checkApart(ranges[0], ranges.at(-1)!, node);
}

function checkApart(a: Range, b: Range, node: MetadataNode): void {
  demand(!holds(a, b[0]) && !holds(b, a[0]), "Intervals are overlapping", node);
  demand(a[1] !== b[0] && b[1] !== a[0], "Intervals are contiguous", node);
}

function holds([low, high]: Range, { value, type }: ConstantInt): boolean {
  const fromLow = (number: bigint): bigint => BigInt.asUintN(scalarBits(type), number - low.value);
  return low === high || fromLow(value) < fromLow(high.value);
}
