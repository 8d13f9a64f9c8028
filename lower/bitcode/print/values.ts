// Types and values as LLVM 3.7 prints them.

import type { Bytes } from "../../../support/bytes.ts";
import type { AttributeSet } from "../../ir/attributes.ts";
import { bytesOf, Constant, ConstantAggregate, ConstantExpression } from "../../ir/constants.ts";
import { GlobalValue } from "../../ir/globals.ts";
import {
  type Metadata,
  MetadataNode,
  MetadataString,
  MetadataValue,
  type ValueMetadata,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { CAST_OPCODES, type CastOpcode } from "../../ir/opcodes.ts";
import type { StructType, Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { nameText, quoted } from "../../text/escapes.ts";
import { Numbering } from "../../text/print/numbering.ts";
import { typeText } from "../../text/print/type.ts";
import { flagsText, valueText } from "../../text/print/value.ts";
import { writtenPointee } from "../typed_pointers.ts";
import { attributesText } from "./attributes.ts";
import { folded } from "./folded_addresses.ts";

/** LLVM 3.7 has no `\\`. */
export function oldQuoted(bytes: Bytes): Bytes {
  return quoted(bytes).replaceAll("\\\\", "\\5C");
}

/** Spells what stands among operands, and numbers what has no name as it is met. */
export class OldPrinter {
  /** Each in the order of its numbers. */
  readonly nodes: Map<MetadataNode, number> = new Map();
  readonly groups: Map<Bytes, number> = new Map();
  readonly numbering: Numbering;
  readonly #types = new Map<Type, Bytes>();

  /** @param unnamedStructs In the order of their numbers. */
  constructor(module: Module, unnamedStructs: readonly StructType[]) {
    this.numbering = new Numbering(module, true);
    unnamedStructs.forEach((struct, number) => this.#types.set(struct, `%${number}`));
  }

  type(type: Type): Bytes {
    let text = this.#types.get(type);
    if (text === undefined) this.#types.set(type, text = this.#spell(type));
    return text;
  }

  structBody({ fields, packed, opaque }: StructType): Bytes {
    if (opaque) return "opaque";
    const body = fields.length === 0 ? "{}" : `{ ${fields.map((f) => this.type(f)).join(", ")} }`;
    return packed ? `<${body}>` : body;
  }

  value(value: Value): Bytes {
    if (value instanceof ConstantAggregate) return this.#aggregate(value);
    if (value instanceof ConstantExpression) return this.#expression(value);
    if (value instanceof MetadataValue) return this.metadata(value.metadata);
    const text = valueText(value, this.numbering);
    const isNamed = value instanceof GlobalValue || !(value instanceof Constant);
    return isNamed && text[1] === '"' ? text[0] + oldName(value.name) : text;
  }

  typed(value: Value): Bytes {
    return `${this.type(value.type)} ${this.value(value)}`;
  }

  list(values: readonly Value[]): Bytes {
    return values.map((value) => this.typed(value)).join(", ");
  }

  metadata(metadata: Metadata | undefined): Bytes {
    if (!metadata) return "null";
    if (metadata instanceof MetadataString) return `!${oldQuoted(metadata.text)}`;
    if (!(metadata instanceof MetadataNode)) return this.typed((metadata as ValueMetadata).value);
    // A node is numbered before its operands, depth first.
    for (const pending: (Metadata | undefined)[] = [metadata]; pending.length > 0;) {
      const node = pending.pop();
      if (!(node instanceof MetadataNode) || this.nodes.has(node)) continue;
      this.nodes.set(node, this.nodes.size);
      for (const operand of node.operands.toReversed()) pending.push(operand);
    }
    return `!${this.nodes.get(metadata)}`;
  }

  /** `#N` for the attributes of a function or a call, after a space. Nothing if there are none. */
  group(set: AttributeSet): string {
    if (set.isEmpty) return "";
    const text = attributesText(set, true);
    if (!this.groups.has(text)) this.groups.set(text, this.groups.size);
    return ` #${this.groups.get(text)}`;
  }

  #spell(type: Type): Bytes {
    switch (type.kind) {
      case "pointer": {
        const space = type.addressSpace === 0 ? "" : ` addrspace(${type.addressSpace})`;
        return `${this.type(writtenPointee(type)!)}${space}*`;
      }
      case "vector":
        return `<${type.length} x ${this.type(type.element)}>`;
      case "array":
        return `[${type.length} x ${this.type(type.element)}]`;
      case "struct":
        return type.name === undefined ? this.structBody(type) : `%${oldName(type.name)}`;
      case "function": {
        const params = type.params.map((each) => this.type(each)).concat(
          type.variadic ? "..." : [],
        );
        return `${this.type(type.result)} (${params.join(", ")})`;
      }
      default:
        return typeText(type);
    }
  }

  #aggregate(constant: ConstantAggregate): Bytes {
    const { type, elements } = constant;
    const bytes = bytesOf(constant);
    if (bytes !== undefined) return `c${oldQuoted(bytes)}`;
    const list = this.list(elements);
    if (type.kind !== "struct") return type.kind === "vector" ? `<${list}>` : `[${list}]`;
    return type.packed ? `<{ ${list} }>` : `{ ${list} }`;
  }

  #expression(expression: ConstantExpression): Bytes {
    const { form: { opcode, flags = 0, sourceType }, operands } = folded(expression);
    const { type } = expression;
    const source = sourceType ? `${this.type(sourceType)}, ` : "";
    const to = CAST_OPCODES.includes(opcode as CastOpcode) ? ` to ${this.type(type)}` : "";
    return `${opcode}${flagsText(flags)} (${source}${this.list(operands)}${to})`;
  }
}

export function oldName(name: Bytes): Bytes {
  return nameText(name)[0] === '"' ? oldQuoted(name) : name;
}
