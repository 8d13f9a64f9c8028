// DXIL cannot keep a handle in memory. Where an index into a local array of handles is still not
// constant, each access becomes one to every element, and selects pick the right one.

import { placeOf, usesOfPointer } from "../../../analysis/address.ts";
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Alloca, Load, Store } from "../../../ir/instructions.ts";
import { memberCount, memberType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

const MAX_HANDLES = 256;

export function isHandleArray(value: Value): value is Alloca {
  return value instanceof Alloca && value.allocatedType.kind === "array" &&
    value.allocatedType.element.kind === "target";
}

export const selectFromArrays: FunctionPass = {
  name: "lowlit-select-handles",
  title: "Select among the Handles of Local Arrays",
  runOnFunction(fn: IrFunction, { errors }: PassContext): boolean {
    const arrays = fn.instructions().filter(isHandleArray);
    for (const array of arrays) {
      if (memberCount(array.allocatedType) > MAX_HANDLES) {
        errors.refuse(array, `an array of over ${MAX_HANDLES} resources needs constant indices`);
        continue;
      }
      for (const { user, value } of usesOfPointer(array).uses) {
        if (user instanceof Load || user instanceof Store) expand(user, array, value);
      }
    }
    return arrays.length > 0;
  },
};

function expand(access: Load | Store, array: Alloca, address: Value): void {
  const build = Builder.before(access);
  const { allocatedType } = array;
  const handleType = memberType(allocatedType, 0)!;
  const size = build.module.layout.allocSize(handleType);
  const { base, offset } = placeOf(address, build.module.layout);
  const isElement = base === array && access.pointer === address &&
    (access instanceof Store ? access.value : access).type === handleType &&
    [offset.constant, ...offset.strides.values()].every((bytes) => bytes % size === 0);
  if (!isElement || offset.strides.size === 0) return;
  const index = indexOfOffset(build, offset, size);
  let chosen: Value | undefined;
  for (let at = 0; at < memberCount(allocatedType); at++) {
    const element = build.gep(allocatedType, array, [build.i32(0), build.i32(at)]);
    const old = build.load(handleType, element);
    const isIt = build.compare("eq", index, build.i32(at));
    if (access instanceof Store) build.store(build.select(isIt, access.value, old), element);
    else chosen = chosen ? build.select(isIt, old, chosen) : old;
  }
  if (chosen) access.replaceAllUsesWith(chosen);
  access.erase();
  eraseDead([address]);
}
