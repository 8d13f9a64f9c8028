// Conditions, bodies and switches that likely do not do what their author meant.

import type { Location } from "../../diagnostics/location.ts";
import {
  type Expression,
  type OfKind,
  type Statement,
  withoutParentheses,
} from "../../parse/syntax.ts";
import { evaluateInteger } from "../../typed/constants.ts";
import type { Expr } from "../../typed/tree.ts";
import { BOOL } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { isWatched } from "./unused.ts";

export function warnOfCondition(sema: Sema, test: Expression): void {
  const { reporter } = sema;
  const { where } = test;
  const inner = withoutParentheses(test);
  if (!isWatched(sema, where) || inner.kind !== "binary") return;
  if (inner !== test) {
    const mayBeAssigned = /^(name|member|subscript)$/.test(withoutParentheses(inner.left).kind);
    if (
      inner.operator === "==" && mayBeAssigned && reporter.sources.textOf(where).startsWith("(")
    ) reporter.mayWarn("parentheses-equality", where);
  } else if (inner.operator === "=" || inner.operator === "|=") {
    reporter.report("assignmentAsCondition", where);
    reporter.report("placeParentheses", where, "assignment", "silence this warning");
    const advice = inner.operator === "="
      ? ["==", "assignment", "an equality comparison"]
      : ["!=", "compound assignment", "an inequality comparison"];
    reporter.report("useOperator", where, ...advice);
  }
}

/** `for (…);` before what looks like its body: a block, or a statement that is indented further. */
export function warnOfEmptyLoops(sema: Sema, statements: readonly Statement[]): void {
  const { sources } = sema.reporter;
  for (const [index, loop] of statements.entries()) {
    const next = statements[index + 1];
    if (loop.kind !== "loop" || !next || !isWatched(sema, loop.where)) continue;
    if (sources.textOf(loop.body.where) !== ";") continue;
    if (
      next.kind === "block" ||
      sources.columnAt(next.where.start) > sources.columnAt(loop.where.start)
    ) {
      sema.reporter.mayWarn("empty-body", loop.where);
    }
  }
}

/** The statement of a body that is written without braces. The parser has put it in a block of the same place. */
function loneStatement(body: Statement): Statement | undefined {
  return body.kind === "block" && body.body[0]?.where === body.where ? body.body[0] : undefined;
}

export function warnOfIf(
  sema: Sema,
  { test, then, otherwise, where }: OfKind<Statement, "if">,
): void {
  if (!isWatched(sema, where) || otherwise) return;
  const { reporter } = sema;
  let inner = loneStatement(then);
  while (inner?.kind === "loop" && inner.keyword !== "do") inner = loneStatement(inner.body);
  if (inner?.kind === "if" && inner.otherwise) {
    reporter.report("danglingElse", inner.otherwise.where);
  }
  if (
    reporter.sources.textOf(then.where) === ";" &&
    reporter.sources.lineAt(then.where.start) === reporter.sources.lineAt(test.where.end)
  ) {
    reporter.report("emptyBody", then.where, "if statement");
    reporter.report("moveSemicolon", then.where);
  }
}

/** @param labels The values of its cases, with undefined for `default`. */
export function warnOfSwitch(
  sema: Sema,
  { body }: OfKind<Statement, "switch">,
  value: Expr,
  labels: ReadonlyMap<bigint | undefined, Location>,
): void {
  const { type, where } = value;
  const { reporter } = sema;
  if (!isWatched(sema, where)) return;
  if (reporter.sources.textOf(body.where) === ";") reporter.mayWarn("empty-body", where);
  if (type === BOOL) reporter.report("switchOnBool", where);
  const constant = evaluateInteger(value);
  if (constant !== undefined) {
    if (!labels.has(constant) && !labels.has(undefined)) {
      reporter.cannotJudge("a switch on a constant that no case has", where);
    }
    return;
  }
  if (type.kind !== "enum" || labels.has(undefined)) return;
  const missing = [...sema.enumerators.get(type) ?? []].filter(([value]) => !labels.has(value)).map(
    ([, name]) => `'${name}'`,
  );
  const [a, b, c] = missing;
  const text = [
    `enumeration value ${a} not handled in switch`,
    `enumeration values ${a} and ${b} not handled in switch`,
    `enumeration values ${a}, ${b}, and ${c} not handled in switch`,
  ][missing.length - 1] ??
    `${missing.length} enumeration values not handled in switch: ${a}, ${b}, ${c}...`;
  if (missing.length > 0) sema.reporter.report("unhandledEnumerators", where, text);
}
