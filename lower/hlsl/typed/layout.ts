// Sizes and offsets, as Direct3D lays data out: each scalar on its own alignment, and bit-fields
// in units of their declared type.

import { alignTo } from "../../ir/target/data_layout.ts";
import { elementOf, innermostElement, isResource, laneCount, perRecord } from "./shapes.ts";
import type { Field, RecordType, Type } from "./types.ts";

const HANDLE_BYTES = 4;
export const ROW_BYTES = 16;

/** A struct's fields as they are stored. Neighbouring bit-fields share a unit. */
export interface Storage {
  readonly units: readonly Type[];
  /** A field that takes no room is absent. */
  readonly fields: ReadonlyMap<Field, { readonly unit: number; readonly firstBit: number }>;
}

export interface RecordLayout extends Storage {
  readonly size: number;
  readonly align: number;
}

export const recordLayout: (type: RecordType) => RecordLayout = perRecord((type) => {
  const units: Type[] = [];
  const fields = new Map<Field, { unit: number; firstBit: number }>();
  let usedBits = Infinity;
  for (const field of type.fields) {
    const bits = elementOf(field.type)?.bits ?? 0;
    const shares = field.bitWidth && usedBits + field.bitWidth <= bits &&
      bits === elementOf(units.at(-1)!)?.bits;
    const isEmpty = field.bitWidth === 0 || (field.isBase && sizeOf(field.type) === 0);
    if (!isEmpty && !shares) units.push(field.type);
    if (!isEmpty) fields.set(field, { unit: units.length - 1, firstBit: shares ? usedBits : 0 });
    usedBits = field.bitWidth ? (shares ? usedBits : 0) + field.bitWidth : Infinity;
  }
  const align = units.reduce((most, unit) => Math.max(most, alignOf(unit)), 1);
  const end = units.reduce((offset, unit) => alignTo(offset, alignOf(unit)) + sizeOf(unit), 0);
  return { units, fields, size: alignTo(end, align), align };
});

export function sizeOf(type: Type): number {
  if (type.kind === "array") return Math.max(type.length, 0) * sizeOf(type.element);
  return type.kind === "record" ? recordLayout(type).size : laneCount(type) * alignOf(type);
}

export function alignOf(type: Type): number {
  if (type.kind === "array") return alignOf(type.element);
  return type.kind === "record"
    ? recordLayout(type).align
    : (elementOf(type)?.bits ?? HANDLE_BYTES * 8) / 8;
}

/** Whether a value has a part that lives in a constant buffer, which resources do not. */
export function takesConstantSpace(type: Type): boolean {
  const inner = innermostElement(type);
  if (type.kind === "array" && type.length <= 0) return false;
  return inner.kind === "record"
    ? !isResource(inner) && constantLayout(inner).size > 0
    : elementOf(inner) !== undefined;
}

/** The vectors that a matrix is stored as: how many, and how long. */
export function storedVectors(
  { rows, columns, isRowMajor }: Type & { kind: "matrix" },
): [count: number, length: number] {
  return isRowMajor ? [rows, columns] : [columns, rows];
}

/** The size in a constant buffer, where each element of an array starts a row. */
export function constantSizeOf(type: Type): number {
  if (type.kind === "record") return constantLayout(type).size;
  if (type.kind !== "array" && type.kind !== "matrix") return sizeOf(type);
  const count = type.kind === "array" ? type.length : storedVectors(type)[0];
  const size = type.kind === "array" ? constantSizeOf(type.element) : sizeOf(type) / count;
  return (count - 1) * alignTo(size, ROW_BYTES) + size;
}

export function startsRow(type: Type): boolean {
  return type.kind === "array" || type.kind === "record" ||
    (type.kind === "matrix" && storedVectors(type)[0] > 1);
}

/** Where a member of a constant buffer goes when the one before it ends at `end`. */
export function constantOffset(end: number, type: Type): number {
  const offset = alignTo(end, alignOf(type));
  const crossesRow = offset % ROW_BYTES + constantSizeOf(type) > ROW_BYTES;
  return startsRow(type) || crossesRow ? alignTo(end, ROW_BYTES) : offset;
}

/** A struct in a constant buffer: the offset of each unit of its {@link recordLayout} that takes room. */
export const constantLayout: (
  type: RecordType,
) => { offsets: (number | undefined)[]; size: number } = perRecord((type) => {
  let size = 0;
  const offsets = recordLayout(type).units.map((unit) => {
    if (!takesConstantSpace(unit)) return undefined;
    const offset = constantOffset(size, unit);
    size = offset + constantSizeOf(unit);
    return offset;
  });
  return { offsets, size };
});

/** Notes that a buffer holds values of a type, so that its structs must have Direct3D's layout. */
export function markInBuffer(type: Type): void {
  const inner = innermostElement(type);
  if (inner.kind !== "record" || inner.isInBuffer) return;
  inner.isInBuffer = true;
  for (const field of inner.fields) markInBuffer(field.type);
}
