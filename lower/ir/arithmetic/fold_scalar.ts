// Scalar arithmetic on constants: the rules for `undef` and `poison`, and interning the results.
// Each function returns undefined when it cannot know the result.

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
import {
  convertFloat,
  floatBinary,
  floatCompare,
  floatFromInteger,
  integerFromFloat,
} from "./float_operations.ts";
import { integerBinary, integerCompare } from "./integers.ts";
import { isNarrow } from "./floats.ts";
import type { BinaryOpcode, CastOpcode, FloatPredicate, IntegerPredicate } from "../opcodes.ts";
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
    const result = integerBinary(opcode, left.type.bits, left.value, right.value);
    return result === undefined ? poison(type) : constantInt(type, result);
  }
  if (!(left instanceof ConstantFloat && right instanceof ConstantFloat)) return undefined;
  const { format } = left.type;
  if (!isNarrow(format)) return undefined;
  return constantFloatBits(left.type, floatBinary(opcode, format, left.bits, right.bits));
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
  const whole = integerFromFloat(number, to.bits, opcode === "fptosi");
  return whole === undefined ? poison(to) : constantInt(to, whole);
}

function converted({ type, bits }: ConstantFloat, to: FloatType): Constant | undefined {
  if (type.format === "ppc_fp128" || to.format === "ppc_fp128") return undefined;
  return constantFloatBits(to, convertFloat(type.format, to.format, bits));
}

function castInteger(opcode: CastOpcode, value: ConstantInt, to: Type): Constant | undefined {
  const integer = opcode === "sext" || opcode === "sitofp" ? value.signed : value.value;
  if (to.kind === "integer") return constantInt(to, integer);
  if (to.kind !== "float" || to.format === "ppc_fp128") return undefined;
  if (opcode === "bitcast") return constantFloatBits(to, integer);
  return constantFloatBits(to, floatFromInteger(to.format, integer));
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
    return constantInt(i1, floatCompare(predicate as FloatPredicate, a ?? NaN, b ?? NaN) ? 1 : 0);
  }
  if (unknown && (predicate === "eq" || predicate === "ne" || left === right)) return undef(i1);
  // Otherwise an `undef` may be equal to the other side.
  if (unknown) return constantInt(i1, predicate.endsWith("e") ? 1 : 0);
  if (!(left instanceof ConstantInt && right instanceof ConstantInt)) return undefined;
  const { type: { bits }, value } = left;
  return constantInt(
    i1,
    integerCompare(predicate as IntegerPredicate, bits, value, right.value) ? 1 : 0,
  );
}
