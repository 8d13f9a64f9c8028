// To take the low bit of one word, InstCombine reads `<4 x i32>` as `<128 x i1>` and picks a lane.
// No buffer op has such lanes, so the words are read and the lanes are shifted out of them.

import { shifted } from "../../../edit/bits.ts";
import type { Builder } from "../../../edit/builder.ts";
import { integerOf, poison } from "../../../ir/constants.ts";
import type { Instruction } from "../../../ir/instructions.ts";
import type { Type, VectorType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

const WORD_BITS = 32;

/** The words that a vector of bits or bytes fills. Undefined for any other type. */
export function wordTypeOf(type: Type): Type | undefined {
  const { context } = type;
  if (type.kind !== "vector" || type.scalable) return undefined;
  if (type.element !== context.i1 && type.element !== context.i8) return undefined;
  const count = type.length * (type.element === context.i1 ? 1 : 8) / WORD_BITS;
  return Number.isInteger(count) ? context.vector(context.i32, count) : undefined;
}

/** What `load` yields, as far as its users look at it. */
export function unpack(build: Builder, words: Value, load: Instruction): Value {
  const { element, length } = load.type as VectorType;
  const bits = element === build.context.i1 ? 1 : 8;
  return (lanesTakenFrom(load) ?? Array.from({ length }, (_, lane) => lane))
    .reduce<Value>((vector, lane) => {
      const word = build.extractElement(words, build.i32(Math.floor(lane * bits / WORD_BITS)));
      const low = shifted(build, "lshr", word, lane * bits % WORD_BITS);
      return build.insertElement(vector, build.cast("trunc", low, element), build.i32(lane));
    }, poison(load.type));
}

/** Undefined unless every user takes one known lane. */
function lanesTakenFrom(vector: Instruction): number[] | undefined {
  const lanes = (vector.users() as Instruction[])
    .map((user) => user.opcode === "extractelement" ? integerOf(user.operand(1)) : undefined);
  return lanes.every((lane) => lane !== undefined) ? [...new Set(lanes)] : undefined;
}
