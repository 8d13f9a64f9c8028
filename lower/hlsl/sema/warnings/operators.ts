// Operators that likely do not do what their author meant.

import type { Location } from "../../diagnostics/location.ts";
import { COMPARISONS, type Expression, type OfKind } from "../../parse/syntax.ts";
import { withoutConversions } from "../../typed/operands.ts";
import { elementOf } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { BOOL } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { isSamePlace, warnOfComparison } from "./comparisons.ts";
import { warnOfBitField, warnOfConstants } from "./constants.ts";
import { isWatched, warnIfUnused } from "./unused.ts";

type Binary = OfKind<Expression, "binary">;

const COMPARISON = /^([<>]=?|[=!]=)$/;

function hasOperator(syntax: Expression, pattern: RegExp): syntax is Binary {
  return syntax.kind === "binary" && pattern.test(syntax.operator);
}

export function warnOfOperator(sema: Sema, syntax: Binary, left: Expr, right: Expr): void {
  const { operator, where } = syntax;
  if (!isWatched(sema, where)) return;
  if (operator === ",") return warnIfUnused(sema, syntax.left, left, "unusedLeftOperand");
  if (operator === "=") return warnOfAssignment(sema, left, right, where);
  if (COMPARISONS.has(operator)) warnOfComparison(sema, syntax, left, right);
  if (!elementOf(left.type)) return;
  if (!sema.body?.isPattern) warnOfPrecedence(sema, syntax);
  warnOfEnums(
    sema,
    COMPARISONS.has(operator) ? "enum-compare" : "enum-enum-conversion",
    left,
    right,
  );
  warnOfConstants(sema, syntax, left, right);
  const isNegated = syntax.left.kind === "prefix" && syntax.left.operator === "!";
  if (operator === "&" && isNegated && right.type !== BOOL) {
    sema.reporter.mayWarn("logical-not-parentheses", where);
  }
}

function warnOfAssignment(sema: Sema, target: Expr, value: Expr, where: Location): void {
  if (target.kind !== "field") return;
  warnOfBitField(sema, target.field, value);
  if (target.base.kind === "this" && isSamePlace(target, value)) {
    sema.reporter.mayWarn("self-assign-field", where);
  }
}

/** @param flag The warning for two different enums. */
function warnOfEnums(
  { reporter }: Sema,
  flag: string,
  { type: a, where }: Expr,
  { type: b }: Expr,
): void {
  if (a === b || (a.kind !== "enum" && b.kind !== "enum")) return;
  if (a.kind === b.kind) reporter.mayWarn(flag, where);
  if ([a, b].some((type) => elementOf(type)?.class === "float")) {
    reporter.mayWarn("enum-float-conversion", where);
  }
}

export function warnOfPrecedence(sema: Sema, { operator, left, right, where }: Binary): void {
  if (/^[&|^]$/.test(operator)) {
    const [inner, another] = [left, right].filter((side) => hasOperator(side, COMPARISON));
    if (inner && !another && ![left, right].some((side) => hasOperator(side, /^[&|^]$/))) {
      sema.reporter.report("lowerPrecedence", where, operator, inner.operator);
      suggestParentheses(sema, where, inner.operator, operator);
    }
  } else if (operator === "<<" || operator === ">>") {
    for (const inner of [left, right].filter((side) => hasOperator(side, /^[-+]$/))) {
      sema.reporter.report(
        "shiftPrecedence",
        inner.where,
        `operator '${operator}'`,
        `'${inner.operator}'`,
      );
      suggestParentheses(sema, inner.where, inner.operator);
    }
  } else if (/^[<>]=?$/.test(operator) && hasOperator(left, /^[<>]=?$/)) {
    sema.reporter.report("chainedComparison", where, left.operator, operator);
  }
}

function suggestParentheses(
  { reporter }: Sema,
  where: Location,
  inner: string,
  outer?: string,
): void {
  reporter.report("placeParentheses", where, `'${inner}' expression`, "silence this warning");
  if (outer) reporter.report("placeParentheses", where, `${outer} expression`, "evaluate it first");
}

export function warnOfConditional(
  sema: Sema,
  { test, where }: OfKind<Expression, "conditional">,
  [value, ifTrue, ifFalse]: readonly Expr[],
): void {
  if (!isWatched(sema, where)) return;
  warnOfEnums(sema, "enum-compare-conditional", ifTrue, ifFalse);
  if (!hasOperator(test, /^([-+*/%&|]|<<|>>)$/) || value.kind !== "binary") return;
  if (withoutConversions(value.right).type !== BOOL) return;
  sema.reporter.report("lowerPrecedence", where, "operator '?:'", `'${test.operator}'`);
  suggestParentheses(sema, where, test.operator, "'?:'");
}
