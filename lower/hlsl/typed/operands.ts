// Looking into an expression of the typed tree.

import { type Expr, isWriteBack } from "./tree.ts";

/** An expression as it is written, without the implicit conversions around it. */
export function withoutConversions(expr: Expr): Expr {
  return expr.kind === "cast" && !expr.isExplicit ? withoutConversions(expr.operand) : expr;
}

/** What an element, a field or a swizzle is a part of, however deep. */
export function rootOf(expr: Expr): Expr {
  return "base" in expr ? rootOf(expr.base) : expr;
}

/** An expression and all those that it reads, outermost first. */
export function* partsOf(expr: Expr): Generator<Expr> {
  const pending = [expr];
  for (let part = pending.pop(); part; part = pending.pop()) {
    yield part;
    for (const operand of operandsOf(part).toReversed()) pending.push(operand);
  }
}

function operandsOf(expr: Expr): readonly Expr[] {
  if ("args" in expr) return expr.args.map((arg) => isWriteBack(arg) ? arg.target : arg);
  if ("elements" in expr) return [...expr.bindings.map(({ source }) => source!), ...expr.elements];
  if ("left" in expr) return [expr.left, expr.right];
  if ("ifTrue" in expr) return [expr.test, expr.ifTrue, expr.ifFalse];
  if ("base" in expr) return "index" in expr ? [expr.base, expr.index] : [expr.base];
  return expr.kind === "cast" || expr.kind === "unary" ? [expr.operand] : [];
}
