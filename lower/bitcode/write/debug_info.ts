// Debug info in the records of LLVM 3.7. Newer fields are left out. The links also ran the other
// way then: a unit listed its subprograms, and a subprogram or a variable named its global.

import { debugCodes, type DebugCodeSet } from "../../ir/debug/codes.ts";
import {
  DebugNode,
  type Metadata,
  MetadataNode,
  metadataTuple,
  valueMetadata,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { Replacements, subprogramsByUnit } from "../../ir/debug/downgrade.ts";
import { schemaOf } from "../../ir/debug/schema.ts";
import type { Field } from "./bitstream.ts";
import { DEBUG_LAYOUTS, EXPRESSION_CODE, SUBPROGRAM_FLAGS, VariableTag } from "../debug_records.ts";
import { isEmptyExpression, oldExpression } from "./debug_expression.ts";
import { Inexpressible } from "./inexpressible.ts";

/** A number, or a reference to other metadata, which may be null. */
export type OldField = Field | Metadata | undefined;

/** A node's record. */
export interface OldNode {
  readonly code: number;
  readonly fields: readonly OldField[];
}

export function isReference(field: OldField): field is Metadata | undefined {
  return typeof field !== "number" && typeof field !== "bigint";
}

const OLD_FLAG_COUNT = 15;

export class OldDebugInfo {
  readonly #replacements = new Replacements();
  /** The function or variable that a node describes. */
  readonly #globals = new Map<Metadata | undefined, Metadata>();
  #subprograms: Map<Metadata | undefined, DebugNode[]> | undefined;

  constructor(private readonly module: Module) {
    for (const global of [...module.variables, ...module.functions]) {
      for (const { kind, node } of global.attachments) {
        if (kind !== "dbg" || !(node instanceof DebugNode)) continue;
        const expression = node.field("expr");
        if (expression && !isEmptyExpression(expression)) continue;
        this.#globals.set(this.standIn(node), valueMetadata(global));
      }
    }
  }

  /** What is written for a node. */
  standIn(node: Metadata | undefined): Metadata | undefined {
    return this.#replacements.of(node);
  }

  node(node: DebugNode): OldNode {
    const distinct = Number(node.distinct);
    if (node.kind === "DIExpression") {
      return { code: EXPRESSION_CODE, fields: [distinct, ...oldExpression(node).elements] };
    }
    const layout = DEBUG_LAYOUTS.get(node.kind);
    if (!layout) throw new Inexpressible(`!${node.kind}`);
    const fields = layout.fields.map(({ name, type }) => {
      if (!type) return this.#reference(node, name);
      const value = oldNumber(node, name);
      return type === "rotated" ? rotated(value) : BigInt.asUintN(64, value);
    });
    return { code: layout.code, fields: [distinct, ...fields] };
  }

  #reference(node: DebugNode, name: string): Metadata | undefined {
    const { context } = this.module;
    switch (name) {
      case "function":
      case "variable":
        return this.#globals.get(node);
      case "subprograms": {
        this.#subprograms ??= new Map(
          [...subprogramsByUnit(this.module)].map(([unit, all]) => [this.standIn(unit), all]),
        );
        const subprograms = this.#subprograms.get(node);
        return subprograms && metadataTuple(context, subprograms);
      }
      case "variables": {
        const retained = node.field("retainedNodes");
        if (!(retained instanceof MetadataNode)) return undefined;
        const isVariable = (each?: Metadata): boolean =>
          each instanceof DebugNode && each.kind === "DILocalVariable";
        return metadataTuple(context, retained.operands.filter(isVariable));
      }
      default:
        return node.field(name);
    }
  }
}

function oldNumber(node: DebugNode, name: string): bigint {
  const { kind, scalars } = node;
  if (kind === "DILocalVariable" && name === "tag") {
    return BigInt(scalars.has("arg") ? VariableTag.argument : VariableTag.automatic);
  }
  if (kind === "DISubprogram") {
    const flags = scalars.get("spFlags")?.split(" | ") ?? [];
    const has = (flag: string): bigint => BigInt(flags.includes(`DISPFlag${flag}`));
    if (name === "virtuality") return has("Virtual") + 2n * has("PureVirtual");
    if (name in SUBPROGRAM_FLAGS) return has(SUBPROGRAM_FLAGS[name]);
  }
  return numberIn(node, name, name === "count" ? -1n : 0n);
}

/** A field as a number. One that is a node, such as a size that varies, counts as absent. */
function numberIn({ kind, scalars }: DebugNode, name: string, absent: bigint): bigint {
  const field = schemaOf(kind)!.fields.get(name);
  const text = scalars.get(name) ?? field?.initial;
  if (text === undefined) return absent;
  if (field!.type === "bool") return BigInt(text === "true");
  const bits = text.split(" | ").reduce((bits, word) => {
    const isNumber = /^-?\d/.test(word);
    return bits |
      BigInt(isNumber ? word : debugCodes(field!.type as DebugCodeSet).codes.get(word)!);
  }, 0n);
  return field!.type === "flags" ? BigInt.asUintN(OLD_FLAG_COUNT, bits) : bits;
}

/** Unlike other signed fields, these keep a negative number's bits inverted. */
function rotated(value: bigint): bigint {
  return BigInt.asUintN(64, BigInt.asIntN(64, value) < 0n ? ~(value << 1n) : value << 1n);
}
