// Rules for arithmetic, casts, comparisons and selects. They hold lane by lane for vectors.

import { Builder } from "../../../../edit/builder.ts";
import { Constant, constantInt, isZero, Poison, zero } from "../../../../ir/constants.ts";
import { Binary, Cast, type Compare, type Select } from "../../../../ir/instructions.ts";
import type { Opcode } from "../../../../ir/opcodes.ts";
import { scalarBits, scalarOf } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";

/** Commutative and associative. */
const REORDERABLE: ReadonlySet<Opcode> = new Set(["add", "mul", "and", "or", "xor"]);

function isInteger(value: Value, integer: number): boolean {
  return value instanceof Constant && scalarOf(value.type).kind === "integer" &&
    value === constantInt(value.type, integer);
}

export function simplifyBinary(at: Binary): Value | undefined {
  const { opcode, type } = at;
  if (scalarOf(type).kind !== "integer") return undefined;
  let [left, right] = [at.operand(0), at.operand(1)];
  if (REORDERABLE.has(opcode) && left instanceof Constant) [left, right] = [right, left];
  if (left === right) {
    if (opcode === "and" || opcode === "or") return left;
    if (opcode === "sub" || opcode === "xor") return zero(type);
  }
  if (!(right instanceof Constant) || left instanceof Constant) return undefined;
  if (isZero(right) && !/div|rem/.test(opcode)) {
    return opcode === "mul" || opcode === "and" ? right : left;
  }
  if (isInteger(right, -1) && (opcode === "and" || opcode === "or")) {
    return opcode === "and" ? left : right;
  }
  if (isInteger(right, 1) && /mul|div|rem/.test(opcode)) {
    return opcode.endsWith("rem") ? zero(type) : left;
  }
  const inner = left instanceof Binary && left.opcode === opcode && left.operands;
  if (!REORDERABLE.has(opcode) || !inner || !(inner[1] instanceof Constant)) return undefined;
  const build = Builder.before(at);
  return build.binary(opcode, inner[0], build.binary(opcode, inner[1], right));
}

export function simplifyCast(at: Cast): Value | undefined {
  const inner = at.operand(0);
  if (inner.type === at.type) return inner;
  if (!(inner instanceof Cast)) return undefined;
  const source = inner.operand(0);
  const build = Builder.before(at);
  if (at.opcode === inner.opcode && /^(bitcast|trunc|[sz]ext)$/.test(at.opcode)) {
    return build.cast(at.opcode, source, at.type);
  }
  if (at.opcode === "trunc" && (inner.opcode === "zext" || inner.opcode === "sext")) {
    return build.resize(source, at.type, inner.opcode);
  }
  return undefined;
}

export function simplifyCompare(at: Compare): Value | undefined {
  const [left, right] = at.operands;
  const { predicate } = at;
  if (left === right) {
    return constantInt(at.type, predicate !== "ne" && !predicate.endsWith("t") ? 1 : 0);
  }
  // A bool that was widened to be stored, and is now tested.
  const bool = left instanceof Cast && left.opcode === "zext" ? left.operand(0) : undefined;
  if (!bool || scalarBits(bool.type) !== 1 || !isZero(right)) return undefined;
  if (predicate === "ne") return bool;
  return predicate === "eq" ? negated(bool, Builder.before(at)) : undefined;
}

function negated(bool: Value, build: Builder): Value {
  return build.binary("xor", bool, constantInt(bool.type, 1));
}

export function simplifySelect(at: Select): Value | undefined {
  const { condition, ifTrue, ifFalse } = at;
  if (ifTrue === ifFalse || isInteger(condition, 1) || ifFalse instanceof Poison) return ifTrue;
  if (isZero(condition) || ifTrue instanceof Poison) return ifFalse;
  if (condition.type !== at.type) return undefined;
  if (isInteger(ifTrue, 1) && isZero(ifFalse)) return condition;
  if (isZero(ifTrue) && isInteger(ifFalse, 1)) return negated(condition, Builder.before(at));
  return undefined;
}
