// Debug info in the records of LLVM 3.7. Newer fields are left out. The links also ran the other
// way then: a unit listed its subprograms, and a subprogram or a variable named its global.

import { debugCodes, type DebugCodeSet } from "../../ir/debug/codes.ts";
import { subprogramsByUnit } from "../../ir/debug/downgrade.ts";
import {
  DebugNode,
  type Metadata,
  MetadataNode,
  metadataTuple,
  valueMetadata,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { schemaOf } from "../../ir/debug/schema.ts";
import type { Field } from "./bitstream.ts";
import { isEmptyExpression, oldExpression } from "./debug_expression.ts";
import { Inexpressible } from "./inexpressible.ts";

/** A number, or a reference to other metadata, which may be null. */
export type OldField = Field | Metadata | undefined;

/** A node's record. */
export interface OldNode {
  readonly code: number;
  readonly fields: readonly OldField[];
}

export const LOCATION_CODE = 7;

export function isReference(field: OldField): field is Metadata | undefined {
  return typeof field !== "number" && typeof field !== "bigint";
}

const TYPE_FIELDS = "#tag name file #line scope baseType #size #align #offset #flags";

/**
 * Each kind's code and fields. A `#` marks a number, and a `*` what the node does not simply hold.
 * Every record starts with one more field, which says whether the node is distinct.
 */
const LAYOUTS: Readonly<Record<string, readonly [code: number, fields: string]>> = {
  DILocation: [LOCATION_CODE, "#line #column scope inlinedAt"],
  DISubrange: [13, "*count *lowerBound"],
  DIEnumerator: [14, "*value name"],
  DIBasicType: [15, "#tag name #size #align #encoding"],
  DIFile: [16, "filename directory"],
  DIDerivedType: [17, `${TYPE_FIELDS} extraData`],
  DICompositeType: [
    18,
    `${TYPE_FIELDS} elements #runtimeLang vtableHolder templateParams identifier`,
  ],
  DISubroutineType: [19, "#flags types"],
  DICompileUnit: [
    20,
    "#language file producer #isOptimized flags #runtimeVersion splitDebugFilename " +
    "#emissionKind enums retainedTypes *subprograms globals imports #dwoId",
  ],
  DISubprogram: [
    21,
    "scope name linkageName file #line type *LocalToUnit *Definition #scopeLine containingType " +
    "*virtuality #virtualIndex #flags *Optimized *global templateParams declaration *variables",
  ],
  DILexicalBlock: [22, "scope file #line #column"],
  DILexicalBlockFile: [23, "scope file #discriminator"],
  DINamespace: [24, "scope file name #line"],
  DITemplateTypeParameter: [25, "name type"],
  DITemplateValueParameter: [26, "#tag name type value"],
  DIGlobalVariable: [
    27,
    "scope name linkageName file #line type #isLocal #isDefinition *global declaration",
  ],
  DILocalVariable: [28, "*variableTag scope name file #line type #arg #flags"],
  DIImportedEntity: [31, "#tag scope entity #line name"],
};
const EXPRESSION_CODE = 29;

const OLD_FLAG_COUNT = 15;
const VariableTag = { automatic: 0x100, argument: 0x101 } as const;

export class OldDebugInfo {
  /** The function or variable that a node describes. */
  readonly #globals = new Map<Metadata, Metadata>();
  #subprograms: Map<Metadata | undefined, DebugNode[]> | undefined;

  constructor(private readonly module: Module) {
    for (const global of [...module.variables, ...module.functions]) {
      for (const { kind, node } of global.attachments) {
        if (kind !== "dbg" || !(node instanceof DebugNode)) continue;
        const expression = node.field("expr");
        if (expression && !isEmptyExpression(expression)) continue;
        this.#globals.set(this.standIn(node)!, valueMetadata(global));
      }
    }
  }

  /** What is written for a node. */
  standIn(node: DebugNode): Metadata | undefined {
    return node.kind === "DIGlobalVariableExpression" ? node.field("var") : node;
  }

  node(node: DebugNode): OldNode {
    const distinct = Number(node.distinct);
    if (node.kind === "DIExpression") {
      return { code: EXPRESSION_CODE, fields: [distinct, ...oldExpression(node).elements] };
    }
    if (!(node.kind in LAYOUTS)) throw new Inexpressible(`!${node.kind}`);
    const [code, layout] = LAYOUTS[node.kind];
    const fields = layout.split(" ").map((field) => {
      if (field[0] === "*") return this.#derived(node, field.slice(1));
      return field[0] === "#"
        ? BigInt.asUintN(64, numberIn(node, field.slice(1)))
        : node.field(field);
    });
    return { code, fields: [distinct, ...fields] };
  }

  #derived(node: DebugNode, name: string): OldField {
    const { context } = this.module;
    const subprogramFlags = node.scalars.get("spFlags")?.split(" | ") ?? [];
    const has = (flag: string): number => Number(subprogramFlags.includes(`DISPFlag${flag}`));
    switch (name) {
      case "count":
        return BigInt.asUintN(64, numberIn(node, name, -1n));
      case "lowerBound":
      case "value":
        return rotated(numberIn(node, name));
      case "variableTag":
        return node.scalars.has("arg") ? VariableTag.argument : VariableTag.automatic;
      case "virtuality":
        return has("Virtual") + 2 * has("PureVirtual");
      case "global":
        return this.#globals.get(node);
      case "subprograms":
        return metadataTuple(
          context,
          (this.#subprograms ??= subprogramsByUnit(this.module)).get(node) ?? [],
        );
      case "variables": {
        const retained = node.field("retainedNodes");
        if (!(retained instanceof MetadataNode)) return undefined;
        return metadataTuple(context, retained.operands.filter(isOfKind("DILocalVariable")));
      }
      default:
        return has(name);
    }
  }
}

function isOfKind(kind: string): (metadata: Metadata | undefined) => metadata is DebugNode {
  return (metadata): metadata is DebugNode =>
    metadata instanceof DebugNode && metadata.kind === kind;
}

/** A field as a number. One that is a node, such as a size that varies, counts as absent. */
function numberIn({ kind, scalars }: DebugNode, name: string, absent = 0n): bigint {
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
