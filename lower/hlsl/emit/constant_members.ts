// What a struct's IR type has in a constant buffer.

import { constantLayout, recordLayout, takesConstantSpace } from "../typed/layout.ts";
import { perRecord } from "../typed/shapes.ts";
import type { RecordType, Type } from "../typed/types.ts";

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
