// What Clang says of an implicit conversion that may lose something.

import { convertScalar, evaluate } from "../../typed/constants.ts";
import { elementOf, isInteger, laneCount } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import type { ScalarType, Typed } from "../../typed/types.ts";
import type { MessageId } from "../../diagnostics/reporter.ts";
import type { Sema } from "../context.ts";

export function warnOfConversion(sema: Sema, value: Expr, to: Typed): void {
  const [source, target] = [elementOf(value.type), elementOf(to.type)];
  if (!source || !target || value.where.start < 0) return;
  const warn = (id: MessageId): void =>
    sema.reporter.report(id, value.where, describe(value), describe({ ...to, isConst: false }));
  const { kind } = value.type;
  if (kind !== "scalar" && kind !== "enum" && to.type.kind === "scalar") {
    warn(kind === "matrix" ? "matrixToScalar" : "vectorToScalar");
  } else if (laneCount(value.type) > laneCount(to.type)) {
    warn(kind === "matrix" ? "truncatesMatrix" : "truncatesVector");
  }
  const loss = source === target ? undefined : elementLoss(source, target);
  if (loss && (loss === "widensFloat" || !keepsValue(value, source, target))) warn(loss);
}

function elementLoss(from: ScalarType, to: ScalarType): MessageId | undefined {
  if (from.class === "bool" || to.class === "bool") return undefined;
  if (from.class === "float") {
    if (isInteger(to)) return "floatToInteger";
    return from.bits > to.bits
      ? "losesFloatPrecision"
      : from.bits < to.bits
      ? "widensFloat"
      : undefined;
  }
  if (to.class === "float") return from.bits >= to.bits ? "integerToFloat" : undefined;
  if (from.bits > to.bits) return "losesIntegerPrecision";
  return from.class !== to.class && (from.class === "signed" || from.bits === to.bits)
    ? "changesSignedness"
    : undefined;
}

function keepsValue(value: Expr, from: ScalarType, to: ScalarType): boolean {
  return evaluate(value)?.every((scalar) => {
    const converted = convertScalar(scalar, to);
    if (typeof scalar === "bigint" && typeof converted === "bigint") return scalar === converted;
    return converted !== undefined && convertScalar(converted, from) === scalar;
  }) ?? false;
}
