// Operators with a constant operand that makes them undefined, or likely a mistake.

import type { Expression, OfKind } from "../../parse/syntax.ts";
import { convertScalar, evaluateInteger } from "../../typed/constants.ts";
import { elementOf, laneCount, leafCount, valueFields } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { BOOL, type Field, type Type } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { isWatched } from "./unused.ts";

export function warnOfConstants(
  { reporter }: Sema,
  syntax: OfKind<Expression, "binary">,
  left: Expr,
  right: Expr,
): void {
  const { operator, where } = syntax;
  const element = elementOf(left.type)!;
  const b = element.class === "float" || laneCount(left.type) > 1
    ? undefined
    : evaluateInteger(right);
  if (b === undefined) return;
  const a = evaluateInteger(left);
  if (/^[/%]=?$/.test(operator) && b === 0n) {
    reporter.report("byZero", where, operator[0] === "/" ? "division" : "remainder");
  } else if (/^(<<|>>)=?$/.test(operator)) {
    if (b < 0n) reporter.report("negativeShift", where);
    else if (b >= element.bits) reporter.report("shiftTooFar", where);
    else if (operator === "<<" && a !== undefined && element.class === "signed") {
      if (a < 0n) reporter.mayWarn("shift-negative-value", where);
      else if ((a << b) >> BigInt(element.bits) !== 0n) reporter.mayWarn("shift-overflow", where);
    }
  } else if (operator === "&&" || operator === "||") {
    if (element !== BOOL && right.type !== BOOL) {
      reporter.mayWarn("constant-logical-operand", where);
    }
  } else if (operator === "^" && syntax.left.kind === "number" && (a === 2n || a === 10n)) {
    reporter.mayWarn("xor-used-as-pow", where);
  }
}

/** Gives back `result`, which is an operator's. */
export function warnOfOverflow(sema: Sema, result: Expr): Expr {
  if (isWatched(sema, result.where) && overflows(result)) {
    const text = evaluateInteger(result)!.toLocaleString("en-US").replaceAll(",", "'");
    sema.reporter.report("integerOverflow", result.where, text, describe(result));
  }
  return result;
}

/** Whether it is signed arithmetic on constants whose result does not fit. */
export function overflows(expr: Expr): boolean {
  if (expr.type.kind !== "scalar" || expr.type.class !== "signed") return false;
  if (expr.kind !== "binary" && expr.kind !== "unary") return false;
  const [a, b] = expr.kind === "binary"
    ? [evaluateInteger(expr.left), evaluateInteger(expr.right)]
    : [0n, evaluateInteger(expr.operand)];
  if (a === undefined || b === undefined) return false;
  const exact = { "+": a + b, "-": a - b, "*": a * b }[expr.operator];
  return exact !== undefined && convertScalar(exact, expr.type) !== exact;
}

/** For a constant that does not fit the bit-field it is given to. */
export function warnOfBitField({ reporter }: Sema, { type, bitWidth }: Field, given: Expr): void {
  const value = bitWidth && evaluateInteger(given);
  if (!value) return;
  const isSigned = value < 0n || elementOf(type)!.class === "signed";
  const stored = isSigned ? BigInt.asIntN(bitWidth, value) : BigInt.asUintN(bitWidth, value);
  if (stored !== value) reporter.mayWarn("bitfield-constant-conversion", given.where);
}

/** @param leaves Those of a list that are left for this part of its type, and for the parts after it. */
export function warnOfBitFields(sema: Sema, type: Type, leaves: Iterator<Expr>): void {
  if (type.kind === "record" && !type.resource) {
    for (const field of valueFields(type)) {
      if (field.bitWidth) warnOfBitField(sema, field, leaves.next().value);
      else warnOfBitFields(sema, field.type, leaves);
    }
  } else if (type.kind === "array" && leafCount(type) > 0) {
    for (let index = 0; index < type.length; index++) warnOfBitFields(sema, type.element, leaves);
  } else for (let count = leafCount(type); count > 0; count--) leaves.next();
}
