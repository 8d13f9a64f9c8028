// Ops take scalars. A vector operand that was just put together is taken from its parts, so that no
// vector is left behind.

import type { Builder } from "../../../edit/builder.ts";
import { constantInt, integerOf } from "../../../ir/constants.ts";
import { InsertElement } from "../../../ir/instructions.ts";
import type { IntegerType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

/** How far to follow a chain of `insertelement`, so that many users of one chain stay cheap. */
const MAX_INSERTIONS = 16;

/** A vector's lanes, or a scalar alone. */
export function lanesOf(build: Builder, data: Value, indexType: IntegerType): Value[] {
  if (data.type.kind !== "vector") return [data];
  const inserted = new Map<number, Value>();
  let vector = data;
  for (let steps = 0; steps < MAX_INSERTIONS && vector instanceof InsertElement; steps++) {
    const lane = integerOf(vector.operand(2));
    if (lane === undefined) break;
    if (!inserted.has(lane)) inserted.set(lane, vector.operand(1));
    vector = vector.operand(0);
  }
  return Array.from(
    { length: data.type.length },
    (_, lane) => inserted.get(lane) ?? build.extractElement(data, constantInt(indexType, lane)),
  );
}

/** Deletes the chain that built a vector, as far as nothing else uses it. */
export function eraseInsertions(vector: Value): void {
  for (
    ;
    vector instanceof InsertElement && vector.parent && !vector.isUsed;
    vector = vector.operand(0)
  ) {
    vector.erase();
  }
}
