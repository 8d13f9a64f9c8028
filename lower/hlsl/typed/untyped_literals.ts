// Before HLSL 202x, DXC gives a literal without a suffix no width of its own. It has 64 bits until
// it meets a type. Here it has its type of 202x, and keeps the wider value beside it.

import type { Location } from "../diagnostics/location.ts";
import { COMPARISONS } from "../parse/syntax.ts";
import { convertScalar, evaluate } from "./constants.ts";
import { elementOf, withElement } from "./shapes.ts";
import { type Expr, literal, type Scalar } from "./tree.ts";
import { BOOL, DOUBLE, FLOAT, INT, INT64, type ScalarType, type Type, UINT } from "./types.ts";

export function untypedLiteral(wideValue: Scalar, where: Location): Expr {
  const type = typeof wideValue === "number"
    ? FLOAT
    : [INT, UINT].find((type) => convertScalar(wideValue, type) === wideValue) ?? INT64;
  return { kind: "literal", value: convertScalar(wideValue, type)!, wideValue, type, where };
}

export function isUntypedLiteral(expr: Expr): boolean {
  return expr.kind === "literal" && expr.wideValue !== undefined;
}

/** Whether it is an untyped literal, a swizzle of one, or a choice among them. */
export function isUntyped(expr: Expr): boolean {
  if (expr.kind === "swizzle") return isUntyped(expr.base);
  if (expr.kind !== "conditional") return isUntypedLiteral(expr);
  return expr.type.kind === "scalar" && isUntyped(expr.ifTrue) && isUntyped(expr.ifFalse);
}

/** Gives an untyped literal the scalar of `type`. Any other expression is as it was. */
export function typedAs(expr: Expr, type: Type): Expr {
  const element = isUntyped(expr) && elementOf(type);
  if (!element) return expr;
  if (expr.kind === "swizzle") {
    const base = typedAs(expr.base, element);
    return { ...expr, base, type: withElement(expr.type, elementOf(base.type)!) };
  }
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
  const fits = element?.class === "float" ||
    (element?.class !== "bool" && elementOf(operand.type) !== FLOAT);
  return element && fits ? typedAs(operand, element) : operand;
}

/** The arms of `?:`, where two untyped literals stay so, in one type that holds them both. */
export function typedArms(arms: readonly [Expr, Expr]): Expr[] {
  const [a, b] = arms;
  if (a.type === b.type || !arms.every((arm) => isUntyped(arm) && arm.type.kind === "scalar")) {
    return [typedLike(a, b), typedLike(b, a)];
  }
  const type = a.type === FLOAT || b.type === FLOAT ? FLOAT : INT64;
  return arms.map((arm) => widened(arm, type));
}

function widened(arm: Expr, type: ScalarType): Expr {
  if (arm.kind === "literal") return { ...arm, type, value: convertScalar(arm.wideValue!, type)! };
  if (arm.kind !== "conditional") return arm;
  return { ...arm, type, ifTrue: widened(arm.ifTrue, type), ifFalse: widened(arm.ifFalse, type) };
}

/** The result of arithmetic on one or two untyped literals. Undefined for anything else. */
export function foldUntyped(
  operator: string,
  operands: readonly Expr[],
  where: Location,
): Expr | undefined {
  const at = operands.findIndex((operand) => !isUntypedLiteral(operand));
  if (at < 0) return foldLiterals(operator, operands, where);
  // An operation on a choice is a choice of its results.
  const choice = operands[at];
  if (
    choice.kind !== "conditional" || !isUntyped(choice) ||
    !operands.slice(at + 1).every(isUntypedLiteral)
  ) return;
  const [a, b] = [choice.ifTrue, choice.ifFalse].map((arm) =>
    foldUntyped(operator, operands.with(at, arm), where)
  );
  if (!a || !b) return;
  const [ifTrue, ifFalse] = typedArms([a, b]);
  return { ...choice, ifTrue, ifFalse, type: ifTrue.type, where };
}

function foldLiterals(
  operator: string,
  operands: readonly Expr[],
  where: Location,
): Expr | undefined {
  const wide = operands.some(({ type }) => type === FLOAT) ? DOUBLE : INT64;
  const type = COMPARISONS.has(operator) ? BOOL : wide;
  if (type !== BOOL && !(wide === DOUBLE ? /^[-+*/%]$/ : /^([-+*/%&|^~]|<<|>>)$/).test(operator)) {
    return;
  }
  const [left, right] = operands.map((operand) => typedAs(operand, wide));
  if (!right && operator !== "-" && operator !== "~") {
    return operator === "+" ? operands[0] : undefined;
  }
  const [value] = evaluate(
    right
      ? { kind: "binary", operator, left, right, type, where }
      : { kind: "unary", operator, operand: left, type, where },
  ) ?? [];
  if (value === undefined) return;
  return type === BOOL ? literal(BOOL, value, where) : untypedLiteral(value, where);
}
