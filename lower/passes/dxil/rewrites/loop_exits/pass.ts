// A wave op after a `break` belongs to the trip in which its thread left the loop, and one after
// the loop sees all threads again. Convergence tokens say which is which, and DXIL has none: there,
// threads that part rejoin where their paths must meet. Where the two readings differ, the loop is
// rebuilt with one exit, at the end of the trip that the tokens describe.

import { predecessors, reversePostOrder, successors } from "../../../../analysis/cfg.ts";
import { callsOfTrip, isToken } from "../../../../analysis/convergence.ts";
import { FunctionAnalyses } from "../../../../analysis/function_analyses.ts";
import type { Loop } from "../../../../analysis/loops.ts";
import { calledOp } from "../../../../dxil/ops/spec_types.ts";
import { deleteUnreachableBlocks } from "../../../../edit/blocks.ts";
import { promoteSlots } from "../../../../edit/promote.ts";
import { splitAtEndsOfTrips } from "../../../../edit/trips.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import { Call, callsOf } from "../../../../ir/instructions.ts";
import type { Module } from "../../../../ir/module.ts";
import type { ModulePass } from "../../../../manager/pass.ts";
import { stripConvergence } from "../../../generic/strip_convergence.ts";
import { giveOneExit } from "./one_exit.ts";

const CROSS_LANE =
  /^llvm\.dx\.(wave\.(?!get)|quad\.|dd[xy]\.|resource\.(calculate\.lod|sample(bias|cmp)?(\.clamp)?$))/;

export const loopExits: ModulePass = {
  name: "lowlit-loop-exits",
  title: "Keep wave ops in their loop trips",
  keeps: "all",
  run(context) {
    const calls = crossLaneCalls(context.module);
    for (const fn of new Set(calls.values().map((call) => call.function))) {
      if (!fn.instructions().some((at) => isToken(at))) continue;
      splitAtEndsOfTrips(fn, (call) => calls.has(call));
      // A rebuilt loop need not keep its tokens valid, and has no more use for them.
      if (rebuildLoops(fn, calls)) stripConvergence.runOnFunction(fn, context);
    }
  },
};

/** The calls whose results depend on which threads make them together, and the tokens of those. */
function crossLaneCalls(module: Module): Set<Call> {
  const calls = new Set(
    [...module.functions].filter(({ isDeclaration }) => isDeclaration).flatMap(callsOf).filter(
      (call) => {
        const op = calledOp(call);
        return op ? op.wave || op.gradient : CROSS_LANE.test(call.intrinsic ?? "");
      },
    ),
  );
  const functions = new Set<IrFunction>();
  for (const call of calls) {
    for (const token of call.operands) if (isToken(token)) calls.add(token);
    if (!functions.has(call.function)) {
      callsOf(call.function).forEach((caller) => calls.add(caller));
    }
    functions.add(call.function);
  }
  return calls;
}

function rebuildLoops(fn: IrFunction, calls: ReadonlySet<Call>): boolean {
  const analyses = new FunctionAnalyses(fn);
  let hasChanged = false;
  // From the last to the first, so that inner loops come before those around them.
  for (let headers = reversePostOrder(fn).reverse(); headers.length > 0;) {
    const { trips, waiting } = planRound(headers, calls, analyses);
    if (trips.size === 0) break;
    deleteUnreachableBlocks(fn);
    const slots = [...trips].flatMap(([header, trip]) => giveOneExit(header, trip));
    analyses.invalidate();
    promoteSlots(slots, analyses.dominators);
    headers = waiting;
    hasChanged = true;
  }
  return hasChanged;
}

/**
 * The trips to rebuild, by their headers. Rebuilding one keeps its entry and its exits, so those that
 * share no block need only one analysis of the function. The others wait for the next round.
 */
function planRound(
  headers: readonly BasicBlock[],
  calls: ReadonlySet<Call>,
  analyses: FunctionAnalyses,
): { trips: Map<BasicBlock, Set<BasicBlock>>; waiting: BasicBlock[] } {
  const trips = new Map<BasicBlock, Set<BasicBlock>>();
  const waiting: BasicBlock[] = [];
  const taken = new Set<BasicBlock>();
  for (const header of headers) {
    const loop = analyses.loops.loopOf(header);
    if (loop?.header !== header) continue;
    const trip = tripOf(loop, calls, analyses);
    if (!trip.isDisjointFrom(taken)) waiting.push(header);
    else if (trip.size > loop.blocks().length || rejoinsTooLate(loop, calls, analyses)) {
      trips.set(header, trip);
    } else continue;
    for (const block of trip) taken.add(block);
  }
  return { trips, waiting };
}

/** The loop's blocks, and those that lead to a cross-lane call with its token. */
function tripOf(
  loop: Loop,
  calls: ReadonlySet<Call>,
  { dominators }: FunctionAnalyses,
): Set<BasicBlock> {
  const trip = new Set(loop.blocks());
  const pending = callsOfTrip(loop.header).flatMap((call) => calls.has(call) ? call.parent! : []);
  for (let block = pending.pop(); block; block = pending.pop()) {
    if (trip.has(block) || !dominators.isReachable(block)) continue;
    trip.add(block);
    pending.push(...predecessors(block));
  }
  return trip;
}

/** Whether a cross-lane call lies between a loop and the first block that all its exits reach. */
function rejoinsTooLate(loop: Loop, calls: ReadonlySet<Call>, analyses: FunctionAnalyses): boolean {
  const { header } = loop;
  const after = new Set(loop.exits());
  for (const block of after) {
    if (analyses.postDominators.dominates(block, header)) continue;
    if (!analyses.dominators.dominates(header, block)) continue;
    if ([...block.instructions].some((at) => at instanceof Call && calls.has(at))) return true;
    for (const next of successors(block)) after.add(next);
  }
  return false;
}
