// `!tbaa`. A tag names a base type, an offset into it, and the scalar type that is accessed there.
//
//   tag    = !{base, access, offset [, immutable]}
//   scalar = !{name, parent [, 0]}
//   struct = !{name {, type, offset}}

import { ConstantInt } from "../../ir/constants.ts";
import type { Instruction } from "../../ir/instructions.ts";
import {
  integerIn,
  type Metadata,
  MetadataNode,
  MetadataString,
  valueIn,
} from "../../ir/metadata.ts";
import { demand, unchecked } from "../complaint.ts";
import type { Findings } from "../findings.ts";

export function checkAccessTag(
  tag: MetadataNode,
  at: Instruction | undefined,
  findings: Findings,
): void {
  if (!findings.isNew("access tag", tag)) return;
  const { length, 0: base, 1: access, 2: offset, 3: immutable } = tag.operands;
  demand(length > 0, "TBAA metadata cannot have 0 operands", at, tag);
  demand(
    base instanceof MetadataNode && length >= 3,
    "Old-style TBAA is no longer allowed, use struct-path TBAA instead",
    at,
  );
  if (
    access instanceof MetadataNode && access.operands.length >= 3 &&
    access.operands[0] instanceof MetadataNode
  ) {
    unchecked("TBAA with sizes");
  }
  demand(length <= 4, "Struct tag metadata must have either 3 or 4 operands", at, tag);
  if (length === 4) {
    const flag = integerIn(immutable);
    demand(
      flag !== undefined,
      "Immutability tag on struct tag metadata must be a constant",
      at,
      tag,
    );
    demand(
      flag <= 1,
      "Immutability part of the struct tag metadata must be either 0 or 1",
      at,
      tag,
    );
  }
  demand(
    access instanceof MetadataNode,
    "Malformed struct tag metadata: base and access-type should be non-null and point to Metadata nodes",
    at,
    tag,
  );
  demand(isScalar(access), "Access type node must be a valid scalar type", at, tag, access);
  const start = valueIn(offset);
  demand(start instanceof ConstantInt, "Offset must be constant integer", at, tag);
  checkPath(tag, start, at, findings);
}

function isRoot({ operands }: MetadataNode): boolean {
  return operands.length < 2;
}

function isScalar(type: MetadataNode): boolean {
  const chain = new Set([type]);
  for (const { operands: { length, 0: name, 1: parent, 2: offset } } of chain) {
    const isShaped = (length === 2 || (length === 3 && integerIn(offset) === 0)) &&
      name instanceof MetadataString;
    if (!isShaped || !(parent instanceof MetadataNode)) return false;
    if (isRoot(parent)) return true;
    chain.add(parent);
  }
  return false;
}

/** Goes from the base type to the field at the offset, again and again, up to the root. */
function checkPath(
  tag: MetadataNode,
  start: ConstantInt,
  at: Instruction | undefined,
  findings: Findings,
): void {
  const path = new Set<Metadata | undefined>();
  let offset = start.value;
  for (let type = tag.operands[0] as MetadataNode; !isRoot(type);) {
    demand(!path.has(type), "Cycle detected in struct path", at, tag);
    path.add(type);
    // LLVM gives up on such a type, but has no complaint.
    if (type.operands.length === 2 && !findings.remembered(isScalar, type)) return;
    const fields = findings.remembered(fieldsOf, type);
    demand(
      offset === 0n || (type !== tag.operands[1] && !findings.remembered(isScalar, type)),
      "Offset not zero at the point of scalar access",
      at,
      tag,
    );
    demand(
      (fields[0][1] ?? start).type === start.type,
      "Access bit-width not the same as description bit-width",
      at,
      tag,
    );
    const field = fieldAt(fields, offset);
    demand(field, "Could not find TBAA parent in struct type node", at, type);
    offset -= field[1]?.value ?? 0n;
    type = field[0];
  }
  demand(path.has(tag.operands[1]), "Did not see access type in access path!", at, tag);
}

type Field = readonly [type: MetadataNode, offset?: ConstantInt];

/** The last field that starts at or before an offset, by bisection. */
function fieldAt(fields: readonly Field[], offset: bigint): Field | undefined {
  let [low, high] = [0, fields.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((fields[middle][1]?.value ?? 0n) <= offset) low = middle + 1;
    else high = middle;
  }
  return fields[low - 1];
}

/** A scalar's one field is its parent. */
function fieldsOf(type: MetadataNode): Field[] {
  const { operands } = type;
  if (operands.length === 2) return [[operands[1] as MetadataNode]];
  demand(operands.length % 2 === 1, "Struct tag nodes must have an odd number of operands!", type);
  demand(
    operands[0] instanceof MetadataString,
    "Struct tag nodes have a string as their first operand",
    type,
  );
  const fields: Field[] = [];
  for (let index = 1; index < operands.length; index += 2) {
    const [field, offset, previous] = [
      operands[index],
      valueIn(operands[index + 1]),
      fields.at(-1)?.[1],
    ];
    demand(field instanceof MetadataNode, "Incorrect field entry in struct type node!", type);
    demand(offset instanceof ConstantInt, "Offset entries must be constants!", type);
    demand(
      !previous || previous.type === offset.type,
      "Bitwidth between the offsets and struct type entries must match",
      type,
    );
    demand(!previous || previous.value <= offset.value, "Offsets must be increasing!", type);
    fields.push([field, offset]);
  }
  return fields;
}
