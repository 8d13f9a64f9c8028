// Turns stack slots into SSA values, and back.

import { successors } from "../analysis/cfg.ts";
import type { DominatorTree } from "../analysis/dominators.ts";
import type { BasicBlock } from "../ir/block.ts";
import { undef } from "../ir/constants.ts";
import { type Alloca, type Instruction, Load, Phi, Store } from "../ir/instructions.ts";
import type { Value } from "../ir/value.ts";
import { Builder } from "./builder.ts";

/**
 * Replaces slots by the values that they hold. Each must only be loaded and stored whole, and the
 * function must have no unreachable block.
 */
export function promoteSlots(slots: readonly Alloca[], tree: DominatorTree): void {
  if (slots.length === 0) return;
  const current = new Map<Value, Value>(slots.map((slot) => [slot, undef(slot.allocatedType)]));
  const phis = new Map<Phi, Alloca>();
  for (const slot of slotsReadAcrossBlocks(current, tree)) placePhis(slot, tree, phis);
  rename(current, phis, tree);
  for (const slot of slots) slot.erase();
  eraseUnusedPhis(new Set(phis.keys()));
}

/** Deletes those of the phis that only others of them use. */
function eraseUnusedPhis(phis: ReadonlySet<Value>): void {
  const needed = new Set(phis.values().filter((phi) => phi.users().some((by) => !phis.has(by))));
  for (const phi of needed) {
    for (const { value } of (phi as Phi).slots) if (phis.has(value)) needed.add(value);
  }
  for (const phi of phis.difference(needed)) (phi as Phi).erase();
}

function slotsReadAcrossBlocks(slots: ReadonlyMap<Value, Value>, tree: DominatorTree): Set<Alloca> {
  const found = new Set<Alloca>();
  const lastStoredIn = new Map<Value, BasicBlock>();
  for (const block of tree.preOrder()) {
    for (const at of block.instructions) {
      if (at instanceof Store) lastStoredIn.set(at.pointer, block);
      else if (at instanceof Load && slots.has(at.pointer)) {
        if (lastStoredIn.get(at.pointer) !== block) found.add(at.pointer as Alloca);
      }
    }
  }
  return found;
}

function placePhis(slot: Alloca, tree: DominatorTree, phis: Map<Phi, Alloca>): void {
  const writers = new Set(
    slot.users().flatMap((user) => user instanceof Store ? user.parent! : []),
  );
  const joins = new Set<BasicBlock>();
  for (const block of writers) {
    for (const join of tree.frontier(block)) {
      if (joins.has(join)) continue;
      joins.add(join);
      writers.add(join);
      const build = new Builder(join, join.instructions.first);
      phis.set(build.phi(slot.allocatedType, slot.name), slot);
    }
  }
}

/** Walks the dominator tree with each slot's current value, undoing changes on the way up. */
function rename(
  current: Map<Value, Value>,
  phis: ReadonlyMap<Phi, Alloca>,
  tree: DominatorTree,
): void {
  const undo: [slot: Value, old: Value][] = [];
  const marks: number[] = [];
  const set = (slot: Value, value: Value): void => {
    undo.push([slot, current.get(slot)!]);
    current.set(slot, value);
  };
  for (const block of tree.preOrder()) {
    const depth = tree.depth(block);
    while (undo.length > (marks[depth] ?? Infinity)) current.set(...undo.pop()!);
    marks.length = depth;
    marks.push(undo.length);
    for (const at of block.instructions) {
      if (at instanceof Phi && phis.has(at)) set(phis.get(at)!, at);
      else if (at instanceof Load && current.has(at.pointer)) {
        at.replaceWith(current.get(at.pointer)!);
      } else if (at instanceof Store && current.has(at.pointer)) {
        set(at.pointer, at.value);
        at.erase();
      }
    }
    for (const target of successors(block)) {
      for (const phi of target.phis()) {
        if (phis.has(phi)) phi.addIncoming(current.get(phis.get(phi)!)!, block);
      }
    }
  }
}

function newSlot(value: Instruction): Alloca {
  const first = value.function.blocks.first!.instructions.first!;
  return Builder.before(first).alloca(value.type, value.name);
}

/** Replaces a phi by a slot that each predecessor writes. */
export function demotePhi(phi: Phi): Alloca {
  const slot = newSlot(phi);
  for (const [index, block] of phi.blocks.entries()) {
    Builder.before(block.terminator!).store(phi.operand(index), slot);
  }
  phi.replaceWith(Builder.before(phi.parent!.top).load(phi.type, slot));
  return slot;
}

/** Passes a value through a slot to those of its users that lie outside some blocks. */
export function demoteUsesOutside(
  value: Instruction,
  blocks: ReadonlySet<BasicBlock>,
): Alloca | undefined {
  let slot: Alloca | undefined;
  const loads = new Map<Instruction, Load>();
  for (const use of value.uses()) {
    const user = use.user as Instruction;
    const position = user instanceof Phi ? user.blocks[use.index].terminator! : user;
    if (blocks.has(position.parent!)) continue;
    slot ??= newSlot(value);
    if (!loads.has(position)) loads.set(position, Builder.before(position).load(value.type, slot));
    use.set(loads.get(position)!);
  }
  if (slot) {
    Builder.before(value instanceof Phi ? value.parent!.top : value.next!).store(value, slot);
  }
  return slot;
}
