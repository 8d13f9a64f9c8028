// Convergence tokens tie an operation to the threads that run it together: those that entered the
// function together, or that are in the same round of a loop.

import type { BasicBlock } from "../ir/block.ts";
import { Call, type Instruction } from "../ir/instructions.ts";
import type { Value } from "../ir/value.ts";

export const CONVERGENCE_BUNDLE = "convergencectrl";

/** The token that a call is tied to. */
export function tokenOf(call: Call): Value | undefined {
  return call.bundles.find(({ tag }) => tag === CONVERGENCE_BUNDLE)?.inputs[0];
}

/** Whether a value is a token, of the given kind or of any. */
export function isToken(value: Value, kind: "entry" | "loop" | "" = ""): value is Call & {
  intrinsic: string;
} {
  return value instanceof Call &&
    (value.intrinsic?.startsWith(`llvm.experimental.convergence.${kind}`) ?? false);
}

/** The token that a loop's header makes anew in each round. */
export function loopTokenIn(block: BasicBlock): Call | undefined {
  for (let at: Instruction | undefined = block.firstNonPhi; at; at = at.next) {
    if (isToken(at, "loop")) return at;
  }
  return undefined;
}

/**
 * The token of a loop's header, and the calls that are tied to it, directly or through other
 * tokens. One of those may head no loop of its own, as that of a `do … while (false)`.
 */
export function callsOfTrip(header: BasicBlock): Call[] {
  const token = loopTokenIn(header);
  const calls = token ? [token] : [];
  for (const call of calls) {
    if (!isToken(call)) continue;
    for (const user of call.users()) if (user instanceof Call) calls.push(user);
  }
  return calls;
}
