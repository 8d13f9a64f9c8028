// A wave always runs the earliest block that any of its threads waits at, so the order of blocks
// decides where threads rejoin. Each block comes after those that lead to it. A loop also gets a
// place for "the next trip", at which threads that take a back edge wait: after everything that
// belongs to the current trip, and before everything that follows the loop.
//
// A trip covers more than the cycle. With convergence tokens it lasts as long as the loop's token
// is still to be used. Without them it includes the paths that leave the loop early, by `break` or
// `return`, until they meet the path that leaves it by its own test.

import { predecessors, reversePostOrder, successors } from "../../analysis/cfg.ts";
import { callsOfTrip } from "../../analysis/convergence.ts";
import type { DominatorTree } from "../../analysis/dominators.ts";
import { FunctionAnalyses } from "../../analysis/function_analyses.ts";
import type { Loop } from "../../analysis/loops.ts";
import type { BasicBlock } from "../../ir/block.ts";
import type { IrFunction } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";

/** A block, or the start of a loop's next trip. */
export type Stop = BasicBlock | Loop;

export interface BlockOrder {
  readonly stops: readonly Stop[];
  /** Where a thread that takes an edge waits. */
  stopOf(from: BasicBlock, to: BasicBlock): Stop;
  isInLoop(block: BasicBlock): boolean;
}

/** @param waitsForAll Whether an instruction is a barrier, which no part of a wave can pass. */
export function blockOrder(
  fn: IrFunction,
  waitsForAll: (instruction: Instruction) => boolean,
): BlockOrder {
  const blocks = reversePostOrder(fn);
  const analyses = new FunctionAnalyses(fn);
  const loopAt = new Map(analyses.loops.loops.map((loop) => [loop.header, loop]));
  const stopOf = (from: BasicBlock, to: BasicBlock): Stop =>
    loopAt.has(to) && analyses.dominators.dominates(to, from) ? loopAt.get(to)! : to;
  const later = new Map<Stop, Stop[]>(
    blocks.map((block) => [block, successors(block).map((to) => stopOf(block, to))]),
  );
  const hasTokens = loopAt.size > 0 && fn.instructions().some(({ type }) => type.kind === "token");
  const trips = new Map<Loop, Set<Stop>>();
  for (const loop of blocks.toReversed().flatMap((block) => loopAt.get(block) ?? [])) {
    const own = hasTokens ? tokenTrip(loop, analyses) : inferredTrip(loop, analyses, waitsForAll);
    const trip = new Set<Stop>(own);
    for (const block of own) {
      const inner = loopAt.get(block);
      if (inner && inner !== loop) { for (const stop of trips.get(inner) ?? []) trip.add(stop); }
    }
    const exits = [...trip].flatMap((stop) => later.get(stop)!).filter((to) => !trip.has(to));
    for (const stop of trip) later.get(stop)!.push(loop);
    later.set(loop, [...new Set(exits)].filter((to) => to !== loop));
    trips.set(loop, trip.add(loop));
  }
  return {
    stops: topologicalOrder(blocks[0], later),
    stopOf,
    isInLoop: (block) => analyses.loops.loopOf(block) !== undefined,
  };
}

/** The loop's blocks, and those from which a use of its token can be reached. */
function tokenTrip(loop: Loop, { dominators }: FunctionAnalyses): Set<BasicBlock> {
  const trip = new Set(loop.blocks());
  const pending = callsOfTrip(loop.header).map((call) => call.parent!);
  for (let block = pending.pop(); block; block = pending.pop()) {
    if (trip.has(block) || !dominators.isReachable(block)) continue;
    trip.add(block);
    pending.push(...predecessors(block));
  }
  return trip;
}

function inferredTrip(
  loop: Loop,
  { dominators, postDominators }: FunctionAnalyses,
  waitsForAll: (instruction: Instruction) => boolean,
): Set<BasicBlock> {
  const trip = new Set(loop.blocks());
  const following = blocksAfter(loop, trip, dominators);
  const pending = loop.exits();
  for (let block = pending.pop(); block; block = pending.pop()) {
    const isAfter = following.has(block) || postDominators.dominates(block, loop.header) ||
      !dominators.dominates(loop.header, block) || [...block.instructions].some(waitsForAll);
    if (trip.has(block) || isAfter) continue;
    trip.add(block);
    pending.push(...successors(block));
  }
  return trip;
}

/** What follows the loop's own test, which is at the end of a trip or else at its start. */
function blocksAfter(
  { header, latches }: Loop,
  cycle: ReadonlySet<BasicBlock>,
  dominators: DominatorTree,
): Set<BasicBlock> {
  const exitsOf = (block: BasicBlock): BasicBlock[] =>
    successors(block).filter((to) => !cycle.has(to) && dominators.dominates(header, to));
  const atEnd = latches.flatMap(exitsOf);
  const following = new Set(atEnd.length > 0 ? atEnd : exitsOf(header));
  for (const block of following) for (const to of exitsOf(block)) following.add(to);
  return following;
}

/** A cycle with several entries is cut anywhere. */
function topologicalOrder(entry: Stop, later: ReadonlyMap<Stop, Stop[]>): Stop[] {
  const order: Stop[] = [];
  const seen = new Set([entry]);
  const stack = [entry];
  while (stack.length > 0) {
    const next = later.get(stack.at(-1)!)!.pop();
    if (!next) order.push(stack.pop()!);
    else if (!seen.has(next)) {
      seen.add(next);
      stack.push(next);
    }
  }
  return order.reverse();
}
