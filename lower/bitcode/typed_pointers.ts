// `T*`, which only a module that is read as it was written has.

import { type PointerType, scalarOf, shapedLike, type Type } from "../ir/types.ts";

export interface TypedPointer extends PointerType {
  readonly pointee: Type;
}

/** What a typed pointer points to. */
export function writtenPointee(type: Type): Type | undefined {
  return (type as Partial<TypedPointer>).pointee;
}

/** A pointer, or a vector of them, as today's IR has it. Any other type stays as it is. */
export function withoutPointee(type: Type): Type {
  const lane = scalarOf(type);
  return lane.kind === "pointer" ? shapedLike(type, type.context.pointer(lane.addressSpace)) : type;
}
