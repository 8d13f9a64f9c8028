// LLVM 3.7's debug nodes as today's. The links ran the other way then: a unit listed its
// subprograms, and a subprogram or a variable named its global. A type could be named by a string.

import { ConstantInt } from "../../ir/constants.ts";
import type { Context } from "../../ir/context.ts";
import type { DebugCodeSet } from "../../ir/debug/codes.ts";
import { DebugExpression, debugExpression, debugOperation } from "../../ir/debug/expression.ts";
import { type Field, schemaOf } from "../../ir/debug/schema.ts";
import { GlobalVariable, IrFunction } from "../../ir/globals.ts";
import {
  DebugNode,
  type Metadata,
  MetadataNode,
  MetadataString,
  metadataTuple,
  uniqued,
  valueIn,
} from "../../ir/metadata.ts";
import { codeText, debugFlagsText } from "../debug_numbers.ts";
import { OldOperation, SUBPROGRAM_FLAGS } from "../debug_records.ts";
import type { DebugForm, OldNode, Resolver } from "../read/debug_nodes.ts";

export class UpgradedForm implements DebugForm {
  /** The composite types that have an identifier, by that string. */
  readonly #identified = new Map<Metadata | undefined, number>();
  /** The lists of types, whose members may be identifiers. */
  readonly #typeLists = new Set<MetadataNode>();

  constructor(private readonly context: Context) {}

  expression(elements: readonly bigint[], distinct: boolean): MetadataNode {
    const operations = [];
    for (let at = 0; at < elements.length;) {
      const code = elements[at++];
      if (code === OldOperation.deref) operations.push(debugOperation("DW_OP_deref"));
      else if (code === OldOperation.plus && at < elements.length) {
        operations.push(debugOperation("DW_OP_plus_uconst", elements[at++]));
      } else if (code === OldOperation.bitPiece && at + 2 === elements.length) {
        operations.push(debugOperation("DW_OP_LLVM_fragment", elements[at++], elements[at++]));
      } else return new DebugExpression(this.context, elements, distinct);
    }
    return debugExpression(this.context, operations);
  }

  create({ kind, distinct, numbers }: OldNode): DebugNode {
    const { fields, operandNames } = schemaOf(kind)!;
    const scalars = new Map<string, string>();
    for (const [name, value] of numbers) {
      const field = fields.get(name);
      const text = field && scalarText(field, value);
      if (text !== undefined) scalars.set(name, text);
    }
    if (kind === "DISubprogram") foldSubprogramFlags(numbers, scalars);
    const isDefinition = kind === "DISubprogram" && numbers.get("isDefinition") !== 0n;
    const isDistinct = distinct || isDefinition || kind === "DICompileUnit";
    return new DebugNode(this.context, kind, operandNames, [], scalars, isDistinct);
  }

  survey(nodes: ReadonlyMap<number, OldNode>, resolve: Resolver): void {
    for (const [number, { references }] of nodes) {
      const identifier = resolve(references.get("identifier") ?? -1);
      if (identifier) this.#identified.set(identifier, number);
    }
  }

  operands({ references }: OldNode, node: DebugNode, resolve: Resolver): (Metadata | undefined)[] {
    const { fields } = schemaOf(node.kind)!;
    return node.operandNames.map((name) => {
      const operand = resolve(references.get(name === "retainedNodes" ? "variables" : name) ?? -1);
      if (fields.get(name)!.type === "text") return operand;
      if (name === "types" && operand instanceof MetadataNode) this.#typeLists.add(operand);
      const type = this.#identified.get(operand);
      return type === undefined ? operand : resolve(type);
    });
  }

