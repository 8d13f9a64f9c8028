// Clang's layout of a struct: no padding, and bit-fields back to back. It differs from Direct3D's,
// so it is used only for a struct that no buffer holds.

import { alignTo } from "../../ir/target/data_layout.ts";
import { sizeOf, type Storage } from "../typed/layout.ts";
import { perRecord } from "../typed/shapes.ts";
import { type Field, type RecordType, type Type, UINT } from "../typed/types.ts";

/** A bit-field that starts on a byte starts a unit, which has as many bytes as its fields need. */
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
