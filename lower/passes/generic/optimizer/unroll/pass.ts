// Unrolls loops with a known number of rounds in full, the outer ones first, since an inner loop's
// count may depend on them.

import { LimitExceeded } from "../../../../../support/errors.ts";
import type { Loop } from "../../../../analysis/loops.ts";
import { deleteUnreachableBlocks } from "../../../../edit/blocks.ts";
import { promoteSlots } from "../../../../edit/promote.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import type { Alloca } from "../../../../ir/instructions.ts";
import { MAX_OPTIMIZED_INSTRUCTIONS, MAX_UNROLLED_ROUNDS } from "../../../../ir/limits.ts";
import type { FunctionPass, PassContext } from "../../../../manager/pass.ts";
import { locate } from "../../../../manager/pass_error.ts";
import { propagateConstants } from "../propagate_constants.ts";
import { simplifyCfg } from "../simplify_cfg/pass.ts";
import { simplifyInstructions } from "../simplify_instructions/pass.ts";
import { sroa } from "../sroa/pass.ts";
import { canPeel, peel } from "./peel.ts";
import { maxRounds } from "./trip_count.ts";

/** Gives the test for which loops of a function to unroll, as the function now stands. */
export type LoopChooser = (fn: IrFunction, context: PassContext) => (loop: Loop) => boolean;

/** What turns the copies' counters into constants, and so may settle other loops' counts. */
const FOLLOW_UP = [propagateConstants, simplifyCfg, sroa, simplifyInstructions];

export function unrollPass(name: string, title: string, choose: LoopChooser): FunctionPass {
  return {
    name,
    title,
    runOnFunction(fn: IrFunction, context: PassContext): boolean {
      let changed = false;
      for (; unrollOutermost(fn, context, choose); changed = true) {
        for (const pass of FOLLOW_UP) {
          if (pass.runOnFunction(fn, context)) context.analysesOf(fn).invalidate();
        }
      }
      return changed;
    },
  };
}

export const unroll: FunctionPass = unrollPass("lowlit-unroll", "Unroll Loops", () => () => true);

function unrollOutermost(fn: IrFunction, context: PassContext, choose: LoopChooser): boolean {
  const analyses = context.analysesOf(fn);
  if (deleteUnreachableBlocks(fn)) analyses.invalidate();
  const pending = analyses.loops.loops.filter(({ parent }) => !parent);
  if (pending.length === 0) return false;
  const isWanted = choose(fn, context);
  const chosen = new Map<Loop, number>();
  let size = fn.instructions().length;
  for (const loop of pending) {
    const rounds = isWanted(loop) && canPeel(loop) &&
      maxRounds(loop, analyses.dominators, MAX_UNROLLED_ROUNDS);
    if (!rounds) {
      for (const inner of loop.children) pending.push(inner);
      continue;
    }
    chosen.set(loop, rounds);
    size += rounds * loop.blocks().flatMap((block) => [...block.instructions]).length;
    if (size > MAX_OPTIMIZED_INSTRUCTIONS) {
      const what = `unrolling to over ${MAX_OPTIMIZED_INSTRUCTIONS} instructions`;
      throw new LimitExceeded(what, locate(loop.header.terminator!).place);
    }
  }
  if (chosen.size === 0) return false;
  const slots: Alloca[] = [...chosen].flatMap(([loop, rounds]) => peel(loop, rounds));
  analyses.invalidate();
  promoteSlots(slots, analyses.dominators);
  return true;
}