  finish(nodes: ReadonlyMap<number, OldNode>, resolve: Resolver): void {
    const expressions = new Map<Metadata | undefined, Metadata>();
    for (const [number, { kind, references }] of nodes) {
      const node = resolve(number) as DebugNode;
      const target = resolve(references.get("function") ?? references.get("variable") ?? -1);
      if (kind === "DIGlobalVariable") expressions.set(node, this.#describeVariable(node, target));
      else if (target) attach(valueIn(target), node);
    }
    for (const [number, { kind, references }] of nodes) {
      if (kind !== "DICompileUnit") continue;
      this.#finishUnit(resolve(number) as DebugNode, expressions);
      const subprograms = resolve(references.get("subprograms")!);
      for (const each of subprograms instanceof MetadataNode ? subprograms.operands : []) {
        if (each instanceof DebugNode && each.distinct) setField(each, "unit", resolve(number));
      }
    }
    for (const list of this.#typeLists) this.#resolveTypes(list, resolve);
    this.#typeLists.clear();
  }

  #resolveTypes(list: MetadataNode, resolve: Resolver): void {
    if (!list.operands.some((type) => type instanceof MetadataString)) return;
    list.operands = list.operands.map((type) => resolve(this.#identified.get(type) ?? -1) ?? type);
  }

  #describeVariable(variable: DebugNode, target: Metadata | undefined): Metadata {
    const { context } = this;
    const value = valueIn(target);
    const steps = value instanceof ConstantInt && value.type.bits <= 64
      ? [debugOperation("DW_OP_constu", value.value), debugOperation("DW_OP_stack_value")]
      : [];
    const kind = "DIGlobalVariableExpression";
    const operands = [variable, debugExpression(context, steps)];
    const { operandNames } = schemaOf(kind)!;
    const node = uniqued(new DebugNode(context, kind, operandNames, operands, new Map()));
    attach(value, node);
    return node;
  }

  #finishUnit(unit: DebugNode, expressions: ReadonlyMap<Metadata | undefined, Metadata>): void {
    const retained = unit.field("retainedTypes");
    if (retained instanceof MetadataNode) this.#typeLists.add(retained);
    const globals = unit.field("globals");
    if (!(globals instanceof MetadataNode)) return;
    const described = globals.operands.map((variable) => expressions.get(variable) ?? variable);
    setField(unit, "globals", metadataTuple(this.context, described));
  }
}

function attach(global: unknown, node: MetadataNode): void {
  if (!(global instanceof GlobalVariable || global instanceof IrFunction)) return;
  if (global instanceof IrFunction && (global.attachments.length > 0 || !node.distinct)) return;
  node.context.attachmentKinds.add("dbg");
  global.attachments.push({ kind: "dbg", node });
}

function setField(node: DebugNode, name: string, value: Metadata | undefined): void {
  if (node.operandNames.includes(name)) node.operands[node.operandNames.indexOf(name)] = value;
}

/** A number as the IR holds it. Undefined at the field's default. */
function scalarText({ type, initial }: Field, value: bigint): string | undefined {
  if (type === "bound") return String(value);
  const textOf = (value: bigint): string => {
    if (type === "bool") return String(value !== 0n);
    if (type === "flags") return debugFlagsText(value);
    return /^(u\d+|int|size)$/.test(type) ? String(value) : codeText(type as DebugCodeSet, value);
  };
  const text = textOf(value);
  return text === (initial ?? textOf(0n)) ? undefined : text;
}

function foldSubprogramFlags(numbers: OldNode["numbers"], scalars: Map<string, string>): void {
  const virtuality = [undefined, "Virtual", "PureVirtual"][Number(numbers.get("virtuality"))];
  const flags = virtuality ? [virtuality] : [];
  for (const [name, flag] of Object.entries(SUBPROGRAM_FLAGS)) {
    if (numbers.get(name) !== 0n) flags.push(flag);
    scalars.delete(name);
  }
  scalars.delete("virtuality");
  scalars.set("spFlags", flags.map((flag) => `DISPFlag${flag}`).join(" | ") || "0");
  if (virtuality && !scalars.has("virtualIndex")) scalars.set("virtualIndex", "0");
}
