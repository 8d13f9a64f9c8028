// The numbered metadata of a module, and of the function being read. A node may name later ones,
// so a block's nodes get their operands when it ends.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import {
  type Attachment,
  type DebugNode,
  type Metadata,
  MetadataNode,
  metadataString,
  uniqued,
  valueMetadata,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { MetadataCode } from "../codes.ts";
import { EXPRESSION_CODE } from "../debug_records.ts";
import type { BitstreamReader } from "./bitstream.ts";
import { type DebugForm, type OldNode, readOldNode } from "./debug_nodes.ts";
import type { BitcodeRecord } from "./record.ts";
import type { TypeList } from "./types.ts";
import type { ValueList } from "./values.ts";

/** A node that waits for its operands: a tuple's by their numbers, or a debug node's. */
interface Pending {
  readonly number: number;
  readonly operands: readonly number[] | OldNode;
  readonly place: BitcodeRecord;
}

/** What a block holds that can be settled only at its end. */
interface Block {
  readonly pending: Pending[];
  readonly debugNodes: Map<number, OldNode>;
  readonly named: { name: Bytes; operands: BitcodeRecord }[];
  name?: Bytes;
}

export class MetadataList {
  readonly all: Metadata[] = [];
  readonly #kinds = new Map<number, Bytes>();

  constructor(
    private readonly module: Module,
    private readonly types: TypeList,
    private readonly values: ValueList,
    private readonly form: DebugForm,
  ) {}

  read(stream: BitstreamReader): void {
    const block: Block = { pending: [], debugNodes: new Map(), named: [] };
    stream.readBlock((record) => this.#readRecord(record, block));
    const resolve = (number: number): Metadata | undefined => this.all[number];
    this.form.survey?.(block.debugNodes, resolve);
    this.#link(block.pending);
    this.form.finish?.(block.debugNodes, resolve);
    for (const { name, operands } of block.named) {
      const nodes = this.module.ensureNamedMetadata(name);
      while (operands.left > 0) nodes.push(this.node(operands.take(), operands));
    }
  }

  node(number: number, record: BitcodeRecord): MetadataNode {
    const node = this.all[number];
    return node instanceof MetadataNode ? node : record.fail(`metadata ${number} is no node`);
  }

  takeAttachment(record: BitcodeRecord): Attachment {
    const code = record.take();
    const kind = this.#kinds.get(code) ?? record.fail(`there is no kind of metadata ${code}`);
    return { kind, node: this.node(record.take(), record) };
  }

  /** The location that follows an instruction. */
  takeLocation(record: BitcodeRecord): MetadataNode | undefined {
    const numbers = new Map([["line", record.takeWide()], ["column", record.takeWide()]]);
    const references = new Map([["scope", record.take() - 1], ["inlinedAt", record.take() - 1]]);
    if (references.get("scope") === -1) return undefined;
    const old = { kind: "DILocation", distinct: false, numbers, references };
    const node = this.form.create(old);
    node.operands = this.form.operands(old, node, (n) => n < 0 ? undefined : this.node(n, record));
    return uniqued(node);
  }

  #readRecord(record: BitcodeRecord, block: Block): void {
    switch (record.code) {
      case MetadataCode.kind:
        this.#kinds.set(record.take(), record.takeText());
        break;
      case MetadataCode.name:
        block.name = record.takeText();
        break;
      case MetadataCode.named: {
        const name = block.name ?? record.fail("named metadata has no name");
        block.named.push({ name, operands: record.copy() });
        block.name = undefined;
        break;
      }
      default:
        this.all.push(this.#create(record, block));
    }
  }

  #create(record: BitcodeRecord, block: Block): Metadata {
    const { context } = this.module;
    const number = this.all.length;
    switch (record.code) {
      case MetadataCode.string:
        return metadataString(context, record.takeText());
      case MetadataCode.value: {
        const type = this.types.take(record);
        return valueMetadata(this.values.at(record.take(), type, record));
      }
      case MetadataCode.tuple:
      case MetadataCode.distinctTuple: {
        const operands = record.takeAll(() => record.take() - 1);
        block.pending.push({ number, operands, place: record.place() });
        return new MetadataNode(context, [], record.code === MetadataCode.distinctTuple);
      }
      case EXPRESSION_CODE: {
        const isDistinct = (record.take() & 1) === 1;
        const node = this.form.expression(record.takeAll(() => record.takeWide()), isDistinct);
        return isDistinct ? node : uniqued(node);
      }
      case MetadataCode.genericDebugNode:
        throw new NotImplemented("!GenericDINode in bitcode");
    }
    const old = readOldNode(record) ?? record.fail(`${record.code} is no kind of metadata`);
    block.pending.push({ number, operands: old, place: record.place() });
    block.debugNodes.set(number, old);
    return this.form.create(old);
  }

  #link(pending: readonly Pending[]): void {
    const { all } = this;
    // A node that an earlier one names keeps its identity, even if it has an equal.
    const namedEarly = new Set<number>();
    for (const { number, operands, place } of pending) {
      const node = all[number] as MetadataNode;
      const resolve = (operand: number): Metadata | undefined => {
        if (operand >= number) namedEarly.add(operand);
        return operand < 0 ? undefined : place.pick(all, operand, "metadata");
      };
      node.operands = "kind" in operands
        ? this.form.operands(operands, node as DebugNode, resolve)
        : operands.map(resolve);
      if (node.operands.includes(node)) node.distinct = true;
      const equal = node.distinct ? node : uniqued(node);
      if (!namedEarly.has(number)) all[number] = equal;
    }
  }
}
