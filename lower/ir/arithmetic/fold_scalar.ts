// Arithmetic on scalar constants. Each function returns undefined when it cannot know the result.

import {
  type Constant,
  ConstantFloat,
  constantFloat,
  constantFloatBits,
  ConstantInt,
  constantInt,
  isZero,
  Poison,
  poison,
  Undef,
  undef,
  zero,
} from "../constants.ts";
import { decodeFloat, encodeFloat, PAYLOAD_BITS, scaled } from "./float_formats.ts";
import { isNarrow } from "./floats.ts";
import {
  type BinaryOpcode,
  type CastOpcode,
  FLOAT_PREDICATES,
  type FloatPredicate,
  type IntegerPredicate,
} from "../opcodes.ts";
import type { FloatType, Type } from "../types.ts";

export function foldScalarBinary(
  opcode: BinaryOpcode,
  left: Constant,
  right: Constant,
): Constant | undefined {
  const { type } = left;
  if (left instanceof Poison || right instanceof Poison) return poison(type);
  if (left instanceof Undef || right instanceof Undef) return withUndef(opcode, left, right);
  if (left instanceof ConstantInt && right instanceof ConstantInt) {
    const result = integerResult(opcode, left, right);
    return result === undefined ? poison(type) : constantInt(type, result);
  }
  if (!(left instanceof ConstantFloat && right instanceof ConstantFloat)) return undefined;
  const [a, b] = [left.value, right.value];
  if (a === undefined || b === undefined) return undefined;
  if (Number.isNaN(a) || Number.isNaN(b)) {
    return converted(Number.isNaN(a) ? left : right, left.type);
  }
  // A double has over twice a float's precision, so rounding twice gives the right result.
  return constantFloat(type, floatResult(opcode, a, b));
}

/** Undefined where the operation has no defined result. */
function integerResult(
  opcode: BinaryOpcode,
  left: ConstantInt,
  right: ConstantInt,
): bigint | undefined {
  const [a, b, bits] = [left.value, right.value, BigInt(left.type.bits)];
  switch (opcode) {
    case "add":
      return a + b;
    case "sub":
      return a - b;
    case "mul":
      return a * b;
    case "and":
      return a & b;
    case "or":
      return a | b;
    case "xor":
      return a ^ b;
    case "shl":
      return b < bits ? a << b : undefined;
    case "lshr":
      return b < bits ? a >> b : undefined;
    case "ashr":
      return b < bits ? left.signed >> b : undefined;
  }
  if (b === 0n) return undefined;
  if (opcode === "udiv") return a / b;
  if (opcode === "urem") return a % b;
  if (right.signed === -1n && a === 1n << bits - 1n) return undefined;
  return opcode === "sdiv" ? left.signed / right.signed : left.signed % right.signed;
}

function floatResult(opcode: BinaryOpcode, a: number, b: number): number {
  if (opcode === "fadd") return a + b;
  if (opcode === "fsub") return a - b;
  if (opcode === "fmul") return a * b;
  return opcode === "fdiv" ? a / b : a % b;
}

/** Picks for each `undef` the value that makes the result simplest. */
function withUndef(opcode: BinaryOpcode, left: Constant, right: Constant): Constant | undefined {
  const { type } = left;
  const both = left === right;
  if (type.kind === "float") {
    if (both) return left;
    return isNarrow(type.format) ? constantFloat(type, NaN) : undefined;
  }
  switch (opcode) {
    case "add":
    case "sub":
      return undef(type);
    case "xor":
      return both ? zero(type) : undef(type);
    case "and":
      if (left === constantInt(type, -1) || right === constantInt(type, -1)) return undef(type);
      return both ? left : zero(type);
    case "or":
      return both || isZero(left) || isZero(right) ? undef(type) : constantInt(type, -1);
    case "mul": {
      const known = left instanceof Undef ? right : left;
      return both || (known instanceof ConstantInt && known.value & 1n) ? undef(type) : zero(type);
    }
    case "shl":
    case "lshr":
    case "ashr":
      if (right instanceof Undef) return poison(type);
      return isZero(right) ? left : zero(type);
    default:
      if (right instanceof Undef || isZero(right)) return poison(type);
      return opcode.endsWith("div") && right === constantInt(type, 1) ? left : zero(type);
  }
}

