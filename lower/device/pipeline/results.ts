// The three rules by which a pipeline compares a buffer with the expected one.

import { FLOAT_RANGES } from "../arithmetic/states.ts";
import { bitsAt, floatAt, type Format, offsetsIn, viewOf } from "./formats.ts";
import type { Result } from "./pipeline.ts";

export interface Element {
  readonly bits: bigint;
  readonly value: number;
}

export interface Mismatch {
  /** Counted through all buffers of an array, in the actual buffer's format. */
  readonly index: number;
  readonly expected: Element;
  readonly actual: Element;
}

/** Undefined if the result holds. Empty if the sizes differ. */
export function mismatchesOf(result: Result): Mismatch[] | undefined {
  const { actual: { data, format }, expected, rule } = result;
  if (data.length !== expected.data.length || data[0].length !== expected.data[0].length) return [];
  const mismatches: Mismatch[] = [];
  let isSame = true;
  data.forEach((bytes, number) => {
    const wanted = expected.data[number];
    if (bytes.every((byte, at) => byte === wanted[at])) return;
    isSame = false;
    const views = [viewOf(bytes), viewOf(wanted)];
    for (const at of offsetsIn(format, bytes)) {
      const [actual, expected] = views.map((view) => ({
        bits: bitsAt(format, view, at),
        value: rule === "BufferExact" ? NaN : floatAt(format, view, at),
      }));
      const holds = rule === "BufferExact"
        ? actual.bits === expected.bits
        : isClose(result, actual, expected);
      if (!holds) {
        mismatches.push({ index: (number * bytes.length + at) / format.size, expected, actual });
      }
    }
  });
  return (rule === "BufferExact" ? isSame : mismatches.length === 0) ? undefined : mismatches;
}

function isClose(result: Result, actual: Element, expected: Element): boolean {
  const { rule, tolerance, zeroTolerance, denormMode, actual: { format } } = result;
  const [a, e] = [actual.value, expected.value];
  if (a === e) return true;
  if (Number.isNaN(a) || Number.isNaN(e)) return Number.isNaN(a) && Number.isNaN(e);
  const { least, epsilon } = FLOAT_RANGES[8 * format.size];
  const isFlushed = Math.abs(e) < least / epsilon && Object.is(a, e * 0);
  if (isFlushed && denormMode === "Any" && format.size > 2) return true;
  const difference = format.size === 8 ? Math.abs(a - e) : Math.fround(Math.abs(a - e));
  if (rule === "BufferFloatEpsilon") return difference < tolerance;
  if (zeroTolerance > 0 && Math.min(Math.abs(a), Math.abs(e)) <= zeroTolerance) {
    return difference <= zeroTolerance;
  }
  const distance = ulpDistance(format, actual.bits, expected.bits);
  return -tolerance <= distance && distance <= tolerance;
}

function ulpDistance({ size }: Format, a: bigint, b: bigint): bigint {
  if (size > 2) return BigInt.asIntN(8 * size, a - b);
  const ordered = (bits: bigint): bigint => bits & 0x8000n ? bits ^ 0xFFFFn : bits | 0x8000n;
  return ordered(a) - ordered(b);
}
