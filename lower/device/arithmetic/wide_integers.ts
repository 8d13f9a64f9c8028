// An integer of over 64 bits is several scalars, lowest first. The optimizer makes such integers
// when it takes a whole vector or struct as one value.

import { NotImplemented } from "../../../support/errors.ts";
import { integerBinary, integerCompare } from "../../ir/arithmetic/integers.ts";
import { Binary, type Instruction } from "../../ir/instructions.ts";
import type { IntegerPredicate, Opcode } from "../../ir/opcodes.ts";
import type { Type } from "../../ir/types.ts";
import { allOnes, type Scalar, type ScalarType, State } from "../machine/registers.ts";
import { Trap } from "../machine/trap.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { repack } from "./casts.ts";
import { binary, isShift, resize } from "./integers.ts";

export function isWide(type: Type): boolean {
  return type.kind === "integer" && type.bits > 64;
}

/** These treat each part by itself, as they do the lanes of a vector. */
// deno-fmt-ignore
const PART_BY_PART: ReadonlySet<Opcode> = new Set([
  "and", "or", "xor", "select", "freeze", "bitcast", "load", "store", "extractvalue", "insertvalue",
]);

/** Undefined if the instruction has no wide integer, or needs nothing special for it. */
export function wideInstruction(
  emitter: Emitter,
  instruction: Instruction,
  [a, b]: readonly Scalar[][],
  types: readonly ScalarType[],
): Scalar[] | undefined {
  const { opcode } = instruction;
  const hasWide = isWide(instruction.type) || instruction.operands.some(({ type }) => isWide(type));
  if (!hasWide || PART_BY_PART.has(opcode)) return undefined;
  if (opcode === "trunc" || opcode === "zext" || opcode === "sext") {
    const top = a.at(-1)!;
    const fill = opcode === "sext"
      ? resize(emitter, binary(emitter, "ashr", top, top.bits - 1), 64, true)
      : emitter.number({ kind: "integer", bits: 64 }, 0);
    return repack(emitter, [...a, ...types.map(() => fill)], types);
  }
  const bits = a.reduce((sum, part) => sum + part.bits, 0);
  if (instruction.opcode === "icmp") {
    const predicate = instruction.predicate as IntegerPredicate;
    return whole(emitter, a, b, types, (x, y) => BigInt(integerCompare(predicate, bits, x, y)));
  }
  if (!(instruction instanceof Binary)) throw new NotImplemented(`running ${opcode} on i${bits}`);
  return whole(emitter, a, b, types, (x, y, thread) => {
    const result = integerBinary(instruction.opcode, bits, x, y);
    if (result !== undefined || isShift(instruction.opcode)) return result;
    throw new Trap("divides by zero, or overflows a division", thread);
  }, isShift(instruction.opcode));
}

/** @param compute Gives undefined for poison. A shift also moves the undefined bits. */
function whole(
  emitter: Emitter,
  left: readonly Scalar[],
  right: readonly Scalar[],
  types: readonly ScalarType[],
  compute: (a: bigint, b: bigint, thread: number) => bigint | undefined,
  movesBits = false,
): Scalar[] {
  const { registers } = emitter;
  const result = types.map((type) => emitter.fresh(type));
  const joined = (parts: readonly Scalar[], read: (part: Scalar) => bigint): bigint =>
    parts.reduceRight((high, part) => high << 64n | read(part), 0n);
  emitter.eachThread((thread) => {
    const [a, b] = [left, right].map((parts) =>
      joined(parts, ({ cell }) => registers.longs[cell + thread])
    );
    const [maskA, maskB] = [left, right].map((parts) =>
      joined(parts, ({ cell, bits }) => registers.unknownBits(cell + thread, bits))
    );
    const value = compute(a, b, thread);
    const isPoison = value === undefined ||
      [...left, ...right].some(({ cell }) => registers.states[cell + thread] === State.poison);
    const mask = movesBits && maskB === 0n
      ? compute(maskA, b, thread) ?? -1n
      : (maskA | maskB) && -1n;
    result.forEach(({ cell, bits }, index) => {
      const part = (all: bigint): bigint => all >> BigInt(64 * index) & allOnes(bits);
      registers.longs[cell + thread] = part(value ?? 0n);
      registers.setUnknown(cell + thread, part(mask));
      if (isPoison) registers.states[cell + thread] = State.poison;
    });
  });
  return result;
}
