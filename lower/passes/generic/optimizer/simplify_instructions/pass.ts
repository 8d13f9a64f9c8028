// Replaces instructions by simpler values until no rule applies. No rule changes a float's value,
// whatever the fast-math flags allow.

import { reversePostOrder } from "../../../../analysis/cfg.ts";
import { foldInstruction } from "../../../../analysis/constant_folding.ts";
import type { DominatorTree } from "../../../../analysis/dominators.ts";
import { deleteUnreachableBlocks } from "../../../../edit/blocks.ts";
import { eraseDead } from "../../../../edit/dead_code.ts";
import { Constant, Poison, Undef } from "../../../../ir/constants.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import {
  Binary,
  Cast,
  type Instruction,
  isInstruction,
  type Phi,
} from "../../../../ir/instructions.ts";
import type { Value } from "../../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../../manager/pass.ts";
import { simplifyExtractElement, simplifyExtractValue, simplifyInsert } from "./members.ts";
import { simplifyBinary, simplifyCast, simplifyCompare, simplifySelect } from "./scalars.ts";

export const simplifyInstructions: FunctionPass = {
  name: "lowlit-simplify-instructions",
  title: "Simplify Instructions",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    const analyses = context.analysesOf(fn);
    // Unreachable code may define a value by itself, and a rule would chase that for ever.
    let changed = deleteUnreachableBlocks(fn);
    if (changed) analyses.invalidate();
    const replaced: Value[] = [];
    // A first walk meets most users after their operands. The others are visited again.
    const pending = new Set<Instruction>();
    let isFirstWalk = true;
    const visit = (at: Instruction): void => {
      const simpler = at.firstUse && simplified(at, analyses);
      if (!simpler) return;
      for (let use = at.firstUse; use; use = use.next) {
        const user = use.user as Instruction;
        if (!isFirstWalk || user.opcode === "phi") pending.add(user);
      }
      if (isInstruction(simpler)) pending.add(simpler);
      at.replaceAllUsesWith(simpler);
      replaced.push(at);
    };
    for (const block of reversePostOrder(fn)) {
      for (let at = block.instructions.first; at; at = at.next) visit(at);
    }
    isFirstWalk = false;
    for (const at of pending) {
      pending.delete(at);
      visit(at);
    }
    changed ||= replaced.length > 0;
    eraseDead(replaced);
    return changed;
  },
};

function simplified(at: Instruction, analyses: { dominators: DominatorTree }): Value | undefined {
  const folded = at.slots.every(({ value }) => value instanceof Constant) &&
    foldInstruction(at, at.operands as Constant[]);
  if (folded) return folded;
  if (at instanceof Binary) return simplifyBinary(at);
  if (at instanceof Cast) return simplifyCast(at);
  switch (at.opcode) {
    case "icmp":
      return simplifyCompare(at);
    case "select":
      return simplifySelect(at);
    case "phi":
      return soleIncoming(at, analyses.dominators);
    case "extractelement":
      return simplifyExtractElement(at);
    case "insertelement":
      return simplifyInsert(at);
    case "extractvalue":
      return simplifyExtractValue(at);
    default:
      return undefined;
  }
}

/** The one value that a phi can have, where an undefined one may be any. */
function soleIncoming(phi: Phi, tree: DominatorTree): Value | undefined {
  const incoming = phi.operands.filter((value) => value !== phi);
  const defined = incoming.filter((value) => !(value instanceof Undef));
  const [value = incoming.find((each) => !(each instanceof Poison)) ?? incoming[0]] = defined;
  if (defined.some((other) => other !== value)) return undefined;
  const isAvailable = !isInstruction(value) ||
    (value.parent !== phi.parent && tree.dominates(value.parent!, phi.parent!));
  return isAvailable ? value : undefined;
}
