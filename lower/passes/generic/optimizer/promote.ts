// Turns each stack slot that is only loaded and stored whole into SSA values. Most of Clang's slots
// are such, and doing this before inlining spares the work on each copy of a function. So does
// dropping the addresses of first fields, which are those of their structs.

import { isSimpleAccess } from "../../../analysis/effects.ts";
import { deleteUnreachableBlocks } from "../../../edit/blocks.ts";
import { promoteSlots } from "../../../edit/promote.ts";
import { integerOf, isZero } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Alloca, type Instruction, Load, Store } from "../../../ir/instructions.ts";
import { isAggregate } from "../../../ir/types.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

export const promote: FunctionPass = {
  name: "lowlit-promote",
  title: "Promote Whole Stack Slots",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    const firstFields = fn.instructions().filter(staysInPlace);
    for (const address of firstFields) address.replaceWith(address.operand(0));
    const slots = [...fn.blocks.first!.instructions].filter(isUsedWhole);
    if (slots.length === 0) return firstFields.length > 0;
    const analyses = context.analysesOf(fn);
    if (deleteUnreachableBlocks(fn)) analyses.invalidate();
    promoteSlots(slots, analyses.dominators);
    return true;
  },
};

function staysInPlace(at: Instruction): boolean {
  return at.opcode === "getelementptr" && at.type === at.pointer.type && at.pointer !== at &&
    at.indices.every(isZero);
}

function isUsedWhole(slot: Instruction): slot is Alloca {
  if (!(slot instanceof Alloca) || integerOf(slot.operand(0)) !== 1) return false;
  const type = slot.allocatedType;
  // Later passes expect to find the parts of these apart.
  if (isAggregate(type)) return false;
  return slot.uses().every(({ user, index }) =>
    (user instanceof Load || user instanceof Store) && index === user.pointerIndex &&
    (user instanceof Store ? user.value : user).type === type && isSimpleAccess(user)
  );
}
