// Float instructions. Each is worked out in a double and then rounded to its width, which for the
// basic operations is the same as rounding once.

import { Flag } from "../../ir/flags.ts";
import { FLOAT_PREDICATES, type FloatPredicate } from "../../ir/opcodes.ts";
import {
  BOOLEAN,
  type Registers,
  type Scalar,
  type ScalarType,
  State,
} from "../machine/registers.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { FLOAT_RANGES, type Kernel, spreadState } from "./states.ts";

export type FloatOpcode = "fadd" | "fsub" | "fmul" | "fdiv" | "frem";

/** The flags under which a result may be rounded otherwise. */
export const INEXACT: number = Flag.reassoc | Flag.arcp | Flag.contract | Flag.afn;

/** How many units in the last place an inexact operation may be off. */
const TOLERANCE = 4;

const LEAST_NORMAL = 2 ** -126;

/** Values below this are flushed to zero. */
function flushLimit({ semantics }: Emitter, { kind, bits }: ScalarType): number {
  return semantics.flushesDenormals && kind === "float" && bits === 32 ? LEAST_NORMAL : 0;
}

function flushed(value: number, limit: number): number {
  return value < limit && value > -limit && Math.fround(Math.abs(value)) < limit
    ? value * 0
    : value;
}

// A switch, since a double that is passed to a function from a table would be boxed.
function basic(opcode: FloatOpcode, a: number, b: number): number {
  switch (opcode) {
    case "fadd":
      return a + b;
    case "fmul":
      return a * b;
    case "fsub":
      return a - b;
    case "fdiv":
      return a / b;
    case "frem":
      return a % b;
  }
}

export function arithmetic(
  emitter: Emitter,
  opcode: FloatOpcode,
  left: Scalar,
  right: Scalar | number,
  flags: number,
): Scalar {
  const { bits } = left;
  const limit = flushLimit(emitter, left);
  const operands = [left, typeof right === "number" ? emitter.number(left, right) : right];
  const kernel: Kernel = (registers, d, a, b) => {
    const x = flushed(registers.float(a, bits), limit);
    const y = flushed(registers.float(b, bits), limit);
    registers.setFloat(d, bits, flushed(basic(opcode, x, y), limit));
  };
  const { registers } = emitter;
  const result = emitter.fresh(left);
  const [d, a, b] = [result, ...operands].map(({ cell }) => cell);
  // As `compute`, but this loop meets one kernel only, which the engine can then inline.
  emitter.step(({ threads, count }) => {
    const { states } = registers;
    for (let index = 0; index < count; index++) {
      const t = threads[index];
      kernel(registers, d + t, a + t, b + t, a + t);
      if ((states[d + t] = states[a + t] | states[b + t]) !== State.defined) {
        spreadState(registers, { result, operands, kernel }, t);
      }
    }
  });
  const cancels = opcode !== "fmul" && opcode !== "fdiv";
  return underFlags(emitter, result, operands, flags, cancels);
}

/** A function of up to three floats, which by default gives the type of the first. */
export function floatFunction(
  emitter: Emitter,
  operands: Scalar[],
  flags: number,
  compute: (a: number, b: number, c: number) => number,
  type: ScalarType = operands[0],
): Scalar {
  const { bits } = operands[0];
  const [limit, resultLimit] = [flushLimit(emitter, operands[0]), flushLimit(emitter, type)];
  const result = emitter.compute(type, operands, (registers, d, a, b, c) => {
    const value = compute(
      flushed(registers.float(a, bits), limit),
      flushed(registers.float(b, bits), limit),
      flushed(registers.float(c, bits), limit),
    );
    registers.setFloat(d, type.bits, flushed(value, resultLimit));
  });
  return underFlags(emitter, result, operands, flags);
}

export function compareFloats(
  emitter: Emitter,
  predicate: FloatPredicate,
  left: Scalar,
  right: Scalar | number,
  flags = 0,
): Scalar {
  const { bits } = left;
  const limit = flushLimit(emitter, left);
  const relations = FLOAT_PREDICATES.indexOf(predicate);
  const operands = [left, typeof right === "number" ? emitter.number(left, right) : right];
  const result = emitter.compute(BOOLEAN, operands, (registers, d, a, b) => {
    const x = flushed(registers.float(a, bits), limit);
    const y = flushed(registers.float(b, bits), limit);
    registers.words[2 * d] = relations >> (x === y ? 0 : x > y ? 1 : x < y ? 2 : 3) & 1;
  });
  return promiseFinite(emitter, result, operands, flags);
}

