// LLVM's passes often copy an instruction in order to change one operand. The copy is named while
// the original still exists, and the number that it gains shows in the output.

import { reversePostOrder } from "../../../analysis/cfg.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import type { Instruction } from "../../../ir/instructions.ts";

/** Gives an instruction the name that a copy of it would get. */
export function renameAsCopy(instruction: Instruction): void {
  const { name, nameTable } = instruction;
  instruction.name = nameTable!.claim(name, instruction);
  nameTable!.release(name);
}

/** The instructions, each after its operands (phis aside), and last the unreachable ones. */
export function inFlowOrder(fn: IrFunction): Instruction[] {
  const all: Instruction[] = [];
  for (const block of new Set(reversePostOrder(fn).concat([...fn.blocks]))) {
    for (let at = block.instructions.first; at; at = at.next) all.push(at);
  }
  return all;
}
