// `dot`, `mul` and `transpose`. LLVM's matrix intrinsics take their operands column by column.

import { isZero, zero } from "../../../ir/constants.ts";
import { Compare } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import { storedVectors } from "../../typed/layout.ts";
import { elementOf, laneCount } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import { BOOL, type Type } from "../../typed/types.ts";
import type { Emitter } from "../emitter.ts";
import { binary } from "../expressions/arithmetic.ts";

function transposed(emitter: Emitter, value: Value, rows: number, columns: number): Value {
  return emitter.intrinsic("matrix.transpose", value.type, [
    value,
    emitter.build.i32(rows),
    emitter.build.i32(columns),
  ]);
}

/** Clang works on a matrix of bools with the 32-bit lanes that it has in memory. */
export function onStoredLanes(
  { build, types }: Emitter,
  type: Type,
  args: readonly Value[],
  operate: (args: readonly Value[]) => Value,
): Value {
  if (type.kind !== "matrix" || type.element !== BOOL) return operate(args);
  const result = operate(args.map((arg) => build.cast("zext", arg, types.lanes(type))));
  return build.compare("ne", result, zero(result.type));
}

export function dot(emitter: Emitter, type: Type, [a, b]: readonly Value[]): Value {
  const element = elementOf(type)!;
  const { build, types } = emitter;
  if (type.kind === "scalar") {
    return emitter.fast(build.binary(element.class === "float" ? "fmul" : "mul", a, b, "hlsl.dot"));
  }
  // DXIL has no dot product of one lane, of doubles, or of more than four floats.
  const count = laneCount(type);
  if (count > 1 && (element.class !== "float" || (element.bits < 64 && count <= 4))) {
    return emitter.intrinsic(`dx.${element.class[0]}dot`, types.value(element), [a, b], "hlsl.dot");
  }
  const products = binary(emitter, "*", type, a, b);
  return Array.from({ length: count }, (_, lane) => build.extractElement(products, lane))
    .reduce((sum, next) => binary(emitter, "+", element, sum, next));
}

export function product(emitter: Emitter, { params, result }: Func, args: readonly Value[]): Value {
  const [left, right] = params.map(({ type }) => type);
  if (left.kind === "vector" && result.type.kind === "scalar") return dot(emitter, left, args);
  const operands = params.map(({ type }, index) =>
    type.kind === "matrix" && type.isRowMajor
      ? transposed(emitter, args[index], type.columns, type.rows)
      : args[index]
  );
  const [rows, inner] = left.kind === "matrix" ? [left.rows, left.columns] : [1, laneCount(left)];
  const columns = right.kind === "matrix" ? right.columns : 1;
  const sizes = [rows, inner, columns].map((size) => emitter.build.i32(size));
  const value = emitter.intrinsic("matrix.multiply", emitter.types.value(result.type), [
    ...operands,
    ...sizes,
  ], "hlsl.mul");
  return result.type.kind === "matrix" && result.type.isRowMajor
    ? transposed(emitter, value, rows, columns)
    : value;
}

export function transpose(
  emitter: Emitter,
  { params: [{ type }], result }: Func,
  [value]: readonly Value[],
): Value {
  if (
    type.kind !== "matrix" || result.type.kind !== "matrix" ||
    type.isRowMajor !== result.type.isRowMajor
  ) return value;
  const [count, length] = storedVectors(type);
  // Bools that were just loaded are moved as they were stored, and tested afterwards.
  const isTest = value instanceof Compare && value.predicate === "ne" && isZero(value.operand(1));
  const moved = transposed(emitter, isTest ? value.operand(0) : value, length, count);
  return isTest ? emitter.build.compare("ne", moved, zero(moved.type)) : moved;
}

/** Whether a library function gives a matrix in whichever layout its result's type has. */
export function choosesLayout({ lowering, result }: Func): boolean {
  return result.type.kind === "matrix" && lowering !== undefined && "special" in lowering &&
    ["product", "transpose"].includes(lowering.special);
}
