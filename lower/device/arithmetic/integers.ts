// Integer instructions. Up to 32 bits they work on numbers, and above that on big integers.

import { integerBinary } from "../../ir/arithmetic/integers.ts";
import { Flag } from "../../ir/flags.ts";
import type { BinaryOpcode, IntegerPredicate } from "../../ir/opcodes.ts";
import { allOnes, BOOLEAN, integerType, type Scalar, State } from "../machine/registers.ts";
import { Trap } from "../machine/trap.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { spreadUnknown, type UnknownBits } from "./states.ts";

export type IntegerOpcode = Exclude<BinaryOpcode, `f${string}`>;

/**
 * A switch, which unlike a table of functions costs no call. A division by zero is Direct3D's.
 *
 * @param spare The number of bits that the width lacks to 32.
 */
function narrow(opcode: IntegerOpcode, a: number, b: number, spare: number): number {
  switch (opcode) {
    case "add":
      return a + b | 0;
    case "mul":
      return Math.imul(a, b);
    case "and":
      return a & b;
    case "xor":
      return a ^ b;
    case "lshr":
      return a >>> shiftCount(b, spare) | 0;
    case "shl":
      return a << shiftCount(b, spare);
    case "sub":
      return a - b | 0;
    case "or":
      return a | b;
    case "ashr":
      return a << spare >> spare >> shiftCount(b, spare);
    case "udiv":
      return b === 0 ? -1 : (a >>> 0) / (b >>> 0) | 0;
    case "urem":
      return b === 0 ? -1 : (a >>> 0) % (b >>> 0) | 0;
    case "sdiv":
      return b === 0 ? -1 : (a << spare >> spare) / (b << spare >> spare) | 0;
    case "srem":
      return b === 0 ? -1 : (a << spare >> spare) % (b << spare >> spare) | 0;
  }
}

function shiftCount(count: number, spare: number): number {
  return spare === 0 ? count : count % (32 - spare);
}

function wide(opcode: IntegerOpcode, bits: number, a: bigint, b: bigint): bigint {
  const result = integerBinary(opcode, bits, a, isShift(opcode) ? b % BigInt(bits) : b);
  return result ?? (b === 0n ? allOnes(bits) : opcode === "sdiv" ? a : 0n);
}

export function isShift(opcode: BinaryOpcode): boolean {
  return opcode === "shl" || opcode === "lshr" || opcode === "ashr";
}

function isDivision(opcode: IntegerOpcode): boolean {
  return opcode === "udiv" || opcode === "sdiv" || opcode === "urem" || opcode === "srem";
}

export function binary(
  emitter: Emitter,
  opcode: IntegerOpcode,
  left: Scalar,
  right: Scalar | number,
  flags = 0,
): Scalar {
  const { bits } = left;
  const operands = [left, typeof right === "number" ? emitter.number(left, right) : right];
  if (emitter.isStrict && isDivision(opcode)) checkDivision(emitter, opcode, operands);
  const unknown = unknownBits(opcode, bits);
  const result = bits <= 32 ? narrowStep(emitter, opcode, operands, unknown) : emitter.compute(
    left,
    operands,
    ({ longs }, d, a, b) => longs[d] = wide(opcode, bits, longs[a], longs[b]),
    unknown,
  );
  if (flags === 0 && !isShift(opcode)) return result;
  return emitter.poisonIf(result, (thread) => {
    const { longs } = emitter.registers;
    return breaksPromise(
      opcode,
      flags,
      bits,
      longs[left.cell + thread],
      longs[operands[1].cell + thread],
    );
  }, flags === 0 ? operands[1] : result);
}

/** As `compute`, with a loop of its own. That saves a call for each thread in the commonest steps. */
function narrowStep(
  emitter: Emitter,
  opcode: IntegerOpcode,
  operands: Scalar[],
  unknown: UnknownBits,
): Scalar {
  const { registers } = emitter;
  const result = emitter.fresh(operands[0]);
  const [d, a, b] = [result, ...operands].map(({ cell }) => cell);
  const [spare, mask] = [32 - result.bits, -1 >>> 32 - result.bits | 0];
  emitter.step(({ threads, count }) => {
    const { words, states } = registers;
    for (let index = 0; index < count; index++) {
      const t = threads[index];
      words[2 * (d + t)] = narrow(opcode, words[2 * (a + t)], words[2 * (b + t)], spare) & mask;
      if ((states[d + t] = states[a + t] | states[b + t]) !== State.defined) {
        spreadUnknown(registers, { result, operands, unknown }, t);
      }
    }
  });
  return result;
}

function checkDivision(emitter: Emitter, opcode: IntegerOpcode, [left, right]: Scalar[]): void {
  const { registers } = emitter;
  emitter.eachThread((thread) => {
    const [a, b] = [left.cell + thread, right.cell + thread];
    if (registers.states[b] !== State.defined) {
      throw new Trap("divides by an undefined value", thread);
    }
    if (integerBinary(opcode, left.bits, registers.longs[a], registers.longs[b]) === undefined) {
      throw new Trap(
        registers.longs[b] === 0n ? "divides by zero" : "overflows a division",
        thread,
      );
    }
  });
}

