// DXIL has no tokens to tie convergent calls to their loops, so the tokens and their bundles go.

import { CONVERGENCE_BUNDLE, isToken } from "../../analysis/convergence.ts";
import { callWithBundles } from "../../edit/clone.ts";
import { Builder } from "../../edit/builder.ts";
import { zero } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call } from "../../ir/instructions.ts";
import type { FunctionPass } from "../../manager/pass.ts";

export const stripConvergence: FunctionPass = {
  name: "strip-convergence-intrinsics",
  title: "Strip convergence intrinsics and operand bundles",
  runOnFunction(fn: IrFunction): void {
    const tokens: Call[] = [];
    for (const call of fn.instructions()) {
      if (!(call instanceof Call)) continue;
      if (isToken(call)) tokens.push(call);
      else if (call.bundles.some(({ tag }) => tag === CONVERGENCE_BUNDLE)) dropBundle(call);
    }
    for (const token of tokens) token.dropOperands();
    for (const token of tokens) token.replaceWith(zero(token.type));
  },
};

function dropBundle(old: Call): void {
  const call = callWithBundles(old, old.bundles.filter(({ tag }) => tag !== CONVERGENCE_BUNDLE));
  call.attachments = old.attachments;
  Builder.before(old).insert(call, "", old.flags).takeName(old);
  old.replaceWith(call);
}
