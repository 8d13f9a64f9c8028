// What emitting needs to know of a struct's layout, beyond typed/layout.ts.

import { alignTo } from "../../ir/target/data_layout.ts";
import {
  constantLayout,
  recordLayout,
  sizeOf,
  type Storage,
  takesConstantSpace,
} from "../typed/layout.ts";
import { innermostElement, perRecord } from "../typed/shapes.ts";
import { type Field, type RecordType, type Type, UINT } from "../typed/types.ts";

/** The base that a struct starts with, if that takes room in a constant buffer. */
export function storedBase({ fields: [first] }: RecordType): RecordType | undefined {
  return first?.isBase && takesConstantSpace(first.type) ? first.type as RecordType : undefined;
}

/** A struct's units in a constant buffer, with those of its base in the base's place. */
export function constantMembers(type: RecordType): { type: Type; offset: number | undefined }[] {
  const { offsets } = constantLayout(type);
  const members = recordLayout(type).units.map((unit, at) => ({ type: unit, offset: offsets[at] }));
  const base = storedBase(type);
  return base ? [...constantMembers(base), ...members.slice(1)] : members;
}

/** Whether a constant buffer leaves out some part of a struct. */
export const losesFields: (type: RecordType) => boolean = perRecord(({ fields }) =>
  fields.some(({ type }) =>
    !takesConstantSpace(type) || (type.kind === "record" && losesFields(type))
  )
);

/**
 * Clang's layout, which is used only for a struct that no buffer holds. It has no padding. A
 * bit-field that starts on a byte starts a unit, which has as many bytes as its fields need.
 */
export const packedLayout: (type: RecordType) => Storage = perRecord((type) => {
  const units: Type[] = [];
  const fields = new Map<Field, { unit: number; firstBit: number }>();
  let usedBits = 0;
  for (const field of type.fields) {
    const { bitWidth } = field;
    if (!bitWidth || usedBits % 8 === 0) usedBits = 0;
    if (bitWidth === 0 || (field.isBase && sizeOf(field.type) === 0)) continue;
    const unit = usedBits > 0 ? units.length - 1 : units.length;
    fields.set(field, { unit, firstBit: usedBits });
    usedBits += bitWidth ?? 0;
    units[unit] = bitWidth ? { ...UINT, bits: alignTo(usedBits, 8) } : field.type;
  }
  return { units, fields };
});

/** Whether it is, or holds, a struct that a buffer holds and whose fields leave gaps. */
export function hasPadding(type: Type): boolean {
  const inner = innermostElement(type);
  return inner.kind === "record" && inner.isInBuffer === true && recordHasPadding(inner);
}

const recordHasPadding = perRecord((type) => {
  const { units, size } = recordLayout(type);
  return units.some(hasPadding) || units.reduce((sum, unit) => sum + sizeOf(unit), 0) < size;
});

export function holdsBitFields(type: Type): boolean {
  const inner = innermostElement(type);
  return inner.kind === "record" && recordHoldsBitFields(inner);
}

const recordHoldsBitFields = perRecord(({ fields }) =>
  fields.some(({ type, bitWidth }) => bitWidth !== undefined || holdsBitFields(type))
);
