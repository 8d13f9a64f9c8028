// Sends every way out of a loop's trip through one new latch, with a number that says where to go.

import { successors } from "../../../../analysis/cfg.ts";
import { hasSideEffects, mayReadMemory } from "../../../../analysis/effects.ts";
import { addBlock, redirectEdges, splitBlock } from "../../../../edit/blocks.ts";
import { Builder } from "../../../../edit/builder.ts";
import { cloneInstruction } from "../../../../edit/clone.ts";
import { demotePhi, demoteUsesOutside } from "../../../../edit/promote.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import { constantInt } from "../../../../ir/constants.ts";
import { type Alloca, type Instruction, isInstruction, Phi } from "../../../../ir/instructions.ts";

/**
 * Returns the stack slots that it made, for the caller to promote.
 * @param trip The blocks that will be the loop. Only its header may be entered from outside.
 */
export function giveOneExit(header: BasicBlock, trip: ReadonlySet<BasicBlock>): Alloca[] {
  const fn = header.parent!;
  const { i32 } = fn.type.context;
  for (const block of trip) if (successors(block).length === 0) splitBlock(block.terminator!);
  const exits = [...new Set([...trip].flatMap(successors)).difference(trip)];
  const targets = [header, ...exits];
  const slots = passThroughSlots(targets, trip);
  const way = Builder.before(fn.blocks.first!.instructions.first!).alloca(i32, "way");
  const latch = addBlock(fn, "trip.end", exits[0]);
  const hints = [...trip].find((block) => successors(block).includes(header))!.terminator!
    .attachment("llvm.loop");
  for (const block of trip) {
    for (const target of new Set(successors(block)).intersection(new Set(targets))) {
      if (target === header) block.terminator!.setAttachment("llvm.loop", undefined);
      const edge = new Builder(addBlock(fn, "", latch));
      redirectEdges(block, target, edge.block);
      edge.store(constantInt(i32, targets.indexOf(target)), way);
      edge.branch(latch);
    }
  }
  const build = new Builder(latch);
  const chosen = build.load(i32, way);
  const back = exits.length === 0 ? build.branch(header) : build.branchIf(
    build.compare("eq", chosen, constantInt(i32, 0)),
    header,
    addBlock(fn, "loop.end", latch.next),
  );
  back.setAttachment("llvm.loop", hints);
  if (exits.length > 0) {
    const cases = exits.slice(1).map((block, at) => ({ value: constantInt(i32, at + 2), block }));
    const after = new Builder(latch.next!);
    if (cases.length > 0) after.switch(chosen, exits[0], cases);
    else after.branch(exits[0]);
  }
  return [way, ...slots];
}

/** Puts in memory the values that cross the edges which are about to change. */
function passThroughSlots(targets: readonly BasicBlock[], trip: ReadonlySet<BasicBlock>): Alloca[] {
  const slots = targets.flatMap((target) => target.phis()).map(demotePhi);
  const values = new Set([...trip].flatMap((block) => [...block.instructions]));
  for (const value of values) if (isAddress(value)) repeatOutside(value, trip);
  return slots.concat(
    [...values].flatMap((value) =>
      value.type.kind === "token" ? [] : demoteUsesOutside(value, trip) ?? []
    ),
  );
}

/** DXIL cannot choose between pointers or handles, so these are worked out again where needed. */
function isAddress(value: Instruction): boolean {
  return (value.type.kind === "pointer" || value.type.kind === "target") &&
    value.opcode !== "phi" && value.opcode !== "alloca" && !mayReadMemory(value) &&
    !hasSideEffects(value);
}

function repeatOutside(value: Instruction, trip: ReadonlySet<BasicBlock>): void {
  for (const use of value.uses()) {
    const user = use.user as Instruction;
    const position = user instanceof Phi ? user.blocks[use.index].terminator! : user;
    if (trip.has(position.parent!)) continue;
    const copy = position.parent!.insert(cloneInstruction(value), position);
    use.set(copy);
    for (const operand of copy.operands) {
      if (isInstruction(operand) && trip.has(operand.parent!) && isAddress(operand)) {
        repeatOutside(operand, trip);
      }
    }
  }
}
