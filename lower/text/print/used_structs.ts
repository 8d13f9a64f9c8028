// Only the identified structs that a module reaches are printed, in the order of this walk.

import { type AttributeList, isTypeArgument } from "../../ir/attributes.ts";
import { Constant, ConstantExpression } from "../../ir/constants.ts";
import { GlobalValue, type IrFunction } from "../../ir/globals.ts";
import { Alloca, Call, GetElementPtr, type Instruction } from "../../ir/instructions.ts";
import { type Metadata, MetadataNode, MetadataValue, ValueMetadata } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { type StructType, subtypes, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import type { Numbering } from "./numbering.ts";

/** The identified structs in use, an outer one before those of its fields. */
export function usedStructs(module: Module, numbering: Numbering): StructType[] {
  const walk = new StructWalk(numbering);
  for (const global of [...module.variables, ...module.aliases]) {
    walk.type(global.valueType);
    for (const { value } of global.slots) walk.value(value);
  }
  for (const fn of module.functions) walk.function(fn);
  for (const nodes of module.namedMetadata.values()) for (const node of nodes) walk.metadata(node);
  return walk.found;
}

class StructWalk {
  readonly found: StructType[] = [];
  readonly #seen = new Set<object>();

  constructor(private readonly numbering: Numbering) {}

  #isNew(item: object): boolean {
    return !this.#seen.has(item) && Boolean(this.#seen.add(item));
  }

  type(root: Type): void {
    if (root.kind === "integer" || root.kind === "float" || !this.#isNew(root)) return;
    const pending: Type[] = [root];
    for (let type = pending.pop(); type; type = pending.pop()) {
      if (type.kind === "struct" && type.name !== undefined) this.found.push(type);
      for (const part of subtypes(type).toReversed()) if (this.#isNew(part)) pending.push(part);
    }
  }

  value(value: Value): void {
    if (value instanceof MetadataValue) return this.metadata(value.metadata);
    if (!(value instanceof Constant) || value instanceof GlobalValue) return;
    this.type(value.type);
    if (value.slots.length === 0 || !this.#isNew(value)) return;
    if (value instanceof ConstantExpression && value.form.sourceType) {
      this.type(value.form.sourceType);
    }
    for (const slot of value.slots) this.value(slot.value);
  }

  metadata(root: Metadata): void {
    for (const pending: (Metadata | undefined)[] = [root]; pending.length > 0;) {
      const item = pending.pop();
      if (item instanceof ValueMetadata && !item.erased) this.value(item.value);
      if (!(item instanceof MetadataNode) || !this.#isNew(item)) continue;
      for (const operand of item.operands.toReversed()) pending.push(operand);
    }
  }

  function(fn: IrFunction): void {
    this.type(fn.valueType);
    this.#attributes(fn.attributes);
    for (const { value } of fn.slots) this.value(value);
    for (let block = fn.blocks.first; block; block = block.next) {
      for (let at = block.instructions.first; at; at = at.next) this.#instruction(at);
    }
  }

  #attributes(list: AttributeList): void {
    if (list.params.length === 0 && list.function.isEmpty) return;
    for (const set of [list.function, ...list.params]) {
      if (!this.#isNew(set)) continue;
      for (const argument of set.keywords.values()) {
        if (isTypeArgument(argument)) this.type(argument);
      }
    }
  }

  #instruction(instruction: Instruction): void {
    this.type(instruction.type);
    const { slots, attachments, debugRecords } = instruction;
    for (let index = 0; index < slots.length; index++) this.value(slots[index].value);
    if (instruction instanceof GetElementPtr) this.type(instruction.sourceType);
    else if (instruction instanceof Alloca) this.type(instruction.allocatedType);
    else if (instruction instanceof Call) this.#attributes(instruction.attributes);
    if (attachments) {
      for (const { node } of this.numbering.sorted(attachments)) this.metadata(node);
    }
    if (!debugRecords) return;
    for (const { kind, operands } of debugRecords) {
      if (kind !== "label") this.metadata(operands[0]);
      if (kind === "assign") this.metadata(operands[4]);
    }
  }
}
