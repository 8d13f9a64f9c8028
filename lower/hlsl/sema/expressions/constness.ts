// Says why an expression is no constant.

import { ABANDONED } from "../../diagnostics/reporter.ts";
import type { Expression } from "../../parse/syntax.ts";
import { evaluate, evaluateInteger } from "../../typed/constants.ts";
import { type Expr, isWriteBack, type WriteBack } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";

export function constantInteger(sema: Sema, syntax: Expression): bigint {
  const value = sema.expression(syntax);
  const integer = evaluateInteger(value);
  if (integer !== undefined) return integer;
  rejectUnfolded(sema, value);
  sema.reporter.report("notIntegerConstant", syntax.where);
  explainNotConstant(sema, value);
  throw ABANDONED;
}

function* partsOf(expr: Expr): Generator<Expr> {
  yield expr;
  const parts: readonly (Expr | WriteBack | undefined)[] = "args" in expr
    ? expr.args
    : "elements" in expr
    ? expr.elements
    : "left" in expr
    ? [expr.left, expr.right]
    : "ifTrue" in expr
    ? [expr.test, expr.ifTrue, expr.ifFalse]
    : "base" in expr
    ? [expr.base]
    : expr.kind === "cast" || expr.kind === "unary"
    ? [expr.operand]
    : [];
  for (const part of parts) if (part && !isWriteBack(part)) yield* partsOf(part);
}

/** A compiler may fold a call of the library that lowlit does not, so that is no mistake in the source. */
export function rejectUnfolded({ reporter }: Sema, value: Expr): void {
  const call = partsOf(value).find((part) =>
    part.kind === "call" && part.callee.where.start < 0 && !part.object && !evaluate(part)
  );
  if (call) reporter.notImplemented("this call in a constant expression", call.where);
}

/** Adds the notes on the first variable that it reads. */
export function explainNotConstant({ reporter }: Sema, value: Expr): void {
  const read = partsOf(value).find((part) => part.kind === "variable" && !part.variable.isConst);
  if (read?.kind !== "variable") return;
  const { name, storage, where } = read.variable;
  reporter.report(storage === "parameter" ? "readsParameter" : "readsVariable", read.where, name);
  reporter.report("variableHere", where);
}
