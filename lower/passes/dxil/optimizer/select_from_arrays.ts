// DXIL cannot keep a handle or an address in memory. Where an index into a local array or a constant
// table of them is still not constant, each access becomes one to every element, and selects pick
// the right one. LLVM's optimizer makes such a table of a `switch` among variables.

import { type Place, placeOf, variableType } from "../../../analysis/address.ts";
import { foldInstruction } from "../../../analysis/constant_folding.ts";
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import { Constant } from "../../../ir/constants.ts";
import type { GlobalVariable, IrFunction } from "../../../ir/globals.ts";
import { Alloca, type Load, Store } from "../../../ir/instructions.ts";
import { memberCount, memberType, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

const MAX_HANDLES = 256;

export function isHandleArray(value: Value): boolean {
  const held = variableType(value);
  return held?.kind === "array" &&
    (value instanceof Alloca
      ? held.element.kind === "target" || held.element.kind === "pointer"
      : held.element.kind === "pointer" && (value as GlobalVariable).isConstant);
}

export const selectFromArrays: FunctionPass = {
  name: "lowlit-select-handles",
  title: "Select among the Handles of Local Arrays",
  runOnFunction(fn: IrFunction, { module, errors }: PassContext): boolean {
    let changed = false;
    const refused = new Set<Value>();
    for (const at of fn.instructions()) {
      if (at.opcode !== "load" && at.opcode !== "store") continue;
      const { type } = at.opcode === "store" ? at.value : at;
      if (!at.parent || (type.kind !== "target" && type.kind !== "pointer")) continue;
      const { base, offset } = placeOf(at.pointer, module.layout);
      if (!isHandleArray(base) || offset.strides.size === 0 || refused.has(base)) continue;
      if (memberCount(variableType(base)!) <= MAX_HANDLES) {
        changed = expand(at, type, { base, offset }) || changed;
        continue;
      }
      refused.add(base);
      errors.refuse(at, `an array of over ${MAX_HANDLES} resources needs constant indices`);
    }
    return changed;
  },
};

/** Returns false for an access that is not to one whole element. */
function expand(access: Load | Store, type: Type, { base, offset }: Place): boolean {
  const build = Builder.before(access);
  const held = variableType(base)!;
  const size = build.module.layout.allocSize(type);
  const isElement = type === memberType(held, 0) &&
    [offset.constant, ...offset.strides.values()].every((bytes) => bytes % size === 0);
  if (!isElement) return false;
  const index = indexOfOffset(build, offset, size);
  let chosen: Value | undefined;
  for (let at = 0; at < memberCount(held); at++) {
    const element = build.gep(held, base, [build.i32(0), build.i32(at)]);
    const old = read(build, type, element);
    const isIt = build.compare("eq", index, build.i32(at));
    if (access instanceof Store) build.store(build.select(isIt, access.value, old), element);
    else chosen = chosen ? build.select(isIt, old, chosen) : old;
  }
  if (chosen) access.replaceAllUsesWith(chosen);
  access.erase();
  eraseDead([access.pointer]);
  return true;
}

/** An entry of a constant table is known at once. */
function read(build: Builder, type: Type, element: Value): Value {
  const load = build.load(type, element);
  const known = element instanceof Constant && foldInstruction(load, [element]);
  if (known) load.erase();
  return known || load;
}