/** Changes only the sign bit: `sign` gets those of the operands, as 0 or 1. */
export function withSign(
  emitter: Emitter,
  operands: Scalar[],
  flags: number,
  sign: (a: number, b: number) => number,
): Scalar {
  const [word, bit] = [operands[0].bits >> 6, (operands[0].bits - 1) % 32];
  const result = emitter.compute(operands[0], operands, ({ words }, d, a, b) => {
    const signed = words[2 * a + word];
    words[2 * d] = words[2 * a];
    words[2 * d + word] = signed & ~(1 << bit) |
      sign(signed >>> bit & 1, words[2 * b + word] >>> bit & 1) << bit;
  });
  // DXIL does these by arithmetic, which need not keep a NaN's bits.
  const apply = emitter.semantics.isDxil ? underFlags : promiseFinite;
  return apply(emitter, result, operands, flags & ~INEXACT);
}

/** Applies `nnan` and `ninf`. */
export function promiseFinite(
  emitter: Emitter,
  result: Scalar,
  operands: readonly Scalar[],
  flags: number,
): Scalar {
  if (!(flags & (Flag.nnan | Flag.ninf))) return result;
  const floats = [result, ...operands].filter(({ kind }) => kind === "float");
  return emitter.poisonIf(result, (thread) =>
    floats.some(({ cell, bits }) => {
      const value = emitter.registers.float(cell + thread, bits);
      return !Number.isFinite(value) && flags & (Number.isNaN(value) ? Flag.nnan : Flag.ninf);
    }));
}

/**
 * Applies the fast-math flags to a fresh result.
 *
 * @param cancels Whether the error is relative to the operands, as that of a reordered sum is.
 */
function underFlags(
  emitter: Emitter,
  result: Scalar,
  operands: readonly Scalar[],
  flags: number,
  cancels = false,
): Scalar {
  const { registers } = emitter;
  promiseFinite(emitter, result, operands, flags);
  if (!emitter.isSource) return result;
  const { epsilon, least, greatest } = FLOAT_RANGES[result.bits];
  const bound = Math.sqrt(greatest);
  const isExtreme = (size: number): boolean => size > bound || (size > 0 && size < 1 / bound);
  emitter.eachThread((thread) => {
    const cell = result.cell + thread;
    if (registers.states[cell] > State.inexact) return;
    const size = Math.abs(registers.float(cell, result.bits));
    const error = registers.states[cell] === State.inexact ? registers.errors[cell] : 0;
    if (!(flags & INEXACT)) {
      if (Number.isNaN(size) || (size === 0 && flags & Flag.nsz)) registers.setInexact(cell, error);
      return;
    }
    const sizes = operands.map(({ cell, bits }) => Math.abs(registers.float(cell + thread, bits)));
    // In another order, or through a reciprocal, such operands may overflow or vanish on the way.
    if (flags & (Flag.reassoc | Flag.arcp) && sizes.some(isExtreme)) {
      if (flags & (Flag.nnan | Flag.ninf)) registers.states[cell] = State.poison;
      else registers.setUnknown(cell);
      return;
    }
    const scale = cancels ? Math.max(size, ...sizes) : size;
    const own = Number.isFinite(size) ? TOLERANCE * (scale * epsilon + least) : 0;
    registers.setInexact(cell, error + own);
  });
  return result;
}

/** A copy that counts as inexact, for the operand of a function that may first scale it. */
export function loosened(emitter: Emitter, value: Scalar): Scalar {
  return emitter.isSource ? floatFunction(emitter, [value], Flag.afn, (x) => x) : value;
}

/** A copy that a translation may give any value where `isOpen` holds for the floats given. */
export function unspecifiedIf(
  emitter: Emitter,
  value: Scalar,
  floats: readonly Scalar[],
  isOpen: (...values: number[]) => boolean,
): Scalar {
  const { registers } = emitter;
  if (!emitter.isSource) return value;
  return emitter.define(value, (cell, thread) => {
    registers.copy(cell, value.cell + thread);
    const values = floats.map((float) => registers.float(float.cell + thread, float.bits));
    if (isOpen(...values)) registers.states[cell] = State.poison;
  });
}

/** Its bit among the classes of `llvm.is.fpclass`. */
export function floatClassOf(registers: Registers, cell: number, bits: number): number {
  const { epsilon, least } = FLOAT_RANGES[bits];
  const float = registers.float(cell, bits);
  if (Number.isNaN(float)) {
    const quietBit = -Math.log2(epsilon) - 1;
    return 1 << (registers.words[2 * cell + (quietBit >> 5)] >> quietBit & 1);
  }
  const size = Math.abs(float);
  const rank = size === 0 ? 0 : size < least / epsilon ? 1 : size < Infinity ? 2 : 3;
  return 1 << (float < 0 || Object.is(float, -0) ? 5 - rank : 6 + rank);
}

/** A NaN counts as missing. */
export function minNumber(a: number, b: number): number {
  return Number.isNaN(a) ? b : Number.isNaN(b) ? a : Math.min(a, b);
}

export function maxNumber(a: number, b: number): number {
  return Number.isNaN(a) ? b : Number.isNaN(b) ? a : Math.max(a, b);
}

export function roundToEven(x: number): number {
  const nearest = Math.round(x);
  return nearest - x === 0.5 && nearest % 2 !== 0 ? (nearest - 1) || x * 0 : nearest;
}
