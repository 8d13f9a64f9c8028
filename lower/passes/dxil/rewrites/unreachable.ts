// DXIL has no `unreachable`. No run takes a branch that leads to one, so those branches go. Ending
// such a block with `ret` instead would move the place where the lanes of a wave join again.

import { predecessors, successors } from "../../../analysis/cfg.ts";
import { deleteUnreachableBlocks, keepOnlySuccessor } from "../../../edit/blocks.ts";
import { Builder } from "../../../edit/builder.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { zero } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Call, Switch } from "../../../ir/instructions.ts";
import type { FunctionPass } from "../../../manager/pass.ts";

export const removeUnreachable: FunctionPass = {
  name: "lowlit-remove-unreachable",
  title: "Remove the Branches to Unreachable Code",
  runOnFunction(fn: IrFunction): boolean {
    const ends = [...fn.blocks].filter(isDeadEnd);
    if (ends.length === 0) return false;
    const deadEnds = withAllThatLeadOnlyTo(ends);
    if (deadEnds.has(fn.blocks.first!)) {
      // Every run ends there, so keep what it does on the way.
      for (const { terminator } of ends) {
        const { result } = fn.valueType;
        Builder.before(terminator!).return(result.kind === "void" ? undefined : zero(result));
        terminator!.erase();
      }
    } else {
      const forks = new Set([...deadEnds].flatMap(predecessors)).difference(deadEnds);
      for (const block of forks) avoid(block, deadEnds);
    }
    deleteUnreachableBlocks(fn);
    return true;
  },
};

/** After a call that does not return, the block does run. */
function isDeadEnd({ terminator }: BasicBlock): boolean {
  const { opcode, previous } = terminator!;
  return opcode === "unreachable" &&
    !(previous instanceof Call && previous.calledFunction?.attributes.function.has("noreturn"));
}

function withAllThatLeadOnlyTo(ends: readonly BasicBlock[]): Set<BasicBlock> {
  const deadEnds = new Set(ends);
  const waysOut = new Map<BasicBlock, number>();
  for (const block of deadEnds) {
    for (const from of predecessors(block)) {
      const left = (waysOut.get(from) ?? successors(from).length) - 1;
      waysOut.set(from, left);
      if (left === 0) deadEnds.add(from);
    }
  }
  return deadEnds;
}

function avoid(block: BasicBlock, deadEnds: ReadonlySet<BasicBlock>): void {
  const end = block.terminator!;
  const remaining = new Set(successors(block)).difference(deadEnds);
  if (remaining.size === 1 || !(end instanceof Switch)) {
    return keepOnlySuccessor(block, [...remaining][0]);
  }
  end.removeCases((entry) => deadEnds.has(entry.block));
  if (!deadEnds.has(end.otherwise)) return;
  // The last case becomes the default, which leaves its block as many edges as it had.
  const last = end.cases.at(-1)!;
  end.removeCases(({ value }) => value === last.value);
  end.setOperand(1, last.block);
}
