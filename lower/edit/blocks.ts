// Changes to the flow graph. Each keeps the phis in step: one entry for each incoming edge.

import type { Bytes } from "../../support/bytes.ts";
import { reversePostOrder, successors } from "../analysis/cfg.ts";
import { BasicBlock } from "../ir/block.ts";
import { poison } from "../ir/constants.ts";
import type { IrFunction } from "../ir/globals.ts";
import type { Instruction } from "../ir/instructions.ts";
import { Builder } from "./builder.ts";

/** A new empty block, before another or at the end. */
export function addBlock(fn: IrFunction, name: Bytes = "", before?: BasicBlock): BasicBlock {
  const block = new BasicBlock(fn.type.context);
  block.name = name;
  return fn.insertBlock(block, before);
}

/** Moves an instruction, with its debug records, before another or to a block's end. */
export function moveInstruction(moved: Instruction, block: BasicBlock, before?: Instruction): void {
  const { debugRecords } = moved;
  moved.debugRecords = undefined;
  moved.remove();
  block.insert(moved, before, true);
  moved.debugRecords = debugRecords;
}

/** Moves an instruction and all after it to the end of another block. */
function moveTail(first: Instruction, block: BasicBlock): void {
  const from = first.parent!;
  for (let at: Instruction | undefined = first; at;) {
    const next: Instruction | undefined = at.next;
    moveInstruction(at, block);
    at = next;
  }
  for (const target of new Set(successors(block))) renameIncoming(target, from, block);
}

/** Tells a block's phis that the edges from one block now come from another. */
function renameIncoming(block: BasicBlock, from: BasicBlock, to: BasicBlock): void {
  for (const { blocks } of block.phis()) {
    for (let at = blocks.indexOf(from); at >= 0; at = blocks.indexOf(from, at + 1)) blocks[at] = to;
  }
}

/** Starts a new block at an instruction. The old block then ends in a branch to it. */
export function splitBlock(at: Instruction, name: Bytes = ""): BasicBlock {
  const head = at.parent!;
  const tail = addBlock(at.function, name, head.next);
  moveTail(at, tail);
  new Builder(head).branch(tail).debugLocation = at.debugLocation;
  return tail;
}

/** Joins a block to its predecessor. Each must be the other's only neighbour on that side. */
export function mergeIntoPredecessor(block: BasicBlock, predecessor: BasicBlock): void {
  for (const phi of block.phis()) phi.replaceWith(phi.operand(0));
  predecessor.terminator!.erase();
  moveTail(block.instructions.first!, predecessor);
  block.erase();
}

/** Makes the edges from one block to another lead to a third, whose phis the caller fills in. */
export function redirectEdges(from: BasicBlock, old: BasicBlock, target: BasicBlock): void {
  for (const slot of from.terminator!.slots) if (slot.value === old) slot.set(target);
  for (const phi of old.phis()) phi.removeIncoming((block) => block === from);
}

/** Puts a new block on the edges from some blocks to one, with phis of its own where needed. */
export function splitEdges(
  sources: ReadonlySet<BasicBlock>,
  target: BasicBlock,
  name: Bytes = "",
): BasicBlock {
  const middle = addBlock(target.parent!, name, target);
  const build = new Builder(middle);
  for (const phi of target.phis()) {
    const moved = phi.slots.filter(({ index }) => sources.has(phi.blocks[index]));
    let { value } = moved[0];
    if (moved.some((slot) => slot.value !== value)) {
      const merged = value = build.phi(phi.type, phi.name);
      for (const slot of moved) merged.addIncoming(slot.value, phi.blocks[slot.index]);
    }
    phi.removeIncoming((block) => sources.has(block));
    phi.addIncoming(value, middle);
  }
  for (const { terminator } of sources) {
    for (const slot of terminator!.slots) if (slot.value === target) slot.set(middle);
  }
  build.branch(target);
  return middle;
}

/** Replaces a block's terminator by a branch to one of its successors. */
export function keepOnlySuccessor(block: BasicBlock, kept: BasicBlock): void {
  const terminator = block.terminator!;
  for (const target of new Set(successors(block))) {
    for (const phi of target.phis()) {
      const spared = target === kept ? phi.blocks.indexOf(block) : -1;
      phi.removeIncoming((from, index) => from === block && index !== spared);
    }
  }
  const branch = Builder.before(terminator).branch(kept);
  branch.setAttachment("llvm.loop", terminator.attachment("llvm.loop"));
  terminator.erase();
}

/** Deletes blocks that only each other may branch to. */
function deleteBlocks(blocks: ReadonlySet<BasicBlock>): void {
  for (const target of new Set([...blocks].flatMap(successors)).difference(blocks)) {
    for (const phi of target.phis()) phi.removeIncoming((from) => blocks.has(from));
  }
  for (const block of blocks) {
    for (const at of block.instructions) if (at.isUsed) at.replaceAllUsesWith(poison(at.type));
  }
  for (const block of blocks) block.erase();
}

/** Returns whether there were any. */
export function deleteUnreachableBlocks(fn: IrFunction): boolean {
  if (fn.blocks.first === fn.blocks.last) return false;
  const [all, reachable] = [[...fn.blocks], reversePostOrder(fn)];
  if (all.length === reachable.length) return false;
  deleteBlocks(new Set(all).difference(new Set(reachable)));
  return true;
}
