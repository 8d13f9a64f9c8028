// The checks that an instruction and the constant expression of the same name share.

import { Constant, elementOf, integerOf, isZero, Undef } from "../../ir/constants.ts";
import type { CastOpcode } from "../../ir/opcodes.ts";
import { haveSameLanes, indexedType, isValidCast } from "../../ir/type_rules.ts";
import { scalarOf, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import type { Parser } from "../parser/parser.ts";
import { describeType } from "../print/type.ts";

export function checkCast(
  parser: Parser,
  opcode: CastOpcode,
  { type }: Value,
  to: Type,
  offset: number,
): void {
  if (isValidCast(opcode, type, to)) return;
  parser.fail(
    `invalid cast opcode for cast from '${describeType(type)}' to '${describeType(to)}'`,
    offset,
  );
}

/** @param offsets Where the pointer, and then each index, stands. */
export function checkAddress(
  parser: Parser,
  sourceType: Type,
  pointer: Value,
  indices: readonly Value[],
  offsets: readonly number[],
): void {
  if (scalarOf(pointer.type).kind !== "pointer") {
    parser.fail("base of getelementptr must be a pointer", offsets[0]);
  }
  let wide = pointer.type;
  for (let at = 0; at < indices.length; at++) {
    const { type } = indices[at];
    if (scalarOf(type).kind !== "integer") {
      parser.fail("getelementptr index must be an integer", offsets[at + 1]);
    }
    if (type.kind !== "vector") continue;
    if (wide.kind === "vector" && !haveSameLanes(wide, type)) {
      parser.fail("getelementptr vector index has a wrong number of elements", offsets[at + 1]);
    }
    wide = type;
  }
  if (indices.length > 0 && !parser.types.isSized(sourceType)) {
    parser.fail("base element of getelementptr must be sized", offsets[0]);
  }
  if (!indexedType(sourceType, indices)) parser.fail("invalid getelementptr indices", offsets[0]);
}

export function canExtract(vector: Value, index: Value): boolean {
  return vector.type.kind === "vector" && index.type.kind === "integer";
}

export function canInsert(vector: Value, element: Value, index: Value): boolean {
  return canExtract(vector, index) && scalarOf(vector.type) === element.type;
}

/** The lanes that a shuffle picks, -1 for poison. Undefined when its operands are invalid. */
export function shuffleMask(
  parser: Parser,
  [{ type }, right, mask]: readonly Value[],
  offset: number,
): number[] | undefined {
  const shape = mask.type;
  if (type.kind !== "vector" || type !== right.type || shape.kind !== "vector") return undefined;
  if (shape.element !== parser.context.i32 || shape.scalable !== type.scalable) return undefined;
  if (mask instanceof Undef || isZero(mask)) {
    parser.expand(shape.length, offset);
    return new Array<number>(shape.length).fill(mask instanceof Undef ? -1 : 0);
  }
  if (shape.scalable || !(mask instanceof Constant)) return undefined;
  const lanes: number[] = [];
  for (let index = 0; index < shape.length; index++) {
    const element = elementOf(mask, index);
    const lane = element instanceof Undef ? -1 : integerOf(element);
    if (lane === undefined || lane >= 2 * type.length) return undefined;
    lanes.push(lane);
  }
  return lanes;
}
