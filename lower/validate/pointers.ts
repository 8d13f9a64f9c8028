import { declaredPointee, inferredPointee } from "../analysis/pointee.ts";
import { writtenPointee } from "../bitcode/typed_pointers.ts";
import { Argument } from "../ir/globals.ts";
import type { Type } from "../ir/types.ts";
import type { Value } from "../ir/value.ts";

/** What a pointer points to, as the bitcode or the text says. Undefined if neither does. */
export function pointeeOf(pointer: Value): Type | undefined {
  const { type } = pointer;
  return writtenPointee(type) ?? type.context.writtenPointees.get(pointer) ??
    (pointer instanceof Argument ? inferredPointee(pointer) : declaredPointee(pointer));
}

/** Such a function keeps its old name and type in a module that is read as it was written. */
export function isLifetimeFunction({ name }: Value): boolean {
  return name.startsWith("llvm.lifetime.");
}
