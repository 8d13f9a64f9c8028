// Operators that likely do not do what their author meant.

import type { Location } from "../../diagnostics/location.ts";
import type { Expression, OfKind } from "../../parse/syntax.ts";
import { evaluateInteger } from "../../typed/constants.ts";
import { elementOf, isInteger } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { BOOL, INT } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { warnOfOperands } from "./lacked_operators.ts";
import { isFromMacro, isWatched, warnIfUnused } from "./unused.ts";

type Binary = OfKind<Expression, "binary">;

const COMPARISON = /^([<>]=?|[=!]=)$/;

function hasOperator(syntax: Expression, pattern: RegExp): syntax is Binary {
  return syntax.kind === "binary" && pattern.test(syntax.operator);
}

export function warnOfOperator(sema: Sema, syntax: Binary, left: Expr, right: Expr): void {
  if (!isWatched(sema, syntax.where) || !elementOf(left.type)) return;
  if (syntax.operator === ",") return warnIfUnused(sema, syntax.left, left, "unusedLeftOperand");
  warnOfPrecedence(sema, syntax);
  warnOfSequence(sema, syntax);
  warnOfOperands(sema, syntax, left, right);
  if (COMPARISON.test(syntax.operator)) warnOfComparison(sema, syntax, left, right);
  else if (left.type.kind === "scalar" && isInteger(left.type)) {
    warnOfConstants(sema, syntax, left, right);
  }
}

function warnOfPrecedence(sema: Sema, { operator, left, right, where }: Binary): void {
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
): void {
  if (!isWatched(sema, where) || !hasOperator(test, /^([-+*/%]|<<|>>)$/)) return;
  const last = test.right.kind === "parenthesized" ? test.right.operand : test.right;
  if (
    sema.reporter.attempt(() => last.kind === "name" ? sema.expression(last).type : undefined) !==
      BOOL && !hasOperator(last, COMPARISON)
  ) return;
  sema.reporter.report("lowerPrecedence", where, "operator '?:'", `'${test.operator}'`);
  suggestParentheses(sema, where, test.operator, "'?:'");
}

function warnOfComparison(sema: Sema, syntax: Binary, left: Expr, right: Expr): void {
  const { reporter } = sema;
  const { operator, where } = syntax;
  if (
    syntax.left.kind === "prefix" && syntax.left.operator === "!" && left.kind === "unary" &&
    left.operand.kind === "cast" && left.operand.cast !== "load" && right.type !== BOOL
  ) {
    reporter.report("negatedLeftSide", syntax.left.where);
    reporter.report(
      "addParentheses",
      syntax.left.where,
      "after the '!' to evaluate the comparison first",
    );
    reporter.report(
      "addParentheses",
      syntax.left.where,
      "around left hand side expression to silence this warning",
    );
  }
  const [a, b] = [syntax.left, syntax.right].map((side) =>
    side.kind === "name" && side.name.qualifiers.length === 0 && !side.name.args
      ? side.name.text
      : undefined
  );
  const isSame = a !== undefined && a === b;
  // An instance of a template may compare a thing with itself only for these arguments.
  if (
    isSame && elementOf(left.type)!.class !== "float" && sema.templateDepth === 0 &&
    !isFromMacro(sema, syntax)
  ) {
    reporter.report("selfComparison", where, String(/^[=<>]=$/.test(operator)));
  }
}

function warnOfConstants(
  { reporter }: Sema,
  { operator, where }: Binary,
  left: Expr,
  right: Expr,
): void {
  const [a, b] = [left, right].map(evaluateInteger);
  if (b === undefined) return;
  if (/^[/%]=?$/.test(operator) && b === 0n) {
    reporter.report("byZero", where, operator[0] === "/" ? "division" : "remainder");
  }
  if (/^(<<|>>)=?$/.test(operator)) {
    if (b < 0n) reporter.report("negativeShift", where);
    else if (b >= elementOf(left.type)!.bits) reporter.report("shiftTooFar", where);
  }
  const exact = a === undefined || left.type !== INT || right.type !== INT
    ? undefined
    : { "+": a + b, "-": a - b, "*": a * b }[operator];
  if (exact !== undefined && BigInt.asIntN(32, exact) !== exact) {
    reporter.report(
      "integerOverflow",
      where,
      BigInt.asIntN(32, exact).toLocaleString("en-US").replaceAll(",", "'"),
      describe({ type: INT }),
    );
  }
}

/** `i++ + i`: one operand steps a variable that the other is, or steps too. */
function warnOfSequence({ reporter }: Sema, { operator, left, right }: Binary): void {
  if (
    /^(&&|\|\||<<|>>)$/.test(operator) || (operator.endsWith("=") && !COMPARISON.test(operator))
  ) return;
  const [a, b] = [left, right].map((side) => {
    const isStep = (side.kind === "prefix" || side.kind === "postfix") &&
      side.operator.length === 2;
    const target = isStep ? side.operand : side;
    return { isStep, name: target.kind === "name" ? target.name.text : undefined };
  });
  if (!a.name || a.name !== b.name || !(a.isStep || b.isStep)) return;
  reporter.report(
    "unsequenced",
    left.where,
    `${
      a.isStep && b.isStep
        ? "multiple unsequenced modifications to"
        : "unsequenced modification and access to"
    } '${a.name}'`,
  );
}
