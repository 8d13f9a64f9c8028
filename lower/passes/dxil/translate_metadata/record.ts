// DXIL's metadata is tuples of a few plain types, so a record is written as an array of values.

import type { Bytes } from "../../../../support/bytes.ts";
import type { Context } from "../../../ir/context.ts";
import {
  integerMetadata,
  type Metadata,
  type MetadataNode,
  metadataString,
  metadataTuple,
  valueMetadata,
} from "../../../ir/metadata.ts";
import { Value } from "../../../ir/value.ts";

/** A boolean is an `i1`, a number an `i32` and a bigint an `i64`. An empty list is `null`. */
export type Field = boolean | number | bigint | Bytes | Value | Metadata | undefined | Field[];

/** The tuple of some fields. */
export function record(context: Context, fields: readonly Field[]): MetadataNode {
  return metadataTuple(context, fields.map((field) => operandOf(context, field)));
}

function operandOf(context: Context, field: Field): Metadata | undefined {
  if (typeof field === "boolean") return integerMetadata(context.i1, Number(field));
  if (typeof field === "number") return integerMetadata(context.i32, field);
  if (typeof field === "bigint") return integerMetadata(context.i64, field);
  if (typeof field === "string") return metadataString(context, field);
  if (Array.isArray(field)) return field.length > 0 ? record(context, field) : undefined;
  return field instanceof Value ? valueMetadata(field) : field;
}
