// The records of debug nodes as plain data, and the nodes that say just what those records say.

import type { Context } from "../../ir/context.ts";
import { DebugExpression } from "../../ir/debug/expression.ts";
import { DebugNode, type Metadata, type MetadataNode } from "../../ir/metadata.ts";
import { DEBUG_LAYOUTS, LOCATION_CODE, type NumberType } from "../debug_records.ts";
import type { BitcodeRecord } from "./record.ts";

/** A debug node of LLVM 3.7. */
export interface OldNode {
  readonly kind: string;
  readonly distinct: boolean;
  readonly numbers: ReadonlyMap<string, bigint>;
  /** The number of the metadata in each field, or -1 for none. */
  readonly references: ReadonlyMap<string, number>;
}

/** Gives the metadata with a number. */
export type Resolver = (number: number) => Metadata | undefined;

/** Makes the IR's nodes from LLVM 3.7's. References may run in circles, so it takes steps. */
export interface DebugForm {
  expression(elements: readonly bigint[], distinct: boolean): MetadataNode;
  /** The node without its operands. */
  create(old: OldNode): DebugNode;
  /** Is shown all the nodes of a block, once they have been created. */
  survey?(nodes: ReadonlyMap<number, OldNode>, resolve: Resolver): void;
  operands(old: OldNode, node: DebugNode, resolve: Resolver): (Metadata | undefined)[];
  /** Is shown them again, once they all have their operands. */
  finish?(nodes: ReadonlyMap<number, OldNode>, resolve: Resolver): void;
}

const LAYOUTS = new Map([...DEBUG_LAYOUTS.values()].map((layout) => [layout.code, layout]));

/** Undefined for a record of another kind. */
export function readOldNode(record: BitcodeRecord): OldNode | undefined {
  const layout = LAYOUTS.get(record.code);
  if (!layout) return undefined;
  const distinct = (record.take() & 1) === 1;
  const numbers = new Map<string, bigint>();
  const references = new Map<string, number>();
  for (const { name, type } of layout.fields) {
    // A location always has a scope, so no number stands for none.
    const bias = layout.code === LOCATION_CODE && name === "scope" ? 0 : 1;
    if (!type) references.set(name, record.take() - bias);
    else if (name !== "dwoId" || record.left > 0) {
      numbers.set(name, decode(type, record.takeWide()));
    }
  }
  return { kind: layout.kind, distinct, numbers, references };
}

function decode(type: NumberType, field: bigint): bigint {
  if (type === "rotated") return field & 1n ? ~(field >> 1n) : field >> 1n;
  return type === "signed" ? BigInt.asIntN(64, field) : field;
}

/** Nodes with LLVM 3.7's fields, whose scalars are all there and all decimal. */
export class WrittenForm implements DebugForm {
  constructor(private readonly context: Context) {}

  expression(elements: readonly bigint[], distinct: boolean): MetadataNode {
    return new DebugExpression(this.context, elements, distinct);
  }

  create({ kind, distinct, numbers, references }: OldNode): DebugNode {
    // Operands are numbered in this order, and a scope's file comes first.
    const names = [...references.keys()];
    const isScope = references.has("file") && !/Variable|Property/.test(kind);
    const order = isScope ? [...new Set(["file", ...names])] : names;
    const scalars = new Map([...numbers].map(([name, value]) => [name, String(value)]));
    return new DebugNode(this.context, kind, order, [], scalars, distinct);
  }

  operands({ references }: OldNode, node: DebugNode, resolve: Resolver): (Metadata | undefined)[] {
    return node.operandNames.map((name) => resolve(references.get(name)!));
  }
}
