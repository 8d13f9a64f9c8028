// DXIL's loops have one entry. A cycle with several gets a new header, to which every branch to one
// of them leads, and which passes control on by a number that the branch sets.

import { predecessors, reversePostOrder, successors } from "../../../analysis/cfg.ts";
import { addBlock, deleteUnreachableBlocks, splitEdges } from "../../../edit/blocks.ts";
import { Builder } from "../../../edit/builder.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { undef } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

type Blocks = ReadonlySet<BasicBlock>;

export const fixIrreducible: FunctionPass = {
  name: "lowlit-fix-irreducible",
  title: "Give Each Cycle One Entry",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    if (isReducible(fn, context)) return false;
    deleteUnreachableBlocks(fn);
    const pending = cyclesIn(new Set(fn.blocks));
    for (const cycle of pending) {
      const entries = [...cycle].filter((to) => predecessors(to).some((from) => !cycle.has(from)));
      if (entries.length > 1) joinEntries(entries, cycle);
      else cycle.delete(entries[0]);
      // With no way round through the header, what cycles remain are the inner ones.
      pending.push(...cyclesIn(cycle));
    }
    return true;
  },
};

/** Whether every edge that leads back does so to a block that all paths have passed. */
export function isReducible(fn: IrFunction, context: PassContext): boolean {
  const ranks = new Map(reversePostOrder(fn).map((block, rank) => [block, rank]));
  return [...ranks].every(([block, rank]) =>
    successors(block).every((to) =>
      ranks.get(to)! > rank || context.analysesOf(fn).dominators.dominates(to, block)
    )
  );
}

/** The largest groups of two or more blocks that all reach each other within a region. */
function cyclesIn(region: Blocks): Set<BasicBlock>[] {
  const unclaimed = new Set(region);
  const cycles: Set<BasicBlock>[] = [];
  for (const root of finishingOrder(region).reverse()) {
    if (!unclaimed.delete(root)) continue;
    const cycle = new Set([root]);
    for (const block of cycle) {
      for (const from of predecessors(block)) if (unclaimed.delete(from)) cycle.add(from);
    }
    if (cycle.size > 1) cycles.push(cycle);
  }
  return cycles;
}

/** The order in which a depth-first search is done with the blocks of a region. */
function finishingOrder(region: Blocks): BasicBlock[] {
  const unseen = new Set(region);
  const order: BasicBlock[] = [];
  const stack: { block?: BasicBlock; pending: BasicBlock[] }[] = [{ pending: [...region] }];
  while (stack.length > 0) {
    const next = stack.at(-1)!.pending.pop();
    if (next && unseen.delete(next)) stack.push({ block: next, pending: successors(next) });
    else if (!next) order.push(...stack.splice(-1).flatMap(({ block }) => block ?? []));
  }
  return order;
}

function joinEntries(entries: readonly BasicBlock[], cycle: Blocks): void {
  // The edges to an entry first meet in two gates: one outside the cycle, and one inside.
  const gates = entries.flatMap((entry, index) =>
    [...Map.groupBy(predecessors(entry), (from) => cycle.has(from)).values()]
      .map((sources) => ({ index, block: splitEdges(new Set(sources), entry, "gate") }))
  );
  const header = addBlock(entries[0].parent!, "cycle", entries[0]);
  const build = new Builder(header);
  const number = build.phi(build.context.i32, "entry");
  for (const { index, block } of gates) {
    number.addIncoming(build.i32(index), block);
    block.terminator!.setOperand(0, header);
  }
  for (const phi of entries.flatMap((entry) => entry.phis())) {
    const passed = build.phi(phi.type);
    for (const { block } of gates) {
      passed.addIncoming(phi.incomingFrom(block) ?? undef(phi.type), block);
    }
    phi.replaceWith(passed);
  }
  const cases = entries.map((block, index) => ({ value: build.i32(index), block }));
  build.switch(number, entries[0], cases.slice(1));
}
