// Conversions between types.

import { NotImplemented } from "../../../support/errors.ts";
import { floatFromInteger, integerFromFloat } from "../../ir/arithmetic/float_operations.ts";
import { Flag } from "../../ir/flags.ts";
import type { CastOpcode } from "../../ir/opcodes.ts";
import {
  floatFormat,
  integerType,
  retyped,
  type Scalar,
  type ScalarType,
} from "../machine/registers.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { floatFunction, INEXACT } from "./floats.ts";
import { binary, resize } from "./integers.ts";

export function cast(
  emitter: Emitter,
  opcode: Exclude<CastOpcode, "bitcast">,
  value: Scalar,
  type: ScalarType,
  flags: number,
): Scalar {
  const { registers } = emitter;
  const bitsOf = (thread: number): bigint => registers.longs[value.cell + thread];
  const signed = (thread: number): bigint => BigInt.asIntN(value.bits, bitsOf(thread));
  const promised = (result: Scalar): Scalar =>
    flags === 0 ? result : emitter.poisonIf(result, (thread) =>
      Boolean(
        (flags & Flag.nneg && signed(thread) < 0n) ||
          (flags & Flag.nuw && BigInt.asUintN(type.bits, bitsOf(thread)) !== bitsOf(thread)) ||
          (flags & Flag.nsw && BigInt.asIntN(type.bits, signed(thread)) !== signed(thread)),
      ));
  switch (opcode) {
    case "trunc":
    case "zext":
    case "sext":
      return promised(resize(emitter, value, type.bits, opcode === "sext"));
    case "fptrunc":
    case "fpext":
      return floatFunction(emitter, [value], flags & ~INEXACT, (x) => x, type);
    case "uitofp":
    case "sitofp":
      return promised(toFloat(emitter, value, type, opcode === "sitofp"));
    case "fptoui":
    case "fptosi":
      return emitter.poisonIf(toInteger(emitter, value, type, opcode === "fptosi"), (thread) => {
        const float = registers.float(value.cell + thread, value.bits);
        return integerFromFloat(float, type.bits, opcode === "fptosi") === undefined;
      });
    case "addrspacecast":
      return value;
    default:
      throw new NotImplemented(`running ${opcode}`);
  }
}

export function toFloat(
  emitter: Emitter,
  value: Scalar,
  type: ScalarType,
  isSigned: boolean,
): Scalar {
  const spare = 32 - value.bits;
  const format = floatFormat(type.bits);
  return emitter.compute(
    type,
    [value],
    spare >= 0
      ? (registers, d, a) => {
        const word = registers.words[2 * a];
        registers.setFloat(d, type.bits, isSigned ? word << spare >> spare : word >>> 0);
      }
      : ({ longs }, d, a) => {
        const integer = isSigned ? BigInt.asIntN(value.bits, longs[a]) : longs[a];
        longs[d] = floatFromInteger(format, integer);
      },
  );
}

/** Rounds towards zero. As in Direct3D, what does not fit is clamped, and NaN gives zero. */
export function toInteger(
  emitter: Emitter,
  value: Scalar,
  { bits }: ScalarType,
  isSigned: boolean,
): Scalar {
  const end = 2 ** (isSigned ? bits - 1 : bits);
  const [least, mask] = [isSigned ? -end : 0, -1 >>> 32 - bits | 0];
  return emitter.compute(integerType(bits), [value], (registers, d, a) => {
    const whole = Math.trunc(Math.max(registers.float(a, value.bits) || 0, least));
    if (bits <= 32) registers.words[2 * d] = Math.min(whole, end - 1) & mask;
    else registers.longs[d] = BigInt.asUintN(bits, whole < end ? BigInt(whole) : BigInt(end) - 1n);
  });
}

/** Cuts the bits of some scalars, lowest first, into scalars of other types. */
export function repack(
  emitter: Emitter,
  parts: readonly Scalar[],
  types: readonly ScalarType[],
): Scalar[] {
  let [start, at, partStart] = [0, 0, 0];
  return types.map((type) => {
    const end = start + type.bits;
    let whole: Scalar | undefined;
    while (partStart < end) {
      const { bits } = parts[at];
      const shift = partStart - start;
      let piece = retyped(parts[at], integerType(bits));
      if (shift < 0) piece = binary(emitter, "lshr", piece, -shift);
      piece = resize(emitter, piece, type.bits);
      if (shift > 0) piece = binary(emitter, "shl", piece, shift);
      whole = whole ? binary(emitter, "or", whole, piece) : piece;
      if (partStart + bits > end) break;
      partStart += bits;
      at++;
    }
    start = end;
    return retyped(whole!, type);
  });
}
