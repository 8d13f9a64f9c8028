// Scalar replacement: each stack slot is cut into scalars, which become SSA values, and into flat
// arrays of scalars where an index is not constant. Those are the only slots that DXIL has.

import { deleteUnreachableBlocks } from "../../../../edit/blocks.ts";
import { promoteSlots } from "../../../../edit/promote.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import { Alloca } from "../../../../ir/instructions.ts";
import type { FunctionPass, PassContext } from "../../../../manager/pass.ts";
import { slotUses } from "./accesses.ts";
import { partition } from "./partition.ts";
import { rewriteSlot } from "./rewrite.ts";
import { splitAccesses } from "./split_accesses.ts";

export const sroa: FunctionPass = {
  name: "lowlit-sroa",
  title: "Split and Promote Stack Slots",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    const analyses = context.analysesOf(fn);
    let changed = deleteUnreachableBlocks(fn);
    if (changed) analyses.invalidate();
    // A slot whose address was kept in another can be split once that other is gone.
    for (let scalars; (scalars = splitSlots(fn)); changed = true) {
      promoteSlots(scalars, analyses.dominators);
    }
    return changed;
  },
};

/** Returns the scalar slots that it made, or undefined when no slot could be split. */
function splitSlots(fn: IrFunction): Alloca[] | undefined {
  const slots = [...fn.blocks.first!.instructions].filter((at) => at instanceof Alloca);
  const contained = slots.filter((slot) => splitAccesses(slot));
  let scalars: Alloca[] | undefined;
  for (const slot of contained) {
    const uses = slotUses(slot)!;
    const parts = partition(slot, uses.accesses);
    if (!parts) continue;
    scalars ??= [];
    for (const scalar of rewriteSlot(slot, uses, parts)) scalars.push(scalar);
  }
  return scalars;
}