function breaksPromise(
  opcode: IntegerOpcode,
  flags: number,
  bits: number,
  a: bigint,
  b: bigint,
): boolean {
  if (isShift(opcode) && b >= bits) return true;
  const signed = (value: bigint): bigint => BigInt.asIntN(bits, value);
  const whole = (x: bigint, y: bigint): bigint =>
    opcode === "add" ? x + y : opcode === "sub" ? x - y : opcode === "mul" ? x * y : x << b;
  if (flags & Flag.nuw && BigInt.asUintN(bits, whole(a, b)) !== whole(a, b)) return true;
  if (flags & Flag.nsw) {
    const result = whole(signed(a), signed(b));
    return signed(result) !== result;
  }
  if (flags & Flag.disjoint) return (a & b) !== 0n;
  if (!(flags & Flag.exact)) return false;
  if (isShift(opcode)) return a % (1n << b) !== 0n;
  return (opcode === "udiv" ? a % b : signed(a) % signed(b)) !== 0n;
}

/** Code that packs fields into a word starts from an undefined one, so bits are followed singly. */
function unknownBits(opcode: IntegerOpcode, bits: number): UnknownBits {
  return ([left, right], [a, b]) => {
    const either = left | right;
    if (opcode === "and") return either & (a | left) & (b | right);
    if (opcode === "or") return either & (~a | left) & (~b | right);
    if (opcode === "xor") return either;
    if (isShift(opcode)) return right === 0n ? wide(opcode, bits, left, b) : -1n;
    if (opcode === "mul" && ((a | left) === 0n || (b | right) === 0n)) return 0n;
    // A carry moves only upwards.
    return isDivision(opcode) ? -1n : either | -either;
  };
}

/** The relations that make a predicate true: 1 equal, 2 greater, 4 less. */
const RELATIONS: Readonly<Record<string, number>> = { eq: 1, ne: 6, gt: 2, ge: 3, lt: 4, le: 5 };

export function compare(
  emitter: Emitter,
  predicate: IntegerPredicate,
  left: Scalar,
  right: Scalar | number,
): Scalar {
  const { bits } = left;
  const relations = RELATIONS[predicate.slice(-2)];
  // With the sign bit on top, and flipped for an unsigned value, a signed comparison serves both.
  const [spare, flip] = [(64 - bits) % 32, predicate[0] === "s" ? 0 : 1 << 31];
  return emitter.compute(
    BOOLEAN,
    [left, typeof right === "number" ? emitter.number(left, right) : right],
    bits <= 32
      ? ({ words }, d, a, b) => {
        const x = words[2 * a] << spare ^ flip;
        const y = words[2 * b] << spare ^ flip;
        words[2 * d] = relations >> (x === y ? 0 : x > y ? 1 : 2) & 1;
      }
      : ({ words }, d, a, b) => {
        const at = words[2 * a + 1] === words[2 * b + 1] ? 0 : 1;
        const x = at ? words[2 * a + 1] << spare ^ flip : words[2 * a] ^ 1 << 31;
        const y = at ? words[2 * b + 1] << spare ^ flip : words[2 * b] ^ 1 << 31;
        words[2 * d] = relations >> (x === y ? 0 : x > y ? 1 : 2) & 1;
      },
    ([maskA, maskB], [a, b]) => {
      const isEquality = predicate === "eq" || predicate === "ne";
      return isEquality && ((a ^ b) & ~(maskA | maskB)) !== 0n ? 0n : 1n;
    },
  );
}

/** Truncates or extends. */
export function resize(emitter: Emitter, value: Scalar, bits: number, isSigned = false): Scalar {
  if (bits === value.bits) return value;
  const from = value.bits;
  const extend = (x: bigint): bigint => BigInt.asUintN(bits, isSigned ? BigInt.asIntN(from, x) : x);
  const [spare, mask] = [isSigned && from < 32 ? 32 - from : 0, -1 >>> 32 - bits | 0];
  return emitter.compute(
    integerType(bits),
    [value],
    bits <= 32
      ? ({ words }, d, a) => words[2 * d] = words[2 * a] << spare >> spare & mask
      : ({ longs }, d, a) => longs[d] = extend(longs[a]),
    ([unknown]) => extend(unknown),
  );
}

/** Only the chosen value's state counts. */
export function select(emitter: Emitter, condition: Scalar, yes: Scalar, no: Scalar): Scalar {
  const { registers } = emitter;
  return emitter.define(yes, (cell, thread) => {
    const state = registers.states[condition.cell + thread];
    const [a, b] = [yes.cell + thread, no.cell + thread];
    registers.copy(cell, registers.words[2 * (condition.cell + thread)] ? a : b);
    if (state === State.poison) registers.states[cell] = state;
    else if (state !== State.defined) {
      const unknown = registers.unknownBits(a, yes.bits) | registers.unknownBits(b, yes.bits);
      registers.setUnknown(cell, unknown | registers.longs[a] ^ registers.longs[b]);
    }
  });
}

/** The one of two that stands in a relation to the other: "slt" gives the signed minimum. */
export function extreme(emitter: Emitter, by: IntegerPredicate, a: Scalar, b: Scalar): Scalar {
  return select(emitter, compare(emitter, by, a, b), a, b);
}
