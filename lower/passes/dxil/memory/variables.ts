// Giving a global or an `alloca` another type, for the passes that reshape memory.

import type { Bytes } from "../../../../support/bytes.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import { Builder } from "../../../edit/builder.ts";
import { type Constant, constantInt } from "../../../ir/constants.ts";
import { GlobalVariable } from "../../../ir/globals.ts";
import { Alloca } from "../../../ir/instructions.ts";
import type { PointerType, Type } from "../../../ir/types.ts";

/** Puts a variable of another type just before the old one. As in LLVM, it is not hidden. */
export function retypedGlobal(
  old: GlobalVariable,
  suffix: Bytes,
  type: Type,
  convert: (initializer: Constant) => Constant,
): GlobalVariable {
  const variable = new GlobalVariable(old.name + suffix, type, old.type.addressSpace);
  variable.setLinkage(old.linkage);
  variable.isConstant = old.isConstant;
  variable.threadLocal = old.threadLocal;
  variable.externallyInitialized = old.externallyInitialized;
  variable.unnamedAddress = old.unnamedAddress;
  variable.align = old.align;
  variable.section = old.section;
  variable.comdat = old.comdat;
  variable.sourceOffset = old.sourceOffset;
  variable.initializer = old.initializer && convert(old.initializer);
  return old.parent!.add(variable, old);
}

export function retypeAlloca(old: Alloca, suffix: Bytes, type: Type): void {
  const { addressSpace } = old.type as PointerType;
  const alloca = new Alloca(type, old.operand(0), old.align, addressSpace);
  old.replaceWith(Builder.before(old).insert(alloca, old.name + suffix));
}

/** Gives a variable's new size to those of its lifetime markers that state one. */
export function resizeLifetimeMarkers(variable: Alloca, size: number): void {
  for (const user of variable.users()) {
    if (!isLifetimeMarker(user) || user.argumentCount === 1) continue;
    user.setOperand(0, constantInt(user.operand(0).type, size));
  }
}

/** The `llvm.` variables are read by tools, which expect their types. */
export function isReserved({ name }: GlobalVariable): boolean {
  return name.startsWith("llvm.");
}
