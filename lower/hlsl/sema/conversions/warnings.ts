// What Clang says of an implicit conversion that may lose something.

import type { MessageId } from "../../diagnostics/reporter.ts";
import { convertScalar, evaluate, evaluateInteger } from "../../typed/constants.ts";
import { elementOf, laneCount } from "../../typed/shapes.ts";
import type { Expr, Scalar } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { BOOL, type ScalarType, type Typed } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { valueRange } from "./value_range.ts";

/** The bits of precision of a float, by its size. */
const PRECISION: Readonly<Record<number, number>> = { 16: 11, 32: 24, 64: 53 };

export function warnOfConversion(sema: Sema, value: Expr, to: Typed): void {
  const [source, target] = [elementOf(value.type), elementOf(to.type)];
  if (!source || !target || value.where.start < 0 || value.type === to.type) return;
  if (to.type === BOOL && isDecidedAsBool(value)) {
    sema.reporter.mayWarn("tautological-constant-compare", value.where);
  }
  if (value.kind === "conditional") {
    return [value.ifTrue, value.ifFalse].forEach((branch) => warnOfConversion(sema, branch, to));
  }
  if (
    value.kind === "unary" && value.operator === "-" && source.class === "unsigned" &&
    target.bits > source.bits
  ) {
    sema.reporter.mayWarn("sign-conversion", value.where);
  }
  const warn = (id: MessageId, ...values: string[]): void =>
    sema.reporter.report(
      id,
      value.where,
      describe(value),
      describe({ ...to, isConst: false }),
      ...values,
    );
  const { kind } = value.type;
  if (kind !== "scalar" && kind !== "enum" && to.type.kind === "scalar") {
    return warn(kind === "matrix" ? "matrixToScalar" : "vectorToScalar");
  }
  if (laneCount(value.type) > laneCount(to.type)) {
    warn(kind === "matrix" ? "truncatesMatrix" : "truncatesVector");
  }
  const loss = source === target ? undefined : elementLoss(value, source, target);
  if (!loss) return;
  const change = constantChange(value, loss);
  if (loss !== "widensFloat" && keepsValue(value, source, target)) {
    // Of the floats that are whole numbers, Clang spares only literals.
    if (loss === "floatToInteger" && !change) {
      sema.reporter.mayWarn("float-conversion", value.where);
    }
    return;
  }
  const [before] = evaluate(value) ?? [];
  const after = change && convertScalar(before, target);
  if (after !== undefined) warn(change!, scalarText(before, source), scalarText(after, target));
  else warn(loss);
  if (loss === "floatToInteger" && value.kind === "call" && to.type === BOOL) warn("floatToBool");
}

/** `2 << 1` and `b ? 2 : 3`, which Clang takes for mistakes where a bool is wanted. */
function isDecidedAsBool(value: Expr): boolean {
  if (value.kind === "conditional") {
    const arms = [value.ifTrue, value.ifFalse].map(evaluateInteger);
    return !arms.includes(undefined) && arms.some((arm) => arm! > 1n);
  }
  return value.kind === "binary" && value.operator === "<<" &&
    (evaluate(value) !== undefined || evaluateInteger(value.left) === 0n);
}

/** The warning that states both values, where Clang has one. */
function constantChange(value: Expr, loss: MessageId): MessageId | undefined {
  if (value.type.kind !== "scalar" || !evaluate(value)) return undefined;
  if (loss === "floatToInteger") {
    return (value.kind === "unary" ? value.operand : value).kind === "literal"
      ? "changesLiteral"
      : undefined;
  }
  if (loss === "integerToFloat") return "roundsConstant";
  return loss === "losesIntegerPrecision" || loss === "shortensInteger"
    ? "changesConstant"
    : undefined;
}

function scalarText(value: Scalar, type: ScalarType): string {
  if (type === BOOL) return String(value !== 0n);
  return String(
    typeof value === "bigint" || Number.isInteger(value)
      ? value
      : Number(value.toPrecision(type.bits === 64 ? 16 : 7)),
  );
}

function elementLoss(value: Expr, from: ScalarType, to: ScalarType): MessageId | undefined {
  if (from.class === "float") {
    if (to.class !== "float") return "floatToInteger";
    return from.bits > to.bits
      ? "losesFloatPrecision"
      : from.bits < to.bits
      ? "widensFloat"
      : undefined;
  }
  if (from === BOOL || to === BOOL) return undefined;
  const { bits, isSigned } = valueRange(value);
  if (to.class === "float") return bits > PRECISION[to.bits] ? "integerToFloat" : undefined;
  if (bits > to.bits) {
    return from.bits === 64 && to.bits === 32 ? "shortensInteger" : "losesIntegerPrecision";
  }
  return (to.class === "unsigned" ? isSigned : !isSigned && bits === to.bits)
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
