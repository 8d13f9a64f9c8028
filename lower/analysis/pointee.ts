// DXIL's pointers say what they point to, and the IR's do not. The type is worked out from how a
// pointer is made and used, the same way for `dxil-prepare` and for the bitcode writer.

import { ConstantExpression, removeDeadConstantUsers } from "../ir/constants.ts";
import { GlobalValue } from "../ir/globals.ts";
import { Alloca, GetElementPtr, Load, Store } from "../ir/instructions.ts";
import { indexedType } from "../ir/type_rules.ts";
import type { Type } from "../ir/types.ts";
import type { Use, User, Value } from "../ir/value.ts";

/** The type that a `getelementptr` indexes, as an instruction or a constant. */
export function sourceTypeOf(value: Value): Type | undefined {
  if (value instanceof GetElementPtr) return value.sourceType;
  return value instanceof ConstantExpression ? value.form.sourceType : undefined;
}

/** What a pointer points to by its own definition, if that says. */
export function declaredPointee(pointer: Value): Type | undefined {
  if (pointer instanceof Alloca) return pointer.allocatedType;
  if (pointer instanceof GlobalValue) return pointer.valueType;
  const sourceType = sourceTypeOf(pointer);
  return sourceType && indexedType(sourceType, (pointer as User).operands.slice(1));
}

/** The type that a load, store or `getelementptr` takes this use of a pointer to point to. */
export function assumedPointee({ user, index }: Use): Type | undefined {
  if (user instanceof Load) return user.type;
  if (user instanceof Store) return index === user.pointerIndex ? user.value.type : undefined;
  return index === 0 ? sourceTypeOf(user) : undefined;
}

/** The type on which a pointer's definition and accesses agree. Otherwise `i8`. */
export function inferredPointee(pointer: Value): Type {
  const { i8 } = pointer.type.context;
  // Addresses that earlier passes left unused are no evidence.
  if (pointer instanceof GlobalValue) removeDeadConstantUsers(pointer);
  let pointee = declaredPointee(pointer);
  for (let use = pointer.firstUse; use; use = use.next) {
    const assumed = assumedPointee(use);
    if (assumed && assumed !== (pointee ??= assumed)) return i8;
  }
  return pointee ?? i8;
}
