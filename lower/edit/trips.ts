// Threads rejoin where a loop's trip ends, and that may be inside a block: inlining and optimizing
// join the code before a loop's only `break` to the code after the loop.

import { isToken, tokenOf } from "../analysis/convergence.ts";
import type { BasicBlock } from "../ir/block.ts";
import type { IrFunction } from "../ir/globals.ts";
import { Call } from "../ir/instructions.ts";
import type { Value } from "../ir/value.ts";
import { splitBlock } from "./blocks.ts";

/**
 * Starts a block at each call that follows one of a trip and has another token. Returns those blocks.
 * @param holdsTrip Whether a call must stay in its trip.
 */
export function splitAtEndsOfTrips(
  fn: IrFunction,
  holdsTrip: (call: Call) => boolean = () => true,
): BasicBlock[] {
  const added: BasicBlock[] = [];
  let trip: Value | undefined;
  for (const at of fn.instructions()) {
    if (at.isTerminator) trip = undefined;
    if (!(at instanceof Call)) continue;
    const token = tokenOf(at);
    if (!token) continue;
    if (trip && token !== trip) {
      added.push(splitBlock(at));
      trip = undefined;
    }
    const own = isToken(at) ? at : token;
    if (isToken(own, "loop") && holdsTrip(at)) trip = own;
  }
  return added;
}
