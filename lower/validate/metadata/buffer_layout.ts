// The rules on where a constant buffer's fields lie. Only `!dx.typeAnnotations` says, so a module
// without it has nothing to break them with.

import type { Bytes } from "../../../support/bytes.ts";
import { CBUFFER_ROW_BYTES } from "../../dxil/ops/op_types.ts";
import { integerIn, valueIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { alignTo } from "../../ir/target/data_layout.ts";
import { isAggregate, laneCount, scalarBits, type Type } from "../../ir/types.ts";
import { usesMinimumPrecision } from "../flag_table.ts";
import type { Validation } from "../validation.ts";
import { numberOf, type Operand, operandsOf, taggedValues } from "./nodes.ts";

const STRUCTS_TAG = 0;
const FieldTag = { matrix: 2, offset: 3 } as const;
const ROW_MAJOR = 1;

/** Checks the fields of one struct. @param name The buffer's. */
export function checkBufferLayout(type: Type, name: Bytes, validation: Validation): void {
  const { module, findings } = validation;
  const [size, ...annotations] = annotationOf(type, module);
  if (!size || type.kind !== "struct") return;
  const fields = type.fields.map((field, index) => {
    const tags = new Map(taggedValues(annotations[index], "a field's annotation"));
    const bytes = fieldBytes(field, tags.get(FieldTag.matrix), validation);
    return { field, bytes, offset: integerIn(tags.get(FieldTag.offset)) ?? 0 };
  });
  let end = 0;
  for (const { field, bytes, offset } of fields.sort((left, right) => left.offset - right.offset)) {
    if (bytes === 0) continue;
    if (field.kind === "array" && offset % CBUFFER_ROW_BYTES !== 0) {
      findings.add("SM.CBUFFERARRAYOFFSETALIGNMENT", undefined, name, offset);
    } else if (offset + bytes > numberOf(size, "a struct's size")) {
      findings.add("SM.CBUFFERELEMENTOVERFLOW", undefined, name, offset);
    } else if (offset < end) findings.add("SM.CBUFFEROFFSETOVERLAP", undefined, name, offset);
    // Later fields may lie in the padding between an aggregate's rows.
    if (!isAggregate(field)) end = Math.max(end, offset + bytes);
  }
}

/** A struct's size, then one annotation for each field. Empty when there is none. */
function annotationOf(type: Type, { namedMetadata }: Module): Operand[] {
  const list = namedMetadata.get("dx.typeAnnotations")
    ?.find(({ operands }) => integerIn(operands[0]) === STRUCTS_TAG)?.operands ?? [];
  const at = list.findIndex((operand, index) => index % 2 === 1 && valueIn(operand)?.type === type);
  return at < 0 ? [] : operandsOf(list[at + 1], "a struct's annotation");
}

function fieldBytes(type: Type, matrix: Operand, validation: Validation): number {
  const inRows = (count: number, bytes: number): number =>
    count === 0 ? 0 : (count - 1) * alignTo(bytes, CBUFFER_ROW_BYTES) + bytes;
  if (type.kind === "array") {
    return inRows(type.length, fieldBytes(type.element, matrix, validation));
  }
  if (matrix) {
    const [rows, columns, order] = operandsOf(matrix, "a matrix's annotation", 3)
      .map((operand) => numberOf(operand, "a matrix's shape"));
    let lane: Type = type;
    while (isAggregate(lane)) {
      lane = lane.kind === "array" ? lane.element : lane.fields[0] ?? type.context.i32;
    }
    const bytes = scalarBytes(lane, validation);
    return order === ROW_MAJOR ? inRows(rows, columns * bytes) : inRows(columns, rows * bytes);
  }
  if (type.kind === "struct") return integerIn(annotationOf(type, validation.module)[0]) ?? 0;
  return laneCount(type) * scalarBytes(type, validation);
}

function scalarBytes(type: Type, { shader }: Validation): number {
  const bits = scalarBits(type);
  return bits === 64 ? 8 : bits === 16 && !usesMinimumPrecision(shader) ? 2 : 4;
}
