// DXIL has no tokens to tie convergent calls to their loops, so the tokens and their bundles go.

import { BasicBlock } from "../../ir/block.ts";
import { Builder } from "../../edit/builder.ts";
import { zero } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call } from "../../ir/instructions.ts";
import type { FunctionPass } from "../../manager/pass.ts";

const BUNDLE = "convergencectrl";

export const stripConvergence: FunctionPass = {
  name: "strip-convergence-intrinsics",
  title: "Strip convergence intrinsics and operand bundles",
  runOnFunction(fn: IrFunction): void {
    const tokens: Call[] = [];
    for (const call of fn.instructions()) {
      if (!(call instanceof Call)) continue;
      if (call.intrinsic?.startsWith("llvm.experimental.convergence.")) tokens.push(call);
      else if (call.bundles.some(({ tag }) => tag === BUNDLE)) dropBundle(call);
    }
    for (const token of tokens) token.dropOperands();
    for (const token of tokens) token.replaceWith(zero(token.type));
  },
};

function dropBundle(old: Call): void {
  const call = new Call(old.functionType, old.callee, old.args, {
    opcode: old.opcode,
    bundles: old.bundles.filter(({ tag }) => tag !== BUNDLE),
    targets: old.operands.filter((operand) => operand instanceof BasicBlock),
  });
  call.attributes = old.attributes;
  call.tail = old.tail;
  call.callingConvention = old.callingConvention;
  call.attachments = old.attachments;
  Builder.before(old).insert(call, "", old.flags).takeName(old);
  old.replaceWith(call);
}
