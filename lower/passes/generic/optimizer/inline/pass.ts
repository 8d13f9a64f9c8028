// Replaces every call of a defined function by that function's body. It works down from the
// functions that stay, so the work is linear in the code that results.

import { LimitExceeded, Stopped } from "../../../../../support/errors.ts";
import { IrFunction } from "../../../../ir/globals.ts";
import { Call, type Instruction } from "../../../../ir/instructions.ts";
import { MAX_OPTIMIZED_INSTRUCTIONS } from "../../../../ir/limits.ts";
import type { ModulePass, PassContext } from "../../../../manager/pass.ts";
import { locate } from "../../../../manager/pass_error.ts";
import { inlineCall } from "./call.ts";

export const inline: ModulePass = {
  name: "lowlit-inline",
  title: "Inline Every Call",
  run(context: PassContext): void {
    const sizes = new Map<IrFunction, number>();
    const roots = context.module.definitions().filter(stays);
    // With calls left in place, every later pass would add errors that only mislead.
    if (!roots.every((root) => measure(root, sizes, context))) throw new Stopped();
    for (const root of roots) {
      const pending = root.instructions().filter(isInlinable);
      // Last first, so that each split of a block moves only the code up to the next call.
      for (let call = pending.pop(); call; call = pending.pop()) {
        for (const copy of inlineCall(call)) if (isInlinable(copy)) pending.push(copy);
      }
    }
  },
};

function isInlinable(at: Instruction): at is Call & { calledFunction: IrFunction } {
  const callee = at.opcode === "call" && at.calledFunction;
  // The linker may replace a weak function's body.
  return callee instanceof IrFunction && !callee.isDeclaration && !callee.valueType.variadic &&
    callee.linkage !== "weak" && callee.linkage !== "linkonce";
}

function stays(fn: IrFunction): boolean {
  return !fn.isDiscardable ||
    fn.uses().some(({ user, index }) =>
      !(user instanceof Call && isInlinable(user) && index === user.operandCount - 1)
    );
}

/** Adds up each function's size once inlined. Returns false after reporting recursion. */
function measure(
  root: IrFunction,
  sizes: Map<IrFunction, number>,
  { errors }: PassContext,
): boolean {
  const open = new Set([root]);
  const visit = (fn: IrFunction): { fn: IrFunction; calls: Call[]; size: number } => {
    const body = fn.instructions();
    open.add(fn);
    return { fn, calls: body.filter(isInlinable), size: body.length };
  };
  for (const stack = [visit(root)]; stack.length > 0;) {
    const top = stack.at(-1)!;
    const call = top.calls.at(-1);
    const callee = call?.calledFunction;
    if (!call || !callee) {
      sizes.set(top.fn, top.size);
      open.delete(stack.pop()!.fn);
    } else if (open.has(callee)) {
      errors.refuse(call, `this call of ${callee.name} is recursive, which DXIL does not allow`);
      return false;
    } else if (!sizes.has(callee)) stack.push(visit(callee));
    else if ((top.size += sizes.get(callee)!) <= MAX_OPTIMIZED_INSTRUCTIONS) top.calls.pop();
    else {
      const what = `inlining to over ${MAX_OPTIMIZED_INSTRUCTIONS} instructions`;
      throw new LimitExceeded(what, locate(call).place);
    }
  }
  return true;
}
