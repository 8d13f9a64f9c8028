// LLVM 3.7 cannot say that vectors align like their elements (`ve`), but it can give an alignment
// for each size of vector. Without that, a byte offset into a struct that holds one would miss.

import type { Bytes } from "../../../support/bytes.ts";
import { Alloca, GetElementPtr } from "../../ir/instructions.ts";
import type { Module } from "../../ir/module.ts";
import { subtypes, type Type } from "../../ir/types.ts";
import { Inexpressible } from "./inexpressible.ts";

/** The module's data layout in terms that LLVM 3.7 has. */
export function oldLayout(module: Module): Bytes {
  const { layout } = module;
  const parts = layout.text.split("-");
  if (!parts.includes("ve")) return layout.text;
  const alignments = new Map<number, number>();
  for (const type of typesInMemory(module)) {
    if (type.kind !== "vector") continue;
    const [bits, alignment] = [layout.sizeInBits(type), layout.abiAlign(type) * 8];
    if ((alignments.get(bits) ?? alignment) !== alignment) {
      throw new Inexpressible(`vectors of ${bits} bits with different alignments in memory`);
    }
    alignments.set(bits, alignment);
  }
  const vectors = [...alignments].map(([bits, alignment]) => `v${bits}:${alignment}`);
  return [...parts.filter((part) => part !== "ve"), ...vectors].join("-");
}

function typesInMemory(module: Module): Set<Type> {
  const types = new Set<Type>();
  for (const { isDeclaration, valueType } of module.variables) {
    if (!isDeclaration) types.add(valueType);
  }
  for (const fn of module.definitions()) {
    for (const at of fn.instructions()) {
      if (at instanceof Alloca) types.add(at.allocatedType);
      else if (at instanceof GetElementPtr) types.add(at.sourceType);
    }
  }
  // A set's loop also meets what is added to it.
  for (const type of types) {
    if (type.kind !== "target") subtypes(type).forEach((part) => types.add(part));
  }
  return types;
}
