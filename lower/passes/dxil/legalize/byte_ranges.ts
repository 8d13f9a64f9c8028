// A widened `i8` is right in its low eight bits, and the others may hold anything. Knowing the
// range of the wide value tells when those others need no cleaning before they are relied on.

import type { BinaryOpcode } from "../../../ir/opcodes.ts";

/** The least and the greatest value, read as signed. */
export type Range = readonly [low: number, high: number];

/** Which way the high bits must follow from the low eight. */
export type Extension = "zext" | "sext";

export const ANYTHING: Range = [-Infinity, Infinity];

export const BYTE_RANGES: Readonly<Record<Extension, Range>> = {
  zext: [0, 255],
  sext: [-128, 127],
};

export function isWithin([low, high]: Range, [least, greatest]: Range): boolean {
  return low >= least && high <= greatest;
}

export function spanning(...values: number[]): Range {
  return values.some(Number.isNaN) ? ANYTHING : [Math.min(...values), Math.max(...values)];
}

/** What each operand must be for the result's low eight bits to be right. */
export function operandNeeds(
  opcode: BinaryOpcode,
  right: Range,
): readonly [Extension | undefined, Extension | undefined] {
  const divisor = right[0] === right[1] ? right[0] : undefined;
  switch (opcode) {
    case "udiv":
      return [divisor === 1 ? undefined : "zext", "zext"];
    case "urem":
      return [divisor !== undefined && 256 % (divisor & 255) === 0 ? undefined : "zext", "zext"];
    case "sdiv":
    case "srem":
      return ["sext", "sext"];
    case "shl":
      return [undefined, "zext"];
    case "lshr":
      return ["zext", "zext"];
    case "ashr":
      return ["sext", "zext"];
    default:
      return [undefined, undefined];
  }
}

/** The range of a result that does not wrap, given operands as {@link operandNeeds} asks. */
export function resultRange(opcode: BinaryOpcode, [a, b]: Range, [c, d]: Range): Range {
  switch (opcode) {
    case "add":
      return spanning(a + c, b + d);
    case "sub":
      return spanning(a - d, b - c);
    case "mul":
      return spanning(a * c, a * d, b * c, b * d);
    case "shl":
      return resultRange("mul", [a, b], [1, 2 ** Math.min(d, 7)]);
    case "udiv":
    case "lshr":
    case "ashr":
      return spanning(a, b, 0);
    case "sdiv":
      return c > 0 ? spanning(a, b, 0) : spanning(a, b, -a, -b);
    case "urem":
      return spanning(0, d - 1);
    case "srem": {
      const limit = Math.max(-c, d) - 1;
      return spanning(a < 0 ? -limit : 0, limit);
    }
    default: {
      if (opcode === "and" && (a >= 0 || c >= 0)) return [0, a >= 0 ? b : d];
      const top = 2 ** Math.ceil(Math.log2(Math.max(-a, -c, b + 1, d + 1)));
      return [a >= 0 && c >= 0 ? 0 : -top, top - 1];
    }
  }
}
