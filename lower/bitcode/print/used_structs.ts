import { Constant } from "../../ir/constants.ts";
import { GlobalValue } from "../../ir/globals.ts";
import { type Metadata, MetadataNode, MetadataValue, ValueMetadata } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { type StructType, subtypes, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { writtenPointee } from "../typed_pointers.ts";

/** The identified structs that a module uses, in the order in which LLVM 3.7 defines them. */
export function usedStructs(module: Module): StructType[] {
  const structs: StructType[] = [];
  const seen = new Set<Type | Value | Metadata>();

  const addType = (root: Type): void => {
    const pending = seen.has(root) ? [] : [root];
    seen.add(root);
    for (let type = pending.pop(); type; type = pending.pop()) {
      if (type.kind === "struct" && type.name !== undefined) structs.push(type);
      const pointee = writtenPointee(type);
      for (const part of pointee ? [pointee] : subtypes(type).toReversed()) {
        if (!seen.has(part)) pending.push(part);
        seen.add(part);
      }
    }
  };

  const add = (root: Value | Metadata): void => {
    for (const pending: (Value | Metadata | undefined)[] = [root]; pending.length > 0;) {
      const item = pending.pop();
      if (item instanceof MetadataValue) pending.push(item.metadata);
      else if (item instanceof ValueMetadata) pending.push(item.value);
      else if (item instanceof MetadataNode || item instanceof Constant) {
        if (seen.has(item) || item instanceof GlobalValue) continue;
        seen.add(item);
        if (item instanceof Constant) addType(item.type);
        for (const operand of item.operands.toReversed()) pending.push(operand);
      }
    }
  };

  for (const global of [...module.variables, ...module.aliases]) {
    addType(global.type);
    global.operands.forEach(add);
  }
  for (const fn of module.functions) {
    addType(fn.type);
    for (const { type, operands, attachments = [] } of fn.instructions()) {
      addType(type);
      operands.forEach(add);
      for (const { node } of attachments) add(node);
    }
    for (const { node } of fn.attachments) add(node);
  }
  for (const nodes of module.namedMetadata.values()) nodes.forEach(add);
  return structs;
}
