// Float arithmetic on plain values: a format, and its bits.

import { type BinaryOpcode, FLOAT_PREDICATES, type FloatPredicate } from "../opcodes.ts";
import {
  type BinaryFormat,
  decodeFloat,
  encodeFloat,
  PAYLOAD_BITS,
  scaled,
} from "./float_formats.ts";
import { floatFromBits, floatToBits, type NarrowFormat } from "./floats.ts";

export function floatBinary(
  opcode: BinaryOpcode,
  format: NarrowFormat,
  left: bigint,
  right: bigint,
): bigint {
  const [a, b] = [floatFromBits(format, left), floatFromBits(format, right)];
  if (Number.isNaN(a) || Number.isNaN(b)) {
    return convertFloat(format, format, Number.isNaN(a) ? left : right);
  }
  // A double has over twice a float's precision, so rounding twice gives the right result.
  return floatToBits(format, inDoubles(opcode, a, b));
}

function inDoubles(opcode: BinaryOpcode, a: number, b: number): number {
  if (opcode === "fadd") return a + b;
  if (opcode === "fsub") return a - b;
  if (opcode === "fmul") return a * b;
  return opcode === "fdiv" ? a / b : a % b;
}

export function floatCompare(predicate: FloatPredicate, a: number, b: number): boolean {
  const relation = a === b ? 1 : a > b ? 2 : a < b ? 4 : 8;
  return (FLOAT_PREDICATES.indexOf(predicate) & relation) !== 0;
}

/** A float rounded to a format. A NaN keeps its sign and payload, but becomes quiet. */
export function convertFloat(from: BinaryFormat, to: BinaryFormat, bits: bigint): bigint {
  let exact = decodeFloat(from, bits);
  if (exact.kind === "nan") exact = { ...exact, payload: exact.payload | 1n << PAYLOAD_BITS - 1n };
  return encodeFloat(to, exact).bits;
}

export function floatFromInteger(format: BinaryFormat, integer: bigint): bigint {
  return encodeFloat(format, scaled(integer < 0n, integer < 0n ? -integer : integer, 2n, 0n)).bits;
}

/** A number rounded towards zero. Undefined when the integer cannot hold it. */
export function integerFromFloat(
  value: number,
  bits: number,
  isSigned: boolean,
): bigint | undefined {
  if (!Number.isFinite(value)) return undefined;
  const whole = BigInt(Math.trunc(value));
  const fits = (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, whole) === whole;
  return fits ? BigInt.asUintN(bits, whole) : undefined;
}
