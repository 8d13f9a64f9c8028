// Integer arithmetic on plain values. Each is the unsigned reading of its `bits` bits.

import type { BinaryOpcode, IntegerPredicate } from "../opcodes.ts";

/** Undefined where the operation has no defined result: a long shift, or a division that fails. */
export function integerBinary(
  opcode: BinaryOpcode,
  bits: number,
  left: bigint,
  right: bigint,
): bigint | undefined {
  const result = unwrapped(opcode, bits, left, right);
  return result === undefined ? undefined : BigInt.asUintN(bits, result);
}

function unwrapped(opcode: BinaryOpcode, bits: number, a: bigint, b: bigint): bigint | undefined {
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
      return b < bits ? BigInt.asIntN(bits, a) >> b : undefined;
  }
  if (b === 0n) return undefined;
  if (opcode === "udiv") return a / b;
  if (opcode === "urem") return a % b;
  const [dividend, divisor] = [BigInt.asIntN(bits, a), BigInt.asIntN(bits, b)];
  if (divisor === -1n && a === 1n << BigInt(bits - 1)) return undefined;
  return opcode === "sdiv" ? dividend / divisor : dividend % divisor;
}

export function integerCompare(
  predicate: IntegerPredicate,
  bits: number,
  left: bigint,
  right: bigint,
): boolean {
  const isSigned = predicate[0] === "s";
  const a = isSigned ? BigInt.asIntN(bits, left) : left;
  const b = isSigned ? BigInt.asIntN(bits, right) : right;
  if (predicate === "eq" || predicate === "ne") return (a === b) === (predicate === "eq");
  return a === b ? predicate.endsWith("e") : (a > b) === (predicate[1] === "g");
}

export function isPowerOfTwo(number: number): boolean {
  return number > 0 && Math.log2(number) % 1 === 0;
}
