// Statements that may draw one of Clang's default diagnostics that lowlit lacks.

import type { Location } from "../../diagnostics/location.ts";
import type { Expression, OfKind, Statement } from "../../parse/syntax.ts";
import { evaluateInteger } from "../../typed/constants.ts";
import type { Expr } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";
import { isWatched } from "./unused.ts";

/** `if ((a == b))`. */
export function warnOfParentheses(sema: Sema, test: Expression): void {
  if (!isWatched(sema, test.where) || test.kind !== "parenthesized") return;
  const { operand } = test;
  if (
    operand.kind === "binary" && operand.operator === "==" &&
    /^(name|member|subscript)$/.test(operand.left.kind) &&
    sema.reporter.sources.textOf(test.where).startsWith("(")
  ) sema.reporter.mayWarn("parentheses-equality", test.where);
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

/** A switch with no body, or on a constant that none of its labels has. */
export function warnOfIdleSwitch(
  sema: Sema,
  { body, where }: OfKind<Statement, "switch">,
  value: Expr,
  labels: ReadonlyMap<bigint | undefined, Location>,
): void {
  if (!isWatched(sema, where)) return;
  const { reporter } = sema;
  if (reporter.sources.textOf(body.where) === ";") reporter.mayWarn("empty-body", where);
  const constant = evaluateInteger(value);
  if (
    constant !== undefined && labels.size > 0 && !labels.has(constant) && !labels.has(undefined)
  ) {
    reporter.cannotJudge("a switch on a constant that no case has", where);
  }
}
