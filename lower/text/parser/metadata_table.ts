// The `!N` nodes of a module. Nearly all are used before they are defined, so no node is merged
// with its equals until the end, when one walk without recursion settles them all.

import { idsOf } from "../../ir/context.ts";
import type { Instruction } from "../../ir/instructions.ts";
import {
  type Attachment,
  DebugNode,
  type Metadata,
  MetadataNode,
  type MetadataValue,
  uniqued,
  ValueMetadata,
  valueMetadata,
} from "../../ir/metadata.ts";
import { firstByKey } from "./key.ts";
import type { Reader } from "./reader.ts";

/** Resolves and defines numbered metadata. */
export class MetadataTable {
  /** What holds metadata that may yet be replaced. */
  readonly instructions: Instruction[] = [];
  readonly attachments: Attachment[] = [];
  readonly values: MetadataValue[] = [];
  hasDebugNodes = false;
  hasRecords = false;
  readonly #nodes: MetadataNode[] = [];
  readonly #numbered = new Map<number, MetadataNode>();
  readonly #identified = new Map<Metadata, DebugNode>();
  readonly #members = new Map<string, DebugNode>();
  readonly #forward = new Map<number, number>();
  /** A placeholder's definition, or the equal node that stands for a node. */
  readonly #replacements = new Map<Metadata, MetadataNode>();

  constructor(private readonly parser: Reader) {}

  /** Takes note of a node that was just read. */
  add(node: MetadataNode): MetadataNode {
    this.#nodes.push(node);
    return node;
  }

  /** The one node for all the composite types that share this one's identifier, if it has one. */
  identified(type: DebugNode): DebugNode {
    const identifier = type.field("identifier");
    const known = identifier && this.#identified.get(identifier);
    if (!identifier || (known && known.scalars.get("tag") !== type.scalars.get("tag"))) return type;
    const isDeclaration = ({ scalars }: DebugNode): boolean =>
      /FwdDecl|IndirectVirtualBase/.test(scalars.get("flags") ?? "");
    if (known && (!isDeclaration(known) || isDeclaration(type))) return known;
    if (known) this.#replacements.set(known, type);
    this.#identified.set(identifier, type);
    type.distinct = true;
    return type;
  }

  use(number: number, offset: number): MetadataNode {
    let node = this.#numbered.get(number);
    if (!node) {
      this.#numbered.set(number, node = new MetadataNode(this.parser.context, []));
      this.#forward.set(number, offset);
    }
    return node;
  }

  define(number: number, node: MetadataNode): void {
    const placeholder = this.#numbered.get(number);
    if (placeholder) {
      if (!this.#forward.delete(number)) this.parser.fail("Metadata id is already used");
      this.#replacements.set(placeholder, node);
    }
    this.#numbered.set(number, node);
  }

  finish(): void {
    const missing = firstByKey(this.#forward);
    if (missing) this.parser.fail(`use of undefined metadata '!${missing[0]}'`, missing[1]);
    for (const node of this.#nodes) {
      this.#settleAll(node.operands);
      if (node.operands.includes(node)) node.distinct = true;
    }
    this.#mergeEquals();
    for (const node of this.#nodes) this.#settleAll(node.operands);
    for (const nodes of this.parser.module.namedMetadata.values()) this.#settleAll(nodes);
    for (const attachment of this.attachments) attachment.node = this.#settled(attachment.node);
    for (const value of this.values) value.metadata = this.#settled(value.metadata);
    for (const instruction of this.instructions) this.#settleInstruction(instruction);
  }

  #settleInstruction(instruction: Instruction): void {
    const { debugLocation, attachments, debugRecords } = instruction;
    if (debugLocation) instruction.debugLocation = this.#settled(debugLocation);
    for (const each of attachments ?? []) each.node = this.#settled(each.node);
    for (const record of debugRecords ?? []) this.#settleAll(record.operands);
  }

  /** Uniques each node after its operands, as far as cycles allow. */
  #mergeEquals(): void {
    const seen = new Set<MetadataNode>();
    const path: { node: MetadataNode; next: number }[] = [];
    const visit = (node: Metadata | undefined): void => {
      if (!(node instanceof MetadataNode) || node.distinct || seen.has(node)) return;
      seen.add(node);
      path.push({ node, next: 0 });
    };
    for (const root of this.#nodes) {
      visit(root);
      for (let step = path.at(-1); step; step = path.at(-1)) {
        const { node } = step;
        if (step.next < node.operands.length) visit(node.operands[step.next++]);
        else {
          path.pop();
          this.#settleAll(node.operands);
          const equal = this.#firstDeclaration(node) ?? uniqued(node);
          if (equal !== node) this.#replacements.set(node, equal);
        }
      }
    }
  }

  /** A type with an identifier has one definition, so its members of one name are one node. */
  #firstDeclaration(node: MetadataNode): DebugNode | undefined {
    if (!(node instanceof DebugNode)) return undefined;
    const scope = node.field("scope");
    if (!(scope instanceof DebugNode && scope.field("identifier"))) return undefined;
    const isField = node.scalars.get("tag") === "DW_TAG_member";
    const isMethod = node.kind === "DISubprogram";
    const name = isField ? node.field("name") : isMethod && node.field("linkageName");
    if (!name) return undefined;
    const key = node.kind + idsOf([scope, name, node.field("templateParams")]);
    const first = this.#members.get(key);
    if (!first) this.#members.set(key, node);
    return first;
  }

  #settleAll(operands: (Metadata | undefined)[]): void {
    for (let index = 0; index < operands.length; index++) {
      const operand = operands[index];
      if (operand) operands[index] = this.#settled(operand);
    }
  }

  #settled<Kind extends Metadata>(metadata: Kind): Kind {
    // A value that was used before its definition has been mentioned twice.
    if (metadata instanceof ValueMetadata) return valueMetadata(metadata.value) as Metadata as Kind;
    const replacement = this.#replacements.get(metadata);
    return replacement ? this.#settled(replacement as Metadata as Kind) : metadata;
  }
}
