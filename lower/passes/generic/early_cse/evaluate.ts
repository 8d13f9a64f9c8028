// The result of one instruction on constant operands, where it is a number that LLVM must respect.

import { foldBinary, foldCast, foldCompare, foldNegation } from "../../../ir/arithmetic/fold.ts";
import { type Constant, ConstantFloat, ConstantInt, isZero } from "../../../ir/constants.ts";
import { Flag } from "../../../ir/flags.ts";
import { Binary, Cast, Compare, type Instruction } from "../../../ir/instructions.ts";
import { scalarBits, scalarOf } from "../../../ir/types.ts";

/** Fast-math flags leave zeros, infinities and NaNs open, so those count as no result either. */
export function isDefinite(value: Constant | undefined): value is Constant {
  if (value instanceof ConstantFloat) return Number.isFinite(value.value) && value.value !== 0;
  return value instanceof ConstantInt;
}

/** A vector stands for any one of its lanes, all being equal. Undefined for poison, or if unknown. */
export function evaluate(at: Instruction, operands: readonly Constant[]): Constant | undefined {
  const result = fold(at, operands);
  return isDefinite(result) && keepsPromises(at, operands, result) ? result : undefined;
}

function fold(at: Instruction, [first, second, third]: readonly Constant[]): Constant | undefined {
  if (at instanceof Binary) return foldBinary(at.opcode, first, second);
  if (at instanceof Compare) return foldCompare(at.opcode, at.predicate, first, second);
  if (at instanceof Cast) {
    const isLanewise = at.opcode !== "bitcast" || scalarBits(at.type) === scalarBits(first.type);
    return isLanewise ? foldCast(at.opcode, first, scalarOf(at.type)) : undefined;
  }
  if (at.opcode === "select") return isZero(first) ? third : second;
  return at.opcode === "fneg" ? foldNegation(first) : undefined;
}

/** Whether the flags of an integer operation hold. */
function keepsPromises(
  { opcode, flags }: Instruction,
  [left, right]: readonly Constant[],
  result: Constant,
): boolean {
  if (!(left instanceof ConstantInt)) return true;
  if (flags & Flag.nneg) return left.signed >= 0n;
  const other = right instanceof ConstantInt ? right : left;
  if (flags & Flag.samesign) return left.signed < 0n === other.signed < 0n;
  if (flags & Flag.disjoint) return (left.value & other.value) === 0n;
  if (!(result instanceof ConstantInt)) return true;
  if (flags & Flag.exact) {
    const [dividend, divisor] = opcode === "sdiv"
      ? [left.signed, other.signed]
      : [left.value, other.value];
    return dividend % (opcode.endsWith("div") ? divisor : 1n << divisor) === 0n;
  }
  return (!(flags & Flag.nuw) || unwrapped(opcode, left.value, other.value) === result.value) &&
    (!(flags & Flag.nsw) || unwrapped(opcode, left.signed, other.signed) === result.signed);
}

function unwrapped(opcode: string, a: bigint, b: bigint): bigint {
  if (opcode === "add" || opcode === "sub") return opcode === "add" ? a + b : a - b;
  return opcode === "mul" ? a * b : opcode === "shl" ? a << b : a;
}
