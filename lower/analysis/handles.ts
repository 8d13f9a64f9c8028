// A resource's handle has a target type. So has the padding of a constant buffer, which is none.

import { Call } from "../ir/instructions.ts";
import { subtypes, type Type } from "../ir/types.ts";
import type { Value } from "../ir/value.ts";

export function isHandleType(type: Type): boolean {
  return type.kind === "target" && type.name !== "dx.Padding";
}

export function holdsHandles(type: Type | undefined): boolean {
  return type !== undefined && (isHandleType(type) || subtypes(type).some(holdsHandles));
}

/** Whether an instruction makes a pointer into a resource out of its handle. */
export function isPointerSource(instruction: Value): boolean {
  return instruction instanceof Call && instruction.opcode === "call" &&
    (instruction.intrinsic === "llvm.dx.resource.getpointer" ||
      instruction.intrinsic === "llvm.dx.resource.getbasepointer");
}
