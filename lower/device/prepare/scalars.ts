// The scalars that a value of some type is taken apart into, and where they lie in memory.

import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";
import type { DataLayout } from "../../ir/target/data_layout.ts";
import { memberCount, memberType, type Type } from "../../ir/types.ts";
import { typeText } from "../../text/print/type.ts";
import { isPaddingType } from "../../dxil/resources/handle_type.ts";
import { MAX_VALUE_SCALARS } from "../limits.ts";
import { integerType, POINTER, type ScalarType } from "../machine/registers.ts";

/** A scalar at its byte offset. */
export interface Field {
  readonly type: ScalarType;
  readonly offset: number;
}

/** Whether a type is a resource handle, in LLVM's form or in DXIL's. */
export function isHandleType(type: Type): boolean {
  if (type.kind === "struct") return type.name === "dx.types.Handle";
  return type.kind === "target" && !isPaddingType(type) && type.name !== "dx.Layout";
}

export function scalarCount(type: Type): number {
  if (isHandleType(type)) return 1;
  if (type.kind === "struct") return type.fields.reduce((sum, at) => sum + scalarCount(at), 0);
  if (type.kind === "array" || type.kind === "vector") {
    return type.length * scalarCount(type.element);
  }
  if (type.kind === "integer") return Math.ceil(type.bits / 64);
  return type.kind === "float" || type.kind === "pointer" ? 1 : 0;
}

function isLacked(type: Type): boolean {
  if (type.kind === "float") return type.bits > 64 || type.format === "bfloat";
  if (type.kind === "vector") return type.scalable || scalarCount(type.element) > 1;
  return type.kind === "target" && !isPaddingType(type);
}

/** The type of one scalar. Undefined for a type that has parts, or no value. */
function scalarTypeOf(type: Type): ScalarType | undefined {
  if (type.kind === "pointer" || isHandleType(type)) return POINTER;
  if (isLacked(type)) throw new NotImplemented(`running values of type ${typeText(type)}`);
  if ((type.kind !== "integer" && type.kind !== "float") || type.bits > 64) return undefined;
  return { kind: type.kind, bits: type.bits };
}

/** Where a member starts. The lanes of a vector have no padding between them. */
export function memberOffset(type: Type, index: number, layout: DataLayout): number {
  if (type.kind === "struct") return layout.structLayout(type).offsets[index];
  const element = memberType(type, 0)!;
  return index *
    (type.kind === "vector" ? layout.sizeInBits(element) / 8 : layout.allocSize(element));
}

/** The parts of an integer of any width, lowest first. */
export function integerFields(bits: number, offset: number): Field[] {
  return Array.from({ length: Math.ceil(bits / 64) }, (_, part) => ({
    type: integerType(Math.min(bits - 64 * part, 64)),
    offset: offset + 8 * part,
  }));
}

/** The scalars in order. The lanes of a vector of `i1` have fractional offsets. */
export function fieldsOf(type: Type, layout: DataLayout): Field[] {
  if (scalarCount(type) > MAX_VALUE_SCALARS) {
    throw new LimitExceeded(`a value of over ${MAX_VALUE_SCALARS} scalars`);
  }
  const fields: Field[] = [];
  const add = (part: Type, offset: number): void => {
    const scalar = scalarTypeOf(part);
    if (scalar) return void fields.push({ type: scalar, offset });
    if (part.kind === "integer") return void fields.push(...integerFields(part.bits, offset));
    if (scalarCount(part) === 0) return;
    for (let index = 0; index < memberCount(part); index++) {
      add(memberType(part, index)!, offset + memberOffset(part, index, layout));
    }
  };
  add(type, 0);
  return fields;
}

export function scalarTypesOf(type: Type, layout: DataLayout): ScalarType[] {
  const scalar = scalarTypeOf(type);
  return scalar ? [scalar] : fieldsOf(type, layout).map((field) => field.type);
}

/** Where the member that `extractvalue` reaches starts among the scalars of an aggregate. */
export function scalarsBefore(type: Type, indices: readonly number[]): number {
  let count = 0;
  for (const index of indices) {
    if (type.kind === "struct") {
      for (const field of type.fields.slice(0, index)) count += scalarCount(field);
    } else count += index * scalarCount(memberType(type, 0)!);
    type = memberType(type, index)!;
  }
  return count;
}
