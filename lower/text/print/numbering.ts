// The numbers that unnamed things print as. Each part is worked out when first asked for, so one
// object serves a whole module or a single message, as long as the IR does not change under it.

import type { Bytes } from "../../../support/bytes.ts";
import type { AttributeSet } from "../../ir/attributes.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call, type Instruction } from "../../ir/instructions.ts";
import {
  type Attachment,
  DebugNode,
  type Metadata,
  MetadataNode,
  MetadataValue,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import type { Value } from "../../ir/value.ts";
import { FIXED_ATTACHMENT_KINDS } from "../keywords.ts";
import { attributesText } from "./attributes.ts";

/** Whether a node is written out wherever it is used, and so has no number. */
export function isInline(node: MetadataNode): boolean {
  return node instanceof DebugNode && (node.kind === "DIExpression" || node.kind === "DIArgList");
}

/** The numbers of a module's unnamed values, metadata nodes and attribute groups. */
export class Numbering {
  /** Constants and globals as they print. */
  readonly texts: Map<Value, Bytes> = new Map();
  readonly #nodes = new Map<MetadataNode, number>();
  /** By their text, so that equal sets share a number. */
  readonly #groups = new Map<Bytes, number>();
  readonly #groupsOfSets = new Map<AttributeSet, number>();
  readonly #locals = new Map<IrFunction, Map<Value, number>>();
  #globals: Map<Value, number> | undefined;
  #kindRanks: Map<Bytes, number> | undefined;
  #hasModuleNodes = false;
  #hasModuleGroups = false;

  /**
   * @param inOrder Set by a caller that prints functions from the first on, so that their metadata
   * can be numbered as it is met.
   */
  constructor(private readonly module: Module | undefined, private readonly inOrder = false) {}

  /** Every numbered node so far, in order. */
  get nodes(): Iterable<MetadataNode> {
    this.#numberModuleNodes();
    return this.#nodes.keys();
  }

  /** The text of every attribute group so far, in order. */
  get groups(): Bytes[] {
    this.#numberModuleGroups();
    return [...this.#groups.keys()];
  }

  local(value: Value, owner: IrFunction): number | undefined {
    let numbers = this.#locals.get(owner);
    if (!numbers) this.#locals.set(owner, numbers = numberLocals(owner));
    return numbers.get(value);
  }

  /** Frees the numbers of a function that has been printed. */
  forget(owner: IrFunction): void {
    this.#locals.delete(owner);
  }

  global(value: Value): number | undefined {
    if (!this.module) return undefined;
    this.#globals ??= numberGlobals(this.module);
    return this.#globals.get(value);
  }

  node(node: MetadataNode): number {
    this.#numberModuleNodes();
    if (!this.#nodes.has(node)) this.#numberFrom(node);
    return this.#nodes.get(node)!;
  }

  group(set: AttributeSet): number {
    this.#numberModuleGroups();
    let number = this.#groupsOfSets.get(set);
    if (number !== undefined) return number;
    const text = attributesText(set, true);
    number = this.#groups.get(text) ?? this.#groups.size;
    this.#groups.set(text, number);
    this.#groupsOfSets.set(set, number);
    return number;
  }

  /** Attachments in the order of their kinds' codes. */
  sorted(attachments: readonly Attachment[]): readonly Attachment[] {
    if (attachments.length < 2) return attachments;
    const custom = attachments[0].node.context.attachmentKinds;
    const ranks = this.#kindRanks ??= new Map(
      [...new Set([...FIXED_ATTACHMENT_KINDS, ...custom])].map((kind, rank) => [kind, rank]),
    );
    const rankOf = ({ kind }: Attachment): number => ranks.get(kind) ?? ranks.size;
    return attachments.toSorted((a, b) => rankOf(a) - rankOf(b));
  }

  #numberModuleGroups(): void {
    if (this.#hasModuleGroups || !this.module) return;
    this.#hasModuleGroups = true;
    for (const { attributes } of this.module.variables) {
      if (!attributes.isEmpty) this.group(attributes);
    }
    for (const { attributes } of this.module.functions) {
      if (!attributes.function.isEmpty) this.group(attributes.function);
    }
  }

  #numberModuleNodes(): void {
    const { module } = this;
    if (this.#hasModuleNodes || !module) return;
    this.#hasModuleNodes = true;
    for (const { attachments } of module.variables) this.#numberAttachments(attachments);
    for (const nodes of module.namedMetadata.values()) {
      for (const node of nodes) this.#numberFrom(node);
    }
    if (this.inOrder) return;
    for (const fn of module.functions) {
      this.#numberAttachments(fn.attachments);
      for (const instruction of fn.instructions()) this.#numberInstruction(instruction);
    }
  }

  #numberAttachments(attachments: readonly Attachment[]): void {
    for (const { node } of this.sorted(attachments)) this.#numberFrom(node);
  }

  #numberInstruction(instruction: Instruction): void {
    for (const { operands } of instruction.debugRecords ?? []) {
      for (const operand of operands) this.#numberFrom(operand);
    }
    for (const { value } of instruction instanceof Call ? instruction.slots : []) {
      if (value instanceof MetadataValue) this.#numberFrom(value.metadata);
    }
    this.#numberFrom(instruction.debugLocation);
    this.#numberAttachments(instruction.attachments ?? []);
  }

  /** A node before its operands, depth first. */
  #numberFrom(root: Metadata | undefined): void {
    for (const pending = [root]; pending.length > 0;) {
      const node = pending.pop();
      if (!(node instanceof MetadataNode) || this.#nodes.has(node) || isInline(node)) continue;
      this.#nodes.set(node, this.#nodes.size);
      const { operands } = node;
      for (let index = operands.length - 1; index >= 0; index--) pending.push(operands[index]);
    }
  }
}

function numberLocals(fn: IrFunction): Map<Value, number> {
  const numbers = new Map<Value, number>();
  const voidType = fn.type.context.void;
  for (const argument of fn.args) if (argument.name === "") numbers.set(argument, numbers.size);
  for (let block = fn.blocks.first; block; block = block.next) {
    if (block.name === "") numbers.set(block, numbers.size);
    for (let at = block.instructions.first; at; at = at.next) {
      if (at.name === "" && at.type !== voidType) numbers.set(at, numbers.size);
    }
  }
  return numbers;
}

function numberGlobals({ variables, aliases, functions }: Module): Map<Value, number> {
  const byKeyword = [...aliases].sort((a, b) => a.keyword.localeCompare(b.keyword));
  const unnamed = [...variables, ...byKeyword, ...functions].filter(({ name }) => name === "");
  return new Map(unnamed.map((global, number) => [global, number]));
}
