// DXIL computes on scalars. This takes apart the vectors, arrays and structs that the scalarizer
// and op lowering have left, down to the results of ops, which only `extractvalue` may use.

import type { Builder } from "../../../edit/builder.ts";
import { cloneInstruction } from "../../../edit/clone.ts";
import { LimitExceeded } from "../../../../support/errors.ts";
import { constantInt, integerOf, poison } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Binary, Cast, Compare, type Instruction } from "../../../ir/instructions.ts";
import { MAX_UNROLLED_ELEMENTS } from "../../../ir/limits.ts";
import {
  isScalable,
  memberCount,
  memberType,
  scalarBits,
  scalarOf,
  type Type,
} from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass } from "../../../manager/pass.ts";
import { bitsAt, pieceOf } from "../../../edit/bits.ts";
import { divideValues, type Division, type PartsOf } from "./parts.ts";

export const splitValues: FunctionPass = {
  name: "lowlit-split-values",
  title: "Split Vectors and Aggregates into Scalars",
  runOnFunction: (fn: IrFunction) => divideValues(fn, SCALARS),
};

const SCALARS: Division = { divides: hasMembers, take, join, rewrite };

function hasMembers(type: Type): boolean {
  return type.kind === "array" || (type.kind === "vector" && !isScalable(type)) ||
    (type.kind === "struct" && !type.name?.match(/^dx\.types\.\w*(Handle|HitObject)$/));
}

function scalarCount(type: Type): number {
  if (!hasMembers(type)) return 1;
  if (type.kind !== "struct") return memberCount(type) * scalarCount(memberType(type, 0)!);
  return type.fields.reduce((sum, field) => sum + scalarCount(field), 0);
}

/** How many scalars precede a member. */
function positionOf(type: Type, [index, ...rest]: readonly number[]): number {
  if (index === undefined) return 0;
  const before = type.kind === "struct"
    ? type.fields.slice(0, index).reduce((sum, field) => sum + scalarCount(field), 0)
    : index * scalarCount(memberType(type, 0)!);
  return before + positionOf(memberType(type, index)!, rest);
}

function take(build: Builder, whole: Value): Value[] {
  const { type } = whole;
  if (!hasMembers(type)) return [whole];
  if (scalarCount(type) > MAX_UNROLLED_ELEMENTS) {
    throw new LimitExceeded(`splitting a value of over ${MAX_UNROLLED_ELEMENTS} scalars`);
  }
  const member = (_: unknown, index: number): Value =>
    type.kind === "vector"
      ? build.extractElement(whole, build.i32(index))
      : build.extractValue(whole, [index]);
  return Array.from({ length: memberCount(type) }, member).flatMap((part) => take(build, part));
}

function join(build: Builder, type: Type, parts: readonly Value[]): Value {
  if (!hasMembers(type)) return parts[0];
  let whole: Value = poison(type);
  for (let index = 0, start = 0; index < memberCount(type); index++) {
    const inner = memberType(type, index)!;
    const member = join(build, inner, parts.slice(start, start += scalarCount(inner)));
    whole = type.kind === "vector"
      ? build.insertElement(whole, member, build.i32(index))
      : build.insertValue(whole, member, [index]);
  }
  return whole;
}

function rewrite(build: Builder, at: Instruction, partsOf: PartsOf): readonly Value[] | undefined {
  const operand = (index: number): readonly Value[] => partsOf(at.operand(index));
  switch (at.opcode) {
    case "extractvalue": {
      const start = positionOf(at.operand(0).type, at.indices);
      return operand(0).slice(start, start + scalarCount(at.type));
    }
    case "insertvalue":
      return operand(0).toSpliced(
        positionOf(at.type, at.indices),
        operand(1).length,
        ...operand(1),
      );
    case "extractelement":
      return [laneAt(build, operand(0), at.operand(1))];
    case "insertelement":
      return withLane(build, operand(0), at.operand(2), at.operand(1));
    case "shufflevector": {
      const lanes = [...operand(0), ...operand(1)];
      return at.mask.map((lane) => lanes[lane] ?? poison(scalarOf(at.type)));
    }
    case "bitcast":
      return scalarBits(at.type) > 0 ? reinterpreted(build, operand(0), at.type) : undefined;
    default:
      return isLanewise(at) ? byLane(build, at, at.operands.map(partsOf)) : undefined;
  }
}

function isAt(build: Builder, index: Value, lane: number): Value {
  const fits = lane < 2 ** scalarBits(index.type);
  return fits ? build.compare("eq", index, constantInt(index.type, lane)) : build.i1(false);
}

function laneAt(build: Builder, lanes: readonly Value[], index: Value): Value {
  const known = integerOf(index);
  if (known !== undefined) return lanes[known] ?? poison(lanes[0].type);
  return lanes.reduce((other, value, lane) => build.select(isAt(build, index, lane), value, other));
}

function withLane(build: Builder, lanes: readonly Value[], index: Value, value: Value): Value[] {
  const known = integerOf(index);
  if (known !== undefined) return lanes.map((old, lane) => lane === known ? value : old);
  return lanes.map((old, lane) => build.select(isAt(build, index, lane), value, old));
}

function reinterpreted(build: Builder, lanes: readonly Value[], type: Type): Value[] {
  const scalar = scalarOf(type);
  if (lanes.length === scalarCount(type)) {
    return lanes.map((lane) => build.cast("bitcast", lane, scalar));
  }
  const row = lanes.map((lane) => pieceOf(build, lane));
  const lane = (_: unknown, index: number): Value =>
    bitsAt(build, row, index * scalarBits(scalar), scalar);
  return Array.from({ length: scalarCount(type) }, lane);
}

function isLanewise(at: Instruction): boolean {
  return at instanceof Binary || at instanceof Cast || at instanceof Compare ||
    at.opcode === "select" || at.opcode === "fneg" || at.opcode === "freeze";
}

function byLane(build: Builder, at: Instruction, operands: (readonly Value[])[]): Value[] {
  return operands[0].map((first, lane) => {
    const copy = cloneInstruction(at);
    copy.type = at.opcode === "freeze" ? first.type : scalarOf(at.type);
    operands.forEach((lanes, index) => copy.setOperand(index, lanes[lane]));
    return build.insert(copy);
  });
}
