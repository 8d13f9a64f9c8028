// Deletes what no effect depends on, cycles of phis included, and the hints that only LLVM's own
// optimizer reads.

import { hasSideEffects } from "../../../analysis/effects.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import { eraseUnneeded } from "../../../edit/dead_code.ts";
import type { Instruction } from "../../../ir/instructions.ts";
import type { FunctionPass } from "../../../manager/pass.ts";

const HINTS: ReadonlySet<string | undefined> = new Set([
  "llvm.assume",
  "llvm.donothing",
  "llvm.experimental.noalias.scope.decl",
  "llvm.invariant.start",
  "llvm.invariant.end",
  "llvm.sideeffect",
]);

export const deadCode: FunctionPass = {
  name: "lowlit-dead-code",
  title: "Delete Dead Code",
  runOnFunction: (fn) => eraseUnneeded(fn, (at) => !hasSideEffects(at) || isHint(at)),
};

function isHint(at: Instruction): boolean {
  return at.opcode === "call" && (HINTS.has(at.intrinsic) || isLifetimeMarker(at));
}
