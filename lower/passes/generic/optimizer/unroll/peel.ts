// Copies a loop's first rounds out in front of it. What passes from one round to the next, or out
// of the loop, goes through stack slots meanwhile, so that whole blocks can simply be copied.

import { predecessors } from "../../../../analysis/cfg.ts";
import { isToken, loopTokenIn, tokenOf } from "../../../../analysis/convergence.ts";
import { isPointerSource } from "../../../../analysis/handles.ts";
import type { Loop } from "../../../../analysis/loops.ts";
import { redirectEdges } from "../../../../edit/blocks.ts";
import { cloneBlocks, type ValueMap } from "../../../../edit/clone.ts";
import { demotePhi, demoteUsesOutside } from "../../../../edit/promote.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import type { Alloca, Instruction } from "../../../../ir/instructions.ts";

/**
 * False where code after the loop is tied to the threads of the round that it left in. A pointer into
 * a resource does not count: LLVM marks it convergent only to keep it where it is.
 */
export function canPeel(loop: Loop): boolean {
  const blocks = new Set(loop.blocks());
  const token = loopTokenIn(loop.header);
  return [...blocks].every((block) =>
    [...block.instructions].every((at) =>
      !isToken(at) ||
      (at.users() as Instruction[]).every((user) =>
        blocks.has(user.parent!) || (at === token && isPointerSource(user))
      )
    )
  );
}

/** Returns the slots that it made, for the caller to promote. */
export function peel(loop: Loop, rounds: number): Alloca[] {
  const { header, latches } = loop;
  const blocks = loop.blocks();
  const inside = new Set(blocks);
  const token = loopTokenIn(header);
  for (const use of token?.uses() ?? []) {
    if (!inside.has((use.user as Instruction).parent!)) use.set(tokenOf(token!)!);
  }
  const slots = [header, ...loop.exits()].flatMap((block) => block.phis()).map(demotePhi);
  for (const at of blocks.flatMap((block) => [...block.instructions])) {
    const slot = demoteUsesOutside(at, inside);
    if (slot) slots.push(slot);
  }
  let entries = predecessors(header).filter((from) => !inside.has(from));
  for (let round = 0; round < rounds; round++) {
    const map: ValueMap = new Map(token && [[token, tokenOf(token)!]]);
    const [first] = cloneBlocks(blocks, map, header.parent!, header);
    for (const from of entries) redirectEdges(from, header, first);
    entries = latches.map((latch) => map.get(latch) as BasicBlock);
    for (const from of entries) {
      redirectEdges(from, first, header);
      from.terminator!.setAttachment("llvm.loop", undefined);
    }
  }
  return slots;
}
