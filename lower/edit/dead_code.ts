// Deleting what nothing needs. A worklist, since a chain of dead instructions may be as long as
// its function.

import { isLifetimeMarker } from "../analysis/lifetimes.ts";
import { ConstantInt, Undef } from "../ir/constants.ts";
import { salvageDebugRecords } from "./debug_salvage.ts";
import { hasSideEffects } from "../analysis/effects.ts";
import { Argument, GlobalValue, type IrFunction } from "../ir/globals.ts";
import { Alloca, Call, type Instruction, isInstruction } from "../ir/instructions.ts";
import type { Value } from "../ir/value.ts";

/** A variable with more lifetime markers keeps them, since each would have to look at all. */
const MAX_MARKERS = 64;

const [UNNEEDED, NEEDED] = [0, 1];

/** Whether an instruction is unused and deleting it cannot be seen. */
export function isDead(instruction: Instruction): boolean {
  if (instruction.isUsed) return false;
  return !hasSideEffects(instruction) || (instruction instanceof Call && saysNothing(instruction));
}

/** Hints claim to write memory so that they stay in place, but some tell nothing. */
function saysNothing(call: Call): boolean {
  if (call.intrinsic === "llvm.assume") {
    const condition = call.operand(0);
    return condition instanceof ConstantInt && condition.value !== 0n && call.bundles.length === 0;
  }
  if (!isLifetimeMarker(call)) return false;
  const object = call.operand(call.argumentCount - 1);
  if (!(object instanceof Alloca || object instanceof Argument || object instanceof GlobalValue)) {
    return object instanceof Undef;
  }
  let use = object.firstUse;
  for (let left = MAX_MARKERS; left > 0 && use && isLifetimeMarker(use.user); left--) {
    use = use.next;
  }
  return use === undefined;
}

/** Deletes those of `candidates` that are dead, and whatever only they used. Empties the array. */
export function eraseDead(candidates: Value[]): void {
  for (let value = candidates.pop(); value; value = candidates.pop()) {
    if (!isInstruction(value) || !value.parent || !isDead(value)) continue;
    salvageDebugRecords(value);
    value.erase();
    for (let { slots } = value, index = 0; index < slots.length; index++) {
      const operand = slots[index].value;
      if (!operand.firstUse && isInstruction(operand)) candidates.push(operand);
    }
  }
}

/**
 * Deletes the instructions among the candidates that only other deleted ones use. Unlike
 * {@link eraseDead} it also finds cycles. Returns whether there were any.
 */
export function eraseUnneeded(fn: IrFunction, isCandidate: (at: Instruction) => boolean): boolean {
  const all = fn.instructions();
  const pending: Instruction[] = [];
  for (const at of all) {
    at.ordinal = isCandidate(at) ? UNNEEDED : NEEDED;
    if (at.ordinal === NEEDED) pending.push(at);
  }
  for (let user = pending.pop(); user; user = pending.pop()) {
    for (let { slots } = user, index = 0; index < slots.length; index++) {
      const { value } = slots[index];
      if (!isInstruction(value) || value.ordinal === NEEDED) continue;
      value.ordinal = NEEDED;
      pending.push(value);
    }
  }
  const unneeded = all.filter(({ ordinal }) => ordinal === UNNEEDED);
  for (const dead of unneeded.reverse()) {
    salvageDebugRecords(dead);
    dead.erase();
  }
  return unneeded.length > 0;
}
