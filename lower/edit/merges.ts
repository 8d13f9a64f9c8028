// Makes a merge that chooses as another does, but among other values: indices in place of pointers,
// say. It is made empty and filled in later, since merges may lead into each other in a loop.

import type { Merge } from "../analysis/merges.ts";
import type { BasicBlock } from "../ir/block.ts";
import { poison } from "../ir/constants.ts";
import { Phi, Select } from "../ir/instructions.ts";
import type { Type } from "../ir/types.ts";
import type { Value } from "../ir/value.ts";
import { Builder } from "./builder.ts";

/** It stands before its model, and has no inputs yet. */
export function emptyMergeLike(model: Merge, type: Type): Merge {
  const build = Builder.before(model);
  if (model instanceof Phi) return build.phi(type);
  return build.insert(new Select(model.condition, poison(type), poison(type)));
}

/** @param convert Gives what stands for one input of the model, built where that input arrives. */
export function fillMerge(
  merge: Merge,
  model: Merge,
  convert: (build: Builder, input: Value) => Value,
): void {
  if (model instanceof Select) {
    merge.setOperand(1, convert(Builder.before(merge), model.ifTrue));
    merge.setOperand(2, convert(Builder.before(merge), model.ifFalse));
    return;
  }
  // Two edges from one block must bring the very same value.
  const brought = new Map<BasicBlock, Value>();
  model.blocks.forEach((block, edge) => {
    const value = brought.get(block) ??
      convert(Builder.before(block.terminator!), model.operand(edge));
    brought.set(block, value);
    (merge as Phi).addIncoming(value, block);
  });
}
