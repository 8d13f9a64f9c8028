// Strings and non-distinct nodes are uniqued by their context, so `===` compares them. Make them
// with the functions here.

import type { Bytes } from "../../support/bytes.ts";
import { constantInt, integerOf, poison } from "./constants.ts";
import { type Context, idsOf } from "./context.ts";
import type { IntegerType } from "./types.ts";
import { Value } from "./value.ts";

/** Anything written with a `!`. */
export abstract class Metadata {
  /** Unique in the context, for building keys. */
  readonly id: number;

  constructor(readonly context: Context) {
    this.id = context.nextId();
  }
}

/** `!"text"`. */
export class MetadataString extends Metadata {
  constructor(context: Context, readonly text: Bytes) {
    super(context);
  }
}

/** A value mentioned by metadata. It follows replacements, and is not a use. */
export class ValueMetadata extends Metadata {
  /** Set once the value is erased. It is then `poison`, which a node prints as `null`. */
  erased = false;

  constructor(public value: Value) {
    super(value.type.context);
  }
}

/** A node: a tuple `!{…}` or a {@link DebugNode}. An undefined operand is `null`. */
export class MetadataNode extends Metadata {
  constructor(
    context: Context,
    public operands: (Metadata | undefined)[],
    public distinct = false,
  ) {
    super(context);
  }

  /** Equal for the nodes that uniquing merges. */
  get key(): string {
    return `{${idsOf(this.operands)}`;
  }
}

/** A node with named fields, such as `!DILocation(line: 3, scope: !1)`. */
export class DebugNode extends MetadataNode {
  /**
   * @param kind The name without the `!`.
   * @param operandNames The field that each operand is. Operands are in LLVM's numbering order.
   * @param scalars The other fields, as LLVM prints them. Those at their default are absent.
   */
  constructor(
    context: Context,
    readonly kind: string,
    readonly operandNames: readonly string[],
    operands: (Metadata | undefined)[],
    readonly scalars: ReadonlyMap<string, string>,
    distinct = false,
  ) {
    super(context, operands, distinct);
  }

  /** The operand with this field name. */
  field(name: string): Metadata | undefined {
    return this.operands[this.operandNames.indexOf(name)];
  }

  override get key(): string {
    return `${this.kind} ${idsOf(this.operands)} ${[...this.scalars].sort().join(";")}`;
  }
}

/** Metadata passed to a call. */
export class MetadataValue extends Value {
  constructor(public metadata: Metadata) {
    super(metadata.context.simple("metadata"));
  }
}

/** `#dbg_value(…)` and its kin. It stands before the instruction that holds it. */
export interface DebugRecord {
  readonly kind: "value" | "declare" | "assign" | "label";
  /** As written, so the location is last. */
  operands: Metadata[];
}

/** One `!kind !node` on an instruction or a global. */
export interface Attachment {
  readonly kind: Bytes;
  node: MetadataNode;
}

export function metadataString(context: Context, text: Bytes): MetadataString {
  const key = `"${text}`;
  if (!context.metadata.has(key)) context.metadata.set(key, new MetadataString(context, text));
  return context.metadata.get(key) as MetadataString;
}

export function valueMetadata(value: Value): ValueMetadata {
  const known = value.type.context.valueMetadata;
  if (!known.has(value)) known.set(value, [new ValueMetadata(value)]);
  return known.get(value)![0];
}

export function integerMetadata(type: IntegerType, value: number | bigint): ValueMetadata {
  return valueMetadata(constantInt(type, value));
}

export function metadataTuple(context: Context, operands: (Metadata | undefined)[]): MetadataNode {
  return uniqued(new MetadataNode(context, operands));
}

/** The one node equal to this, which must be complete and not distinct. */
export function uniqued(node: MetadataNode): MetadataNode {
  const { key, context } = node;
  if (!context.metadata.has(key)) context.metadata.set(key, node);
  return context.metadata.get(key) as MetadataNode;
}

/** Tells the metadata that mentions a value that the value is gone. */
export function forgetInMetadata(value: Value): void {
  const known = value.type.context.valueMetadata;
  const mentions = known.size > 0 && known.get(value);
  if (!mentions) return;
  known.delete(value);
  for (const mention of mentions) {
    mention.value = poison(value.type);
    mention.erased = true;
  }
}

/** The value that an operand mentions, if it is one. */
export function valueIn(metadata: Metadata | undefined): Value | undefined {
  return metadata instanceof ValueMetadata && !metadata.erased ? metadata.value : undefined;
}

/** The unsigned integer that an operand is, if it is one. */
export function integerIn(metadata: Metadata | undefined): number | undefined {
  return integerOf(valueIn(metadata));
}

/** The string that an operand is, if it is one. */
export function stringIn(metadata: Metadata | undefined): Bytes | undefined {
  return metadata instanceof MetadataString ? metadata.text : undefined;
}
