// Expressions whose value is computed and then dropped.

import type { Location } from "../../diagnostics/location.ts";
import type { MessageId } from "../../diagnostics/reporter.ts";
import { COMPARISONS, type Expression } from "../../parse/syntax.ts";
import type { Expr } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";

/** The warnings of this folder are Clang's own, so they must not stop what DXC compiles with `-WX`. */
export function isWatched({ options }: Sema, where: Location): boolean {
  return options.followsClang && where.start >= 0;
}

export function warnIfUnused(
  sema: Sema,
  syntax: Expression,
  value: Expr,
  id: MessageId = "unusedResult",
): void {
  const { reporter } = sema;
  if (!isWatched(sema, syntax.where) || isFromMacro(sema, syntax)) return;
  if (syntax.kind !== "binary" || !COMPARISONS.has(syntax.operator)) {
    return hasPurpose(value) ? undefined : reporter.report(id, syntax.where);
  }
  const { operator, left, where } = syntax;
  const kind = operator === "==" ? "equality" : operator === "!=" ? "inequality" : "relational";
  reporter.report("unusedComparison", where, kind);
  if (kind === "relational" || !/^(name|member|subscript)$/.test(left.kind)) return;
  reporter.report(
    "useOperator",
    where,
    kind === "equality" ? "=" : "|=",
    `${kind} comparison`,
    kind === "equality" ? "an assignment" : "an or-assignment",
  );
}

/** Whether it is all one macro's expansion, which may well be used for its value elsewhere. */
export function isFromMacro({ reporter }: Sema, syntax: Expression): boolean {
  const text = reporter.sources.textOf(syntax.where);
  return syntax.kind === "name"
    ? !text.endsWith(syntax.name.text) && !syntax.name.args
    : /^(?!true|false|this)[A-Za-z_]\w*$/.test(text);
}

function hasPurpose(value: Expr): boolean {
  switch (value.kind) {
    case "call":
    case "primitive":
    case "assign":
    case "update":
    case "step":
      return true;
    case "cast":
      return value.cast === "discard" || (value.cast === "load" && hasPurpose(value.operand));
    case "comma":
      return hasPurpose(value.right);
    case "logical":
      return [value.left, value.right].some(hasEffects);
    case "conditional":
      return [value.ifTrue, value.ifFalse].some(hasEffects);
    default:
      return false;
  }
}

function hasEffects(value: Expr): boolean {
  return hasPurpose(value) || (value.kind === "cast" && hasEffects(value.operand));
}
