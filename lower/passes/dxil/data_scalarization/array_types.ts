// The arrays that stand in for vectors. A vector may be followed by padding, as `<3 x float>` is
// under 21.1's layout, and an array never is. So there is a tight array, and one that keeps every
// byte where it was by having spare elements.

import {
  type Constant,
  ConstantAggregate,
  constantAggregate,
  constantInt,
  isZero,
  Poison,
  poison,
  Undef,
  undef,
  zero,
} from "../../../ir/constants.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import { foldExtractElement } from "../../../ir/arithmetic/fold.ts";
import {
  type ArrayType,
  innermost,
  memberCount,
  type Type,
  type VectorType,
} from "../../../ir/types.ts";

/** The vector that a type or its arrays are made of, if its lanes lie as an array's would. */
export function vectorIn(type: Type, layout: DataLayout): VectorType | undefined {
  const vector = innermost(type);
  if (vector.kind !== "vector" || vector.scalable) return undefined;
  const size = layout.allocSize(vector.element);
  const fits = layout.sizeInBits(vector.element) === size * 8 &&
    layout.allocSize(vector) % size === 0;
  return fits ? vector : undefined;
}

/** How many lanes the vector and its padding have room for. */
export function paddedLength(vector: VectorType, layout: DataLayout): number {
  return layout.allocSize(vector) / layout.allocSize(vector.element);
}

/** The type with an array of `length` elements in place of its vector. */
export function withArrays(type: Type, length: number): ArrayType {
  const { context, element } = type as ArrayType | VectorType;
  return type.kind === "array"
    ? context.array(withArrays(element, length), type.length)
    : context.array(element, length);
}

/** The constant as one of a type that {@link withArrays} gave. */
export function asArrays(constant: Constant, type: ArrayType): Constant {
  if (isZero(constant)) return zero(type);
  if (constant instanceof Undef) return constant instanceof Poison ? poison(type) : undef(type);
  if (constant instanceof ConstantAggregate && constant.type.kind === "array") {
    const rows = constant.elements.map((row) => asArrays(row, type.element as ArrayType));
    return constantAggregate(type, rows);
  }
  const laneAt = (lane: number): Constant =>
    lane < memberCount(constant.type)
      ? foldExtractElement(constant, constantInt(type.context.i32, lane))!
      : zero(type.element);
  return constantAggregate(type, Array.from({ length: type.length }, (_, lane) => laneAt(lane)));
}
