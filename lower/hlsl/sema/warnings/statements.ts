// Conditions, bodies and switches that likely do not do what their author meant.

import type { Location } from "../../diagnostics/location.ts";
import type { Expression, OfKind, Statement } from "../../parse/syntax.ts";
import type { Expr } from "../../typed/tree.ts";
import { BOOL } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { isWatched } from "./unused.ts";

export function warnOfCondition(sema: Sema, test: Expression): void {
  if (!isWatched(sema, test.where) || test.kind !== "binary" || !/^\|?=$/.test(test.operator)) {
    return;
  }
  const { reporter } = sema;
  reporter.report("assignmentAsCondition", test.where);
  reporter.report("placeParentheses", test.where, "assignment", "silence this warning");
  if (test.operator === "=") {
    reporter.report("useOperator", test.where, "==", "assignment", "an equality comparison");
  } else {reporter.report(
      "useOperator",
      test.where,
      "!=",
      "compound assignment",
      "an inequality comparison",
    );}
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
  const inner = loneStatement(then);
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
  { type, where }: Expr,
  labels: ReadonlyMap<bigint | undefined, Location>,
): void {
  if (!isWatched(sema, where)) return;
  if (type === BOOL) sema.reporter.report("switchOnBool", where);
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
