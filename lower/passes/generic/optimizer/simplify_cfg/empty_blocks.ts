import { predecessors, successors } from "../../../../analysis/cfg.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import { Branch } from "../../../../ir/instructions.ts";

/** Past so many, moving a block's edges again and again would take quadratic time. */
const MAX_EDGES = 16;

/**
 * Sends the predecessors of a block that only branches straight to its target.
 * @param ranks The blocks' places in reverse post-order.
 */
export function bypassEmptyBlock(
  block: BasicBlock,
  ranks: ReadonlyMap<BasicBlock, number>,
): boolean {
  const end = block.instructions.first;
  if (!(end instanceof Branch) || end.condition || end.attachments) return false;
  const [target] = end.targets;
  const sources = predecessors(block);
  if (sources.length === 0 || sources.length > MAX_EDGES) return false;
  if (sources.length !== block.uses().length) return false;
  if (hasManyUses(target)) return false;
  // Threads rejoin here before they enter a loop, or go round it again.
  const rank = ranks.get(target)!;
  const edges = target.firstUse!.next ? predecessors(target) : [];
  if (edges.some((from) => ranks.get(from)! >= rank)) return false;
  const phis = target.phis();
  if (phis.length > 0 && sources.some((from) => successors(from).includes(target))) return false;
  for (const phi of phis) {
    const value = phi.incomingFrom(block)!;
    phi.removeIncoming((from) => from === block);
    for (const from of sources) phi.addIncoming(value, from);
  }
  block.replaceAllUsesWith(target);
  block.erase();
  return true;
}

/** Stops counting early, since each case of a large switch asks this of the same block. */
function hasManyUses({ firstUse: use }: BasicBlock): boolean {
  for (let count = 0; use && count < MAX_EDGES; count++) use = use.next;
  return use !== undefined;
}
