// Deletes the stores to variables that cannot be seen: of an undefined value, to a stack slot that
// is never read, or overwritten in the same block before anything reads memory.

import { type Place, placeOf, usesOfPointer, variableType } from "../../../analysis/address.ts";
import { isSimpleAccess, mayReadMemory } from "../../../analysis/effects.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { Undef } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Alloca, Store } from "../../../ir/instructions.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

export const deadStores: FunctionPass = {
  name: "lowlit-dead-stores",
  title: "Delete Dead Stores",
  runOnFunction(fn: IrFunction, { module }: PassContext): boolean {
    const unread = new Set<Value>(fn.instructions().filter(isNeverRead));
    const places = new Map<Value, Place>();
    const operands: Value[] = [];
    for (const block of fn.blocks) {
      const overwritten = new Map<Value, Type>();
      for (const at of [...block.instructions].reverse()) {
        if (mayReadMemory(at) || at.opcode === "call") overwritten.clear();
        if (!(at instanceof Store) || !isSimpleAccess(at)) continue;
        const { pointer, value } = at;
        const { base } = placeOf(pointer, module.layout, places);
        if (!variableType(base)) continue;
        if (value instanceof Undef || unread.has(base) || overwritten.get(pointer) === value.type) {
          operands.push(pointer, value);
          at.erase();
        } else overwritten.set(pointer, value.type);
      }
    }
    const changed = operands.length > 0;
    eraseDead(operands);
    return changed;
  },
};

function isNeverRead(slot: Value): boolean {
  return slot instanceof Alloca &&
    usesOfPointer(slot).uses.every(({ user, index }) => user instanceof Store && index === 1);
}
