// What Clang runs even at -O0: every `alwaysinline` function is inlined, and its values gain ".i".

import { LimitExceeded } from "../../support/errors.ts";
import { mergeIntoPredecessor } from "../edit/blocks.ts";
import type { BasicBlock } from "../ir/block.ts";
import type { IrFunction } from "../ir/globals.ts";
import { Call, type Instruction, Return } from "../ir/instructions.ts";
import type { Module } from "../ir/module.ts";
import { inlineCall } from "../passes/generic/optimizer/inline/call.ts";
import { MAX_INLINED_INSTRUCTIONS } from "./limits.ts";

/** Callee by callee in the module's order, which decides how many suffixes a value gets. */
export function inlineAlways(module: Module): void {
  const callees = module.definitions().filter(({ attributes }) =>
    attributes.function.has("alwaysinline")
  );
  let inlined = 0;
  const seams = new Set<BasicBlock>();
  for (const callee of callees) {
    closeSeams(callee, seams);
    const calls = callee.users().filter((user): user is Call =>
      user instanceof Call && user.function !== callee
    );
    for (const call of calls) {
      inlined += inlineWithNames(call, callee, seams);
      if (inlined > MAX_INLINED_INSTRUCTIONS) {
        throw new LimitExceeded(`inlining over ${MAX_INLINED_INSTRUCTIONS} instructions`);
      }
    }
    if (callee.isDiscardable && !callee.isUsed) callee.erase();
  }
  for (const fn of module.definitions()) closeSeams(fn, seams);
}

/** Joins the blocks that inlining split. Doing so after each call would move a long block's end every time. */
function closeSeams(fn: IrFunction, seams: Set<BasicBlock>): void {
  for (const block of [...fn.blocks]) {
    if (seams.delete(block)) mergeIntoPredecessor(block, (block.users()[0] as Instruction).parent!);
  }
}

/** The calls whose results a function returns at once. */
function returnedCalls(fn: IrFunction): Call[] {
  return [...fn.blocks].flatMap(({ terminator }) => {
    const value = terminator instanceof Return ? terminator.value : undefined;
    return value instanceof Call && value.next === terminator ? [value] : [];
  });
}

/** Gives the number of instructions added. */
function inlineWithNames(call: Call, callee: IrFunction, seams: Set<BasicBlock>): number {
  const head = call.parent!;
  const after = call.next!;
  // Copies take their names from the originals, which borrow the suffix for that moment.
  const named = [...callee.blocks, ...callee.instructions()].filter(({ name }) => name !== "");
  for (const value of named) value.name += ".i";
  // In the same way, a call whose result is returned takes on what was known of that result.
  const returned = returnedCalls(callee).map((inner) => ({ inner, own: inner.attributes }));
  for (const { inner, own } of returned) {
    inner.attributes = { ...own, result: call.attributes.result };
  }
  const { length } = inlineCall(call);
  for (const { inner, own } of returned) inner.attributes = own;
  for (const value of named) value.name = value.name.slice(0, -".i".length);
  // A callee of one block is copied into the call's own.
  const rest = after.parent!;
  if (rest === head) return length;
  head.next!.setName("");
  seams.add(head.next!);
  if (rest.users().length === 1) seams.add(rest);
  else rest.setName(`${callee.name}.exit`);
  return length;
}
