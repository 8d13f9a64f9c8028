// The module's metadata: strings, then constants, then nodes after their operands. Everything that
// functions share is here, so a function's own block holds only mentions of its local values.

import type { Bytes } from "../../../support/bytes.ts";
import { Constant } from "../../ir/constants.ts";
import {
  type Attachment,
  DebugNode,
  type Metadata,
  type MetadataNode,
  MetadataString,
  ValueMetadata,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { FIXED_ATTACHMENT_KINDS } from "../../text/keywords.ts";
import type { Bitstream } from "./bitstream.ts";
import { BLOCKS, MetadataCode } from "../codes.ts";
import { LOCATION_CODE } from "../debug_records.ts";
import type { ConstantPool } from "./constant_pool.ts";
import { isReference, type OldDebugInfo, type OldNode } from "./debug_info.ts";
import { Inexpressible } from "./inexpressible.ts";
import type { Typing } from "./typing.ts";

/** The position of the one reference that is stored as it is, since it is never null. */
const LOCATION_SCOPE = 3;
/** How many attachment kinds had a fixed number in LLVM 3.7. */
const OLD_FIXED_KINDS = 14;

/** Whether metadata mentions an argument or an instruction. */
export function isLocalMention(metadata: unknown): metadata is ValueMetadata {
  return metadata instanceof ValueMetadata &&
    (metadata.erased || !(metadata.value instanceof Constant));
}

export class MetadataTable {
  readonly #strings: MetadataString[] = [];
  readonly #constants: { mention: ValueMetadata; fields: number[] }[] = [];
  readonly #nodes: { node: MetadataNode; old: OldNode }[] = [];
  /** Holds all that was added. The numbers are right once the table is written. */
  readonly #numbers = new Map<Metadata, number>();
  readonly #kinds = new Map<Bytes, number>();

  constructor(
    module: Module,
    private readonly typing: Typing,
    private readonly pool: ConstantPool,
    /** Undefined when debug info is left out. */
    private readonly debugInfo: OldDebugInfo | undefined,
  ) {
    const fixed = FIXED_ATTACHMENT_KINDS.slice(0, OLD_FIXED_KINDS);
    for (const kind of [...fixed, ...module.context.attachmentKinds]) {
      if (!this.#kinds.has(kind)) this.#kinds.set(kind, this.#kinds.size);
    }
  }

  get size(): number {
    return this.#numbers.size;
  }

  /** Adds some metadata and all that it refers to. */
  add(root: Metadata | undefined): void {
    if (!root || this.#numbers.has(root)) return;
    const path: { node: MetadataNode; old: OldNode; next: number }[] = [];
    const visit = (reference: Metadata | undefined): void => {
      const metadata = this.#present(reference);
      if (!metadata || this.#numbers.has(metadata)) return;
      this.#numbers.set(metadata, -1);
      if (metadata instanceof MetadataString) this.#strings.push(metadata);
      else if (metadata instanceof ValueMetadata) this.#addConstant(metadata);
      else path.push({ node: metadata as MetadataNode, old: this.#old(metadata), next: 0 });
    };
    visit(root);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      if (step.next === step.old.fields.length) this.#nodes.push(path.pop()!);
      else {
        const field = step.old.fields[step.next++];
        if (isReference(field)) visit(field);
      }
    }
  }

  /** The number of some metadata, or -1 for none. */
  numberOf(reference: Metadata | undefined): number {
    const metadata = this.#present(reference);
    return metadata ? this.#numbers.get(metadata)! : -1;
  }

  /** The fields that list some attachments. */
  attachmentFields(attachments: readonly Attachment[]): number[] {
    return attachments.flatMap(({ kind, node }) => [this.#kinds.get(kind)!, this.numberOf(node)]);
  }

  addAttachments(attachments: readonly Attachment[]): void {
    for (const { kind, node } of attachments) {
      if (!this.#kinds.has(kind)) this.#kinds.set(kind, this.#kinds.size);
      this.add(node);
    }
  }

  write(stream: Bitstream, named: ReadonlyMap<Bytes, readonly MetadataNode[]>): void {
    let count = 0;
    for (const string of this.#strings) this.#numbers.set(string, count++);
    for (const { mention } of this.#constants) this.#numbers.set(mention, count++);
    for (const { node } of this.#nodes) this.#numbers.set(node, count++);
    stream.block(BLOCKS.metadata, () => {
      for (const [kind, number] of this.#kinds) stream.record(MetadataCode.kind, [number], kind);
    });
    stream.block(BLOCKS.metadata, () => {
      for (const { text } of this.#strings) stream.record(MetadataCode.string, [], text);
      for (const { fields } of this.#constants) stream.record(MetadataCode.value, fields);
      for (const { old } of this.#nodes) this.#writeNode(stream, old);
      for (const [name, nodes] of named) {
        stream.record(MetadataCode.name, [], name);
        stream.record(
          MetadataCode.named,
          nodes.map((node) => this.numberOf(node)).filter((number) => number >= 0),
        );
      }
    });
  }

  #writeNode(stream: Bitstream, { code, fields }: OldNode): void {
    stream.record(
      code,
      fields.map((field, index) => {
        if (!isReference(field)) return field;
        return this.numberOf(field) + (code === LOCATION_CODE && index === LOCATION_SCOPE ? 0 : 1);
      }),
    );
  }

  #present(metadata: Metadata | undefined): Metadata | undefined {
    if (metadata instanceof ValueMetadata && metadata.erased) return undefined;
    return metadata instanceof DebugNode ? this.debugInfo?.standIn(metadata) : metadata;
  }

  #addConstant(mention: ValueMetadata): void {
    const { value } = mention;
    if (!(value instanceof Constant)) throw new Inexpressible("a local value inside a node");
    this.#constants.push({ mention, fields: [this.typing.of(value), this.pool.numberOf(value)] });
  }

  #old(metadata: Metadata): OldNode {
    if (metadata instanceof DebugNode) return this.debugInfo!.node(metadata);
    const { distinct, operands } = metadata as MetadataNode;
    return { code: distinct ? MetadataCode.distinctTuple : MetadataCode.tuple, fields: operands };
  }
}
