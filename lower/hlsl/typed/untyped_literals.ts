// Before HLSL 202x, DXC gives a literal without a suffix no width of its own. It has 64 bits until
// it meets a type. Here it has its type of 202x, and keeps the wider value beside it.

import type { Location } from "../diagnostics/location.ts";
import { convertScalar, evaluate } from "./constants.ts";
import { elementOf } from "./shapes.ts";
import { type Expr, literal, type Scalar } from "./tree.ts";
import { DOUBLE, FLOAT, INT, INT64, type ScalarType, type Type, UINT } from "./types.ts";

export function untypedLiteral(wideValue: Scalar, where: Location): Expr {
  const type = typeof wideValue === "number"
    ? FLOAT
    : [INT, UINT].find((type) => convertScalar(wideValue, type) === wideValue) ?? INT64;
  return { kind: "literal", value: convertScalar(wideValue, type)!, wideValue, type, where };
}

export function isUntyped(expr: Expr): boolean {
  return expr.kind === "literal"
    ? expr.wideValue !== undefined
    : expr.kind === "conditional" && expr.type.kind === "scalar" && isUntyped(expr.ifTrue) &&
      isUntyped(expr.ifFalse);
}

/** Gives an untyped literal the scalar of `type`. Any other expression is as it was. */
export function typedAs(expr: Expr, type: Type): Expr {
  const element = isUntyped(expr) && elementOf(type);
  if (!element) return expr;
  if (expr.kind === "conditional") {
    const [ifTrue, ifFalse] = [expr.ifTrue, expr.ifFalse].map((arm) => typedAs(arm, element));
    return ifTrue.type === element && ifFalse.type === element
      ? { ...expr, ifTrue, ifFalse, type: element }
      : expr;
  }
  const value = expr.kind === "literal" ? convertScalar(expr.wideValue!, element) : undefined;
  return value === undefined ? expr : literal(element, value, expr.where);
}

/** An untyped operand takes the other's scalar, but a float never becomes an integer or a bool. */
export function typedLike(operand: Expr, other: Expr): Expr {
  const element = isUntyped(other) ? undefined : elementOf(other.type);
  const fits = element?.class === "float" || (element?.class !== "bool" && operand.type !== FLOAT);
  return element && fits ? typedAs(operand, element) : operand;
}

/** The arms of `?:`, where two untyped literals stay so, in one type that holds them both. */
export function typedArms(arms: readonly [Expr, Expr]): Expr[] {
  const [a, b] = arms;
  if (a.type === b.type || !arms.every(isUntyped)) return [typedLike(a, b), typedLike(b, a)];
  const type = a.type === FLOAT || b.type === FLOAT ? FLOAT : INT64;
  return arms.map((arm) =>
    arm.kind === "literal" ? { ...arm, type, value: convertScalar(arm.wideValue!, type)! } : arm
  );
}

/** The result of arithmetic on one or two untyped literals. Undefined for anything else. */
export function foldUntyped(
  operator: string,
  operands: readonly Expr[],
  where: Location,
): Expr | undefined {
  if (!operands.every((operand) => operand.kind === "literal" && isUntyped(operand))) return;
  const type: ScalarType = operands.some(({ type }) => type === FLOAT) ? DOUBLE : INT64;
  if (!(type === DOUBLE ? /^[-+*/%]$/ : /^([-+*/%&|^~]|<<|>>)$/).test(operator)) return;
  const [left, right] = operands.map((operand) => typedAs(operand, type));
  if (!right && operator === "+") return operands[0];
  const [value] = evaluate(
    right
      ? { kind: "binary", operator, left, right, type, where }
      : { kind: "unary", operator, operand: left, type, where },
  ) ?? [];
  return value === undefined ? undefined : untypedLiteral(value, where);
}
