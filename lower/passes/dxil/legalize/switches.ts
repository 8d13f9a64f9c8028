// A switch that covers every value has an unreachable default, which DXIL's validator rejects. No
// run takes that edge, so it may lead anywhere.

import { successors } from "../../../analysis/cfg.ts";
import { hasSideEffects } from "../../../analysis/effects.ts";
import { deleteUnreachableBlocks, keepOnlySuccessor } from "../../../edit/blocks.ts";
import { Builder } from "../../../edit/builder.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { ConstantInt, poison } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import type { Switch } from "../../../ir/instructions.ts";

/** Returns whether there was any such default. */
export function redirectUnreachableDefaults(fn: IrFunction): boolean {
  let changed = false;
  for (const { terminator } of fn.blocks) {
    if (terminator?.opcode !== "switch" || !isDeadEnd(terminator.otherwise)) continue;
    const targets = new Set(terminator.cases.map(({ block }) => block));
    if (targets.size === 0) continue;
    setDefault(terminator, commonSuccessor([...targets]) ?? [...targets][0]);
    changed = true;
  }
  return changed;
}

/** A call before the `unreachable` may be one that never returns, and then the block does run. */
function isDeadEnd(block: BasicBlock): boolean {
  return block.terminator!.opcode === "unreachable" &&
    [...block.instructions].every((at) => at.isTerminator || !hasSideEffects(at));
}

function commonSuccessor(blocks: readonly BasicBlock[]): BasicBlock | undefined {
  const [common] = successors(blocks[0]);
  const leadsThere = (block: BasicBlock): boolean =>
    block.terminator!.opcode === "br" && successors(block).every((next) => next === common);
  // An edge that passes a lone case by would reach the users of its values without them.
  const isNeeded = blocks.length === 1 && [...blocks[0].instructions].some((at) => at.isUsed);
  return !isNeeded && blocks.every(leadsThere) ? common : undefined;
}

function setDefault(choice: Switch, target: BasicBlock): void {
  const from = choice.parent!;
  dropEdge(from, choice.otherwise);
  for (const phi of target.phis()) {
    const known = phi.blocks.indexOf(from);
    phi.addIncoming(known < 0 ? poison(phi.type) : phi.operand(known), from);
  }
  choice.setOperand(1, target);
}

/** Takes one of the edges from a block out of a successor's phis. */
function dropEdge(from: BasicBlock, target: BasicBlock): void {
  for (const phi of target.phis()) {
    const last = phi.blocks.lastIndexOf(from);
    phi.removeIncoming((_, index) => index === last);
  }
}

/** Simplifies the branches that have no real choice, and deletes the blocks that nothing reaches. */
export function removeDeadBlocks(fn: IrFunction): void {
  for (const block of fn.blocks) {
    const end = block.terminator!;
    if (end.opcode === "switch") simplifySwitch(end);
    else if (end.opcode === "br" && end.operandCount > 1) {
      const [ifTrue, ifFalse] = successors(block);
      const condition = end.operand(0);
      if (ifTrue === ifFalse) keepOnlySuccessor(block, ifTrue);
      else if (condition instanceof ConstantInt) {
        keepOnlySuccessor(block, condition.value ? ifTrue : ifFalse);
      }
    }
  }
  deleteUnreachableBlocks(fn);
}

function simplifySwitch(choice: Switch): void {
  const { value, otherwise, cases } = choice;
  const block = choice.parent!;
  if (value instanceof ConstantInt) {
    return keepOnlySuccessor(
      block,
      cases.find((entry) => entry.value === value)?.block ?? otherwise,
    );
  }
  // LLVM fills the place of a case that it drops with the last one.
  for (let at = 0; at < cases.length; at++) {
    while (cases[at]?.block === otherwise) {
      dropEdge(block, otherwise);
      cases[at] = cases.at(-1)!;
      cases.pop();
    }
  }
  if (cases.length > 1) {
    if (cases.length === choice.cases.length) return;
    choice.removeCases(() => true);
    for (const entry of cases) choice.addCase(entry.value, entry.block);
    return;
  }
  const build = Builder.before(choice);
  const branch = cases.length === 0
    ? build.branch(otherwise)
    : build.branchIf(build.compare("eq", value, cases[0].value, "cond"), cases[0].block, otherwise);
  branch.attachments = choice.attachments?.filter(({ kind }) => kind !== "prof");
  choice.erase();
}
