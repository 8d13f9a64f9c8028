// A part of LLVM's early common-subexpression elimination, which looks at one block at a time. It
// deletes dead instructions, reuses equal arithmetic, casts, comparisons and addresses, and gives a
// load the value last stored to or loaded from the same pointer. It does not simplify or fold.

import type { Bytes } from "../../../support/bytes.ts";
import { type Place, placeOf, variableType } from "../../analysis/address.ts";
import type { BasicBlock } from "../../ir/block.ts";
import type { DataLayout } from "../../ir/target/data_layout.ts";
import { isDead } from "../../edit/dead_code.ts";
import { isSimpleAccess, mayWriteMemory } from "../../analysis/effects.ts";
import {
  Binary,
  Cast,
  Compare,
  GetElementPtr,
  type Instruction,
  Load,
  Store,
} from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import type { Pass, PassFactory } from "../../manager/pass.ts";

export const earlyCse: PassFactory = {
  name: "early-cse",
  create(parameters: readonly Bytes[]): Pass | Bytes {
    const unknown = parameters.find((parameter) => !/^(no-)?memssa$/.test(parameter));
    if (unknown !== undefined) return `invalid EarlyCSE pass parameter '${unknown}'`;
    const tellsVariablesApart = parameters.at(-1) === "memssa";
    return {
      name: "early-cse",
      title: "Early CSE",
      skipsOptNone: true,
      runOnFunction(fn, { module }): void {
        const places = new Map<Value, Place>();
        for (const block of fn.blocks) {
          reuseResults(block);
          forwardLoads(block, module.layout, tellsVariablesApart ? places : undefined);
        }
      },
    };
  },
};

function reuseResults(block: BasicBlock): void {
  const numbers = new Map<Value, number>();
  const numberOf = (value: Value): number =>
    numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
  const results = new Map<string, Instruction>();
  for (const at of block.instructions) {
    if (isDead(at)) at.erase();
    const operation = at.parent && operationOf(at);
    if (!operation) continue;
    const key = `${operation} ${at.type.id} ${at.operands.map(numberOf)}`;
    const earlier = results.get(key);
    if (!earlier) results.set(key, at);
    else {
      // The one result now serves both, so it may promise only what both did.
      earlier.flags &= at.flags;
      at.replaceWith(earlier);
    }
  }
}

/** What tells an instruction from others of its type and operands, if it can be reused. */
function operationOf(at: Instruction): string | undefined {
  if (at.attachments) return undefined;
  if (at instanceof Compare) return `${at.opcode} ${at.predicate}`;
  if (at instanceof GetElementPtr) return `${at.opcode} ${at.sourceType.id}`;
  return at instanceof Binary || at instanceof Cast ? at.opcode : undefined;
}

/** @param places Given if a store to one variable is to leave the others' contents known. */
function forwardLoads(block: BasicBlock, layout: DataLayout, places?: Map<Value, Place>): void {
  /** The value at each pointer, by its variable. Undefined stands for memory that may be any. */
  const contents = new Map<Value | undefined, Map<Value, Value>>();
  for (const at of block.instructions) {
    if (!(at instanceof Load || at instanceof Store) || !isSimpleAccess(at)) {
      if (mayWriteMemory(at)) contents.clear();
      continue;
    }
    const base = places && placeOf(at.pointer, layout, places).base;
    const variable = base && variableType(base) && base;
    if (at instanceof Store) {
      if (!variable) contents.clear();
      contents.delete(variable);
      contents.delete(undefined);
    }
    const values = contents.get(variable) ?? new Map<Value, Value>();
    contents.set(variable, values);
    const known = values.get(at.pointer);
    if (at instanceof Store) values.set(at.pointer, at.value);
    else if (known?.type === at.type && known !== at) at.replaceWith(known);
    else if (!at.attachments) values.set(at.pointer, at);
  }
}
