// Operators and conversions on values in registers.

import { constantFloat, constantInt, poison, zero } from "../../../ir/constants.ts";
import { Flag } from "../../../ir/flags.ts";
import type { BinaryOpcode, FloatPredicate, IntegerPredicate } from "../../../ir/opcodes.ts";
import { scalarOf, shapedLike } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { elementOf, laneCount, listedLanes, matrixLane } from "../../typed/shapes.ts";
import { BOOL, type ScalarType, type Type } from "../../typed/types.ts";
import type { Emitter } from "../emitter.ts";

/** The result's name, then the opcodes for floats, signed and unsigned integers. */
const OPERATORS: Readonly<
  Record<string, readonly [string, BinaryOpcode, BinaryOpcode, BinaryOpcode]>
> = {
  "+": ["add", "fadd", "add", "add"],
  "-": ["sub", "fsub", "sub", "sub"],
  "*": ["mul", "fmul", "mul", "mul"],
  "/": ["div", "fdiv", "sdiv", "udiv"],
  "%": ["rem", "frem", "srem", "urem"],
  "&": ["and", "and", "and", "and"],
  "|": ["or", "or", "or", "or"],
  "^": ["xor", "xor", "xor", "xor"],
  "<<": ["shl", "shl", "shl", "shl"],
  ">>": ["shr", "ashr", "ashr", "lshr"],
};

const COMPARISONS: Readonly<
  Record<string, readonly [FloatPredicate, IntegerPredicate, IntegerPredicate]>
> = {
  "==": ["oeq", "eq", "eq"],
  "!=": ["une", "ne", "ne"],
  "<": ["olt", "slt", "ult"],
  ">": ["ogt", "sgt", "ugt"],
  "<=": ["ole", "sle", "ule"],
  ">=": ["oge", "sge", "uge"],
};

/** @param type The left operand's. */
export function binary(
  emitter: Emitter,
  operator: string,
  type: Type,
  left: Value,
  right: Value,
  name?: string,
): Value {
  const { build } = emitter;
  const element = elementOf(type)!;
  const column = element.class === "float" ? 0 : element.class === "signed" ? 1 : 2;
  if (operator in COMPARISONS) {
    return emitter.fast(build.compare(COMPARISONS[operator][column], left, right, "cmp"));
  }
  const [usual, ...opcodes] = OPERATORS[operator];
  if (operator === "<<" || operator === ">>") {
    right = build.binary(
      "and",
      build.resize(right, left.type, "zext", "sh_prom"),
      constantInt(left.type, element.bits - 1),
      `${usual}.mask`,
    );
  }
  const cannotWrap = element.class === "signed" && type.kind === "scalar" &&
    ["+", "-", "*"].includes(operator);
  name ??= type.kind === "matrix" ? "" : usual;
  return emitter.fast(
    build.binary(opcodes[column], left, right, name, cannotWrap ? Flag.nsw : 0),
  );
}

export function unary(emitter: Emitter, operator: string, type: Type, operand: Value): Value {
  const { build } = emitter;
  if (operator === "!" && type.kind !== "scalar") {
    return build.compare("eq", operand, zero(operand.type), "cmp");
  }
  if (operator !== "-") {
    return build.binary(
      "xor",
      operand,
      constantInt(operand.type, -1),
      operator === "!" ? "lnot" : "not",
    );
  }
  return elementOf(type)!.class === "float"
    ? emitter.fast(build.fneg(operand, "fneg"))
    : binary(emitter, "-", type, zero(operand.type), operand);
}

export function stepped(emitter: Emitter, type: Type, value: Value, step: number): Value {
  const amount = elementOf(type)!.class === "float"
    ? constantFloat(value.type, step)
    : constantInt(value.type, step);
  return binary(emitter, "+", type, value, amount, step > 0 ? "inc" : "dec");
}

/** Converts each lane. */
export function convert(emitter: Emitter, value: Value, from: ScalarType, to: ScalarType): Value {
  const { build, types } = emitter;
  if (from === to) return value;
  if (to === BOOL) {
    return emitter.fast(
      build.compare(from.class === "float" ? "une" : "ne", value, zero(value.type), "tobool"),
    );
  }
  const type = shapedLike(value.type, types.value(to));
  if (type === value.type) return value;
  if (from.class !== "float" && to.class !== "float") {
    return build.resize(value, type, from.class === "signed" ? "sext" : "zext", "conv");
  }
  const opcode = from.class !== "float"
    ? from.class === "signed" ? "sitofp" : "uitofp"
    : to.class !== "float"
    ? to.class === "signed" ? "fptosi" : "fptoui"
    : to.bits > from.bits
    ? "fpext"
    : "fptrunc";
  return emitter.fast(build.cast(opcode, value, type, "conv"));
}

/** The first lanes of a vector, the upper left corner of a matrix, or a matrix in another layout. */
export function reshape({ build }: Emitter, value: Value, from: Type, to: Type): Value {
  if (to.kind === "scalar") {
    return build.extractElement(
      value,
      build.i32(0),
      from.kind === "matrix" ? "cast.mtrunc" : "cast.vtrunc",
    );
  }
  const mask = new Array<number>(laneCount(to));
  listedLanes(to).forEach((lane, at) =>
    mask[lane] = from.kind === "matrix" && to.kind === "matrix"
      ? matrixLane(from, Math.floor(at / to.columns), at % to.columns)
      : at
  );
  return build.shuffle(value, poison(value.type), mask, "trunc");
}

/** A vector or matrix of scalars that are given in the order that HLSL lists them. */
export function gather(
  emitter: Emitter,
  type: Type,
  scalar: (index: number) => Value,
  name?: string,
): Value {
  const irType = emitter.types.value(type);
  if (scalarOf(irType) === irType) return scalar(0);
  return listedLanes(type).reduce<Value>((vector, lane, index) => {
    const next = scalar(index);
    return emitter.build.insertElement(vector, next, emitter.build.i32(lane), name);
  }, poison(irType));
}