export function foldScalarNegation(value: Constant): Constant | undefined {
  if (value instanceof Undef) return value;
  if (!(value instanceof ConstantFloat) || value.type.format === "ppc_fp128") return undefined;
  return constantFloatBits(value.type, value.bits ^ 1n << BigInt(value.type.bits - 1));
}

export function foldScalarCast(
  opcode: CastOpcode,
  value: Constant,
  to: Type,
): Constant | undefined {
  if (value instanceof ConstantInt) return castInteger(opcode, value, to);
  if (!(value instanceof ConstantFloat)) return undefined;
  if (opcode === "bitcast") {
    if (value.type.format === "ppc_fp128") return undefined;
    if (to.kind === "float") return constantFloatBits(to, value.bits);
    return to.kind === "integer" ? constantInt(to, value.bits) : undefined;
  }
  if (to.kind === "float") return converted(value, to);
  const number = value.value;
  if (number === undefined || to.kind !== "integer") return undefined;
  if (!Number.isFinite(number)) return poison(to);
  const whole = BigInt(Math.trunc(number));
  const wrapped = (opcode === "fptosi" ? BigInt.asIntN : BigInt.asUintN)(to.bits, whole);
  return wrapped === whole ? constantInt(to, whole) : poison(to);
}

/** A float rounded to a type. A NaN keeps its sign and payload, but becomes quiet. */
function converted({ type, bits }: ConstantFloat, to: FloatType): Constant | undefined {
  if (type.format === "ppc_fp128" || to.format === "ppc_fp128") return undefined;
  let exact = decodeFloat(type.format, bits);
  if (exact.kind === "nan") exact = { ...exact, payload: exact.payload | 1n << PAYLOAD_BITS - 1n };
  return constantFloatBits(to, encodeFloat(to.format, exact).bits);
}

function castInteger(opcode: CastOpcode, value: ConstantInt, to: Type): Constant | undefined {
  const integer = opcode === "sext" || opcode === "sitofp" ? value.signed : value.value;
  if (to.kind === "integer") return constantInt(to, integer);
  if (to.kind !== "float" || to.format === "ppc_fp128") return undefined;
  if (opcode === "bitcast") return constantFloatBits(to, integer);
  const exact = scaled(integer < 0n, integer < 0n ? -integer : integer, 2n, 0n);
  return constantFloatBits(to, encodeFloat(to.format, exact).bits);
}

export function foldScalarCompare(
  opcode: "icmp" | "fcmp",
  predicate: IntegerPredicate | FloatPredicate,
  left: Constant,
  right: Constant,
): Constant | undefined {
  const { i1 } = left.type.context;
  if (left instanceof Poison || right instanceof Poison) return poison(i1);
  const unknown = left instanceof Undef || right instanceof Undef;
  if (opcode === "fcmp") {
    const [a, b] = [left, right].map((side) =>
      side instanceof ConstantFloat ? side.value : undefined
    );
    if (!unknown && (a === undefined || b === undefined)) return undefined;
    // An `undef` may be a NaN.
    const relation = unknown ? 8 : a === b ? 1 : a! > b! ? 2 : a! < b! ? 4 : 8;
    return constantInt(
      i1,
      FLOAT_PREDICATES.indexOf(predicate as FloatPredicate) & relation ? 1 : 0,
    );
  }
  if (unknown && (predicate === "eq" || predicate === "ne" || left === right)) return undef(i1);
  // Otherwise an `undef` may be equal to the other side.
  if (unknown) return constantInt(i1, predicate.endsWith("e") ? 1 : 0);
  if (!(left instanceof ConstantInt && right instanceof ConstantInt)) return undefined;
  const [a, b] = predicate[0] === "s" ? [left.signed, right.signed] : [left.value, right.value];
  const holds = { eq: a === b, ne: a !== b, gt: a > b, ge: a >= b, lt: a < b, le: a <= b };
  return constantInt(i1, holds[predicate.slice(-2) as keyof typeof holds] ? 1 : 0);
}
