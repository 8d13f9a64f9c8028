// DXIL's pointers are typed, so an address into a variable must be written in the variable's type.

import {
  accessedType,
  addressOf,
  type Place,
  placeOf,
  variableType,
} from "../../../analysis/address.ts";
import { Builder } from "../../../edit/builder.ts";
import { ConstantExpression } from "../../../ir/constants.ts";
import { Flag, IN_BOUNDS } from "../../../ir/flags.ts";
import {
  GetElementPtr,
  type Instruction,
  isMemoryAccess,
  Load,
  Store,
} from "../../../ir/instructions.ts";
import { innermost, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { buildIndex, pathTo } from "../memory/element_path.ts";

/** Turns a count of bytes into indices, be it the instruction or an access's constant pointer. */
export function retypeByteAddress(at: Instruction, places: Map<Value, Place>): void {
  if (at instanceof GetElementPtr) {
    const typed = typedAddress(at, at, at.firstUse && accessedType(at.firstUse), places);
    if (typed) at.replaceWith(typed);
  } else if (isMemoryAccess(at) && at.pointer instanceof ConstantExpression) {
    const use = at.slots[at.pointerIndex];
    const typed = typedAddress(at.pointer, at, accessedType(use), places);
    if (typed) use.set(typed);
  }
}

function typedAddress(
  pointer: Value,
  user: Instruction,
  wanted: Type | undefined,
  places: Map<Value, Place>,
): Value | undefined {
  const { context } = pointer.type;
  const address = addressOf(pointer);
  if (!address || innermost(address.sourceType) !== context.i8) return undefined;
  const builder = Builder.before(user);
  const { layout } = builder.module;
  const place = placeOf(pointer, layout, places);
  const held = variableType(place.base);
  if (!held || innermost(held) === context.i8) return undefined;

  const array = held.kind === "array" ? held : context.array(held, 1);
  const indices = pathTo(array, place.offset, layout, wanted)
    ?.map((step) => buildIndex(builder, step));
  if (!indices) return undefined;
  const typed = held.kind === "struct"
    ? builder.gep(held, place.base, indices, pointer.name, address.flags)
    : builder.gep(array, place.base, [builder.i32(0), ...indices], pointer.name, address.flags);
  places.set(typed, place);
  return typed;
}

/** Makes a load or store of an array's first element say so. */
export function indexFirstElement(at: Instruction): void {
  if (!(at instanceof Load || at instanceof Store)) return;
  const use = at.slots[at.pointerIndex];
  const array = variableType(use.value);
  if (array?.kind !== "array" || array.element !== accessedType(use)) return;
  const builder = Builder.before(at);
  const first = new GetElementPtr(array, use.value, [builder.i32(0), builder.i32(0)]);
  use.set(builder.insert(first, "", IN_BOUNDS | Flag.nuw));
}
