// Three places where LLVM's own tests demand code that is wrong for some values. `opt` follows each
// in the narrowest case that those tests show, and `llc` follows none.

import { integerOf } from "../../../ir/constants.ts";
import { Flag } from "../../../ir/flags.ts";
import {
  Alloca,
  type Call,
  type Instruction,
  isInstruction,
  Load,
} from "../../../ir/instructions.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

/** A `trunc nsw` that is extended both ways counts as not negative (legalize-i8.ll). */
export function isTakenAsUnsigned(byte: Value): boolean {
  return isInstruction(byte) && byte.opcode === "trunc" && (byte.flags & Flag.nsw) !== 0 &&
    !byte.firstUse?.next?.next &&
    byte.users().map((user) => (user as Instruction).opcode).sort().join() === "sext,zext";
}

/**
 * A `select` is stored at its own width to a byte that is read at several, although the byte gets
 * only the narrowest (legalize-i8-alloca.ll).
 */
export function overrunsSlot(stored: Value, widths: readonly Type[]): boolean {
  return isInstruction(stored) && stored.opcode === "select" && new Set(widths).size > 1;
}

/** One `i32` that is filled with a byte variable gets its value, not four of it (memset tests). */
export function fillsWithPlainByte(fill: Call): boolean {
  const [target, byte, length] = fill.args;
  const { context } = byte.type;
  return target instanceof Alloca && target.allocatedType === context.array(context.i32, 1) &&
    integerOf(length) === 4 && byte instanceof Load && byte.pointer instanceof Alloca &&
    byte.pointer.allocatedType === context.i8;
}
