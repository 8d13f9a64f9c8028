// Removes needless blocks and branches. Threads rejoin at the same operations as before: no block
// is duplicated, and none that holds a convergent operation is joined with another path's.

import { predecessors, reversePostOrder, successors } from "../../../../analysis/cfg.ts";
import { loopTokenIn, tokenOf } from "../../../../analysis/convergence.ts";
import {
  deleteUnreachableBlocks,
  keepOnlySuccessor,
  mergeIntoPredecessor,
} from "../../../../edit/blocks.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import { Branch, Switch } from "../../../../ir/instructions.ts";
import type { FunctionPass } from "../../../../manager/pass.ts";
import { chosenTarget } from "../propagate_constants.ts";
import { bypassEmptyBlock } from "./empty_blocks.ts";
import { turnIntoSelects } from "./selects.ts";

/** Each round undoes one level of nesting at least. What is left after these is still right. */
const MAX_ROUNDS = 8;

export const simplifyCfg: FunctionPass = {
  name: "lowlit-simplify-cfg",
  title: "Simplify the Flow Graph",
  runOnFunction(fn: IrFunction): boolean {
    let rounds = 0;
    while (rounds < MAX_ROUNDS && simplifyOnce(fn)) rounds++;
    return rounds > 0;
  },
};

function simplifyOnce(fn: IrFunction): boolean {
  let changed = false;
  for (const block of fn.blocks) changed = foldBranch(block) || changed;
  changed = deleteUnreachableBlocks(fn) || changed;
  const ranks = new Map(reversePostOrder(fn).map((block, rank) => [block, rank]));
  for (const block of ranks.keys()) changed = merge(block) || changed;
  for (const block of ranks.keys()) {
    if (block.parent) changed = turnIntoSelects(block) || changed;
  }
  for (const block of ranks.keys()) {
    if (block.parent) changed = bypassEmptyBlock(block, ranks) || changed;
  }
  return changed;
}

function foldBranch(block: BasicBlock): boolean {
  const end = block.terminator!;
  if (!(end instanceof Switch || (end instanceof Branch && end.condition))) return false;
  const [first, ...others] = successors(block);
  const target = others.every((other) => other === first)
    ? first
    : chosenTarget(end, end.operand(0));
  if (target) keepOnlySuccessor(block, target);
  return target !== undefined;
}

function merge(block: BasicBlock): boolean {
  if (!block.hasOneUse) return false;
  const [predecessor] = predecessors(block);
  const end = predecessor?.terminator;
  if (!(end instanceof Branch) || end.condition) return false;
  // It heads a loop no longer.
  const token = loopTokenIn(block);
  token?.replaceWith(tokenOf(token)!);
  mergeIntoPredecessor(block, predecessor);
  return true;
}
