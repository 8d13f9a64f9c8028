// DXIL's pointers say what they point to, and the IR's do not. The type is worked out from how a
// pointer is made and used, the same way for `dxil-prepare` and for the bitcode writer.

import { ConstantExpression, integerOf, removeDeadConstantUsers } from "../ir/constants.ts";
import { GlobalValue } from "../ir/globals.ts";
import { Alloca, GetElementPtr, Load, Store } from "../ir/instructions.ts";
import { memberType, type Type } from "../ir/types.ts";
import type { Use, User, Value } from "../ir/value.ts";

/** The type that a `getelementptr` indexes, as an instruction or a constant. */
export function indexedType(value: Value): Type | undefined {
  if (value instanceof GetElementPtr) return value.sourceType;
  return value instanceof ConstantExpression ? value.form.sourceType : undefined;
}

/** What a pointer points to by its own definition, if that says. */
export function declaredPointee(pointer: Value): Type | undefined {
  if (pointer instanceof Alloca) return pointer.allocatedType;
  if (pointer instanceof GlobalValue) return pointer.valueType;
  let type = indexedType(pointer);
  if (!type) return undefined;
  const { slots } = pointer as User;
  for (let index = 2; index < slots.length; index++) {
    type = memberType(type!, type!.kind === "struct" ? fieldIndex(slots[index].value) : 0);
  }
  return type;
}

/** The type that a load, store or `getelementptr` takes this use of a pointer to point to. */
export function accessedType({ user, index }: Use): Type | undefined {
  if (user instanceof Load) return user.type;
  if (user instanceof Store) return index === user.pointerIndex ? user.value.type : undefined;
  return index === 0 ? indexedType(user) : undefined;
}

/** The type on which a pointer's definition and accesses agree. Otherwise `i8`. */
export function inferredPointee(pointer: Value): Type {
  const { i8 } = pointer.type.context;
  // Addresses that earlier passes left unused are no evidence.
  if (pointer instanceof GlobalValue) removeDeadConstantUsers(pointer);
  let pointee = declaredPointee(pointer);
  for (let use = pointer.firstUse; use; use = use.next) {
    const accessed = accessedType(use);
    if (accessed && accessed !== (pointee ??= accessed)) return i8;
  }
  return pointee ?? i8;
}

/** A field is named by an integer, or by a vector with that integer in every lane. */
function fieldIndex(index: Value): number {
  return integerOf(index) ?? integerOf((index as User).slots[0]?.value) ?? 0;
}
