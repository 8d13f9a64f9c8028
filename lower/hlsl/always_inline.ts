// What Clang runs even at -O0: every `alwaysinline` function is inlined, and its values gain ".i".

import { LimitExceeded } from "../../support/errors.ts";
import { mergeIntoPredecessor } from "../edit/blocks.ts";
import type { IrFunction } from "../ir/globals.ts";
import { Call } from "../ir/instructions.ts";
import type { Module } from "../ir/module.ts";
import { inlineCall } from "../passes/generic/inline/call.ts";
import { MAX_INLINED_INSTRUCTIONS } from "./limits.ts";

export function inlineAlways(module: Module): void {
  const done = new Set<IrFunction>();
  let inlined = 0;
  for (const fn of calleesFirst(module)) {
    // Last first, so that splitting a block never moves the same instructions twice.
    for (const call of callsIn(fn).reverse()) {
      const callee = call.calledFunction!;
      if (!done.has(callee) || !callee.attributes.function.has("alwaysinline")) continue;
      inlined += inlineWithNames(call, callee);
      if (inlined > MAX_INLINED_INSTRUCTIONS) {
        throw new LimitExceeded(`inlining over ${MAX_INLINED_INSTRUCTIONS} instructions`);
      }
    }
    done.add(fn);
  }
  for (const fn of [...done].reverse()) {
    if (fn.isDiscardable && !fn.isUsed && fn.attributes.function.has("alwaysinline")) fn.erase();
  }
}

function callsIn(fn: IrFunction): Call[] {
  return fn.instructions().filter((at): at is Call =>
    at instanceof Call && at.calledFunction?.isDeclaration === false
  );
}

/** Of functions that call each other in a circle, any may come first. */
function calleesFirst(module: Module): IrFunction[] {
  const order: IrFunction[] = [];
  const seen = new Set<IrFunction>();
  const stack = module.definitions().map((fn) => ({ fn, isReady: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.isReady) order.push(top.fn);
    if (seen.has(top.fn)) continue;
    seen.add(top.fn);
    stack.push({ fn: top.fn, isReady: true });
    for (const call of callsIn(top.fn)) stack.push({ fn: call.calledFunction!, isReady: false });
  }
  return order;
}

/** Gives the number of instructions added. */
function inlineWithNames(call: Call, callee: IrFunction): number {
  const head = call.parent!;
  const after = call.next!;
  // Copies take their names from the originals, which borrow the suffix for that moment.
  const named = [...callee.blocks, ...callee.instructions()].filter(({ name }) => name !== "");
  for (const value of named) value.name += ".i";
  const { length } = inlineCall(call);
  for (const value of named) value.name = value.name.slice(0, -".i".length);
  mergeIntoPredecessor(head.next!, head);
  const rest = after.parent!;
  const [jump, another] = rest.users() as Call[];
  if (jump && !another) mergeIntoPredecessor(rest, jump.parent!);
  else rest.setName(`${callee.name}.exit`);
  return length;
}
