// One way to be rid of a phi of resource pointers: do the work that depends on it in each
// predecessor. It is taken only where no program can tell; other phis are left to `dispatch.ts`.

import { successors } from "../../../analysis/cfg.ts";
import { hasSideEffects, isConvergent, isSpeculatable } from "../../../analysis/effects.ts";
import { isPointerSource } from "../../../analysis/handles.ts";
import { cloneInstruction } from "../../../edit/clone.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { type Instruction, isInstruction, Phi } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";

export function copyIntoPredecessors(fn: IrFunction): void {
  for (const block of [...fn.blocks]) {
    const phis = block.phis().filter(({ operands }) =>
      operands.every((input) => isInstruction(input) && isPointerSource(input))
    );
    if (phis.length === 0) continue;
    const sources = phis[0].blocks;
    if (sources.some((source) => source === block || successors(source).length > 1)) continue;
    const work = connectedTo(phis, block);
    if (!canMove(work, block)) continue;
    const ordered = [...block.instructions].filter((at) => work.has(at));
    const returns = work.has(block.terminator!);
    for (const source of sources) copyInto(source, ordered, returns);
    if (returns) block.erase();
    else for (const at of ordered.reverse()) at.erase();
  }
}

/** The instructions of the block that use the phis, and those whose values they need. */
function connectedTo(phis: readonly Phi[], block: BasicBlock): Set<Instruction> {
  const work = new Set<Instruction>(phis);
  for (const at of work) {
    for (const other of at instanceof Phi ? at.users() : [...at.users(), ...at.operands]) {
      if (isInstruction(other) && other.parent === block) work.add(other);
    }
  }
  return work;
}

/** The work must keep its values to itself, and overtake nothing that it could disturb. */
function canMove(work: ReadonlySet<Instruction>, block: BasicBlock): boolean {
  let hasBarrier = false;
  for (const at of block.instructions) {
    if (!work.has(at)) {
      hasBarrier ||= !(at instanceof Phi) && (hasSideEffects(at) || !isSpeculatable(at));
      continue;
    }
    const staysInside = at.users().every((user) =>
      work.has(user as Instruction) && !(user instanceof Phi)
    );
    if (!staysInside || isConvergent(at) || (at.isTerminator && at.opcode !== "ret")) return false;
    if (hasBarrier && !isSpeculatable(at) && !isPointerSource(at)) return false;
  }
  return true;
}

function copyInto(source: BasicBlock, work: readonly Instruction[], returns: boolean): void {
  const branch = source.terminator!;
  const copies = new Map<Value, Value>();
  for (const at of work) {
    if (at instanceof Phi) {
      copies.set(at, at.operand(at.blocks.indexOf(source)));
      continue;
    }
    const copy = cloneInstruction(at);
    copy.name = "";
    for (const slot of copy.slots) slot.set(copies.get(slot.value) ?? slot.value);
    copies.set(at, source.insert(copy, branch));
  }
  if (returns) branch.erase();
}
