// Reads the operands of DXIL's metadata, which must have exactly the shape that DXIL gives them.

import type { Bytes } from "../../../support/bytes.ts";
import { integerIn, type Metadata, MetadataNode, stringIn } from "../../ir/metadata.ts";

/** Metadata of the wrong shape. Nothing else can be checked without it. */
export class MalformedMetadata extends Error {}

export type Operand = Metadata | undefined;

/** @param what Names the node in the complaint. */
export function operandsOf(node: Operand, what: string, count?: number): Operand[] {
  if (!(node instanceof MetadataNode)) throw new MalformedMetadata(`${what} must be a node`);
  if (count === undefined || node.operands.length === count) return node.operands;
  throw new MalformedMetadata(`${what} must have ${count} operands`);
}

/** The operands of a node that may be `null`. */
export function listOf(node: Operand, what: string): Operand[] {
  return node ? operandsOf(node, what) : [];
}

export function numberOf(operand: Operand, what: string): number {
  const number = integerIn(operand);
  if (number === undefined) throw new MalformedMetadata(`${what} must be an integer`);
  return number;
}

export function textOf(operand: Operand, what: string): Bytes {
  const text = stringIn(operand);
  if (text === undefined) throw new MalformedMetadata(`${what} must be a string`);
  return text;
}

/** A list in which each value follows its tag. */
export function taggedValues(node: Operand, what: string): [tag: number, value: Operand][] {
  const operands = listOf(node, what);
  if (operands.length % 2) throw new MalformedMetadata(`${what} must be pairs of tag and value`);
  return Array.from({ length: operands.length / 2 }, (_, pair) => [
    numberOf(operands[2 * pair], `a tag of ${what}`),
    operands[2 * pair + 1],
  ]);
}
