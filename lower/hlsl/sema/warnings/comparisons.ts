// Comparisons whose result is known beforehand, or that compare something else than they seem to.

import type { Expression, OfKind } from "../../parse/syntax.ts";
import { convertScalar, evaluate } from "../../typed/constants.ts";
import { withoutConversions } from "../../typed/operands.ts";
import { elementOf } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { BOOL } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { isFromMacro } from "./unused.ts";

export function warnOfComparison(
  sema: Sema,
  syntax: OfKind<Expression, "binary">,
  left: Expr,
  right: Expr,
): void {
  const { reporter } = sema;
  const { operator, where } = syntax;
  if (
    [left, right].some((side) => side.kind === "call" && /^operator(<<|>>)$/.test(side.callee.name))
  ) {
    reporter.mayWarn("overloaded-shift-op-parentheses", where);
  }
  if (!elementOf(left.type)) return;
  if (
    syntax.left.kind === "prefix" && left.kind === "unary" && left.operator === "!" &&
    withoutConversions(left.operand).type !== BOOL && right.type !== BOOL
  ) {
    reporter.report("negatedLeftSide", left.where);
    reporter.report("addParentheses", left.where, "after the '!' to evaluate the comparison first");
    reporter.report(
      "addParentheses",
      left.where,
      "around left hand side expression to silence this warning",
    );
  }
  // An instance of a template may compare a thing with itself only for these arguments.
  if (
    syntax.left.kind !== "cast" && syntax.right.kind !== "cast" &&
    isSameOperand(syntax, left, right) &&
    elementOf(left.type)!.class !== "float" && sema.templateDepth === 0 &&
    !isFromMacro(sema, syntax)
  ) reporter.report("selfComparison", where, String(/^[=<>]=$/.test(operator)));
  const flag = constantFlag(operator, left, right) ?? constantFlag(operator, right, left);
  if (flag) reporter.mayWarn(flag, where);
}

function isSameOperand(syntax: OfKind<Expression, "binary">, left: Expr, right: Expr): boolean {
  if (left.kind !== "literal") return isSamePlace(left, right);
  // An enumerator is a literal here, so only its name tells.
  const [a, b] = [syntax.left, syntax.right].map((side) =>
    side.kind === "name" ? side.name.text : undefined
  );
  return a !== undefined && a === b && left.type === right.type && left.type.kind === "enum";
}

/** Whether two expressions name one variable, or the same field or element of it. */
export function isSamePlace(first: Expr, second: Expr): boolean {
  const [a, b] = [withoutConversions(first), withoutConversions(second)];
  if (a.kind === "variable" && b.kind === "variable") return a.variable === b.variable;
  if (a.kind === "literal" && b.kind === "literal") return a.value === b.value;
  if (a.kind === "field" && b.kind === "field") {
    return a.field === b.field && isSamePlace(a.base, b.base);
  }
  if (a.kind === "index" && b.kind === "index") {
    return a.base.type.kind === "array" && isSamePlace(a.base, b.base) &&
      isSamePlace(a.index, b.index);
  }
  return a.kind === "this" && b.kind === "this";
}

/** The warning for a constant that decides the comparison, whatever the value is. */
function constantFlag(operator: string, { type }: Expr, constant: Expr): string | undefined {
  if (type.kind !== "scalar" || constant.type.kind !== "scalar") return undefined;
  const [value] = evaluate(constant) ?? [];
  if (value === undefined) return undefined;
  const fits = convertScalar(value, type) === value;
  if (type.class === "float") {
    return typeof value === "number" && !fits && constant.kind === "literal"
      ? "literal-range"
      : undefined;
  }
  if (typeof value === "number") return undefined;
  if (!fits && (type === BOOL || constant.type.bits > type.bits)) {
    return "tautological-constant-out-of-range-compare";
  }
  return type === BOOL && /[<>]/.test(operator) ? "tautological-constant-compare" : undefined;
}
