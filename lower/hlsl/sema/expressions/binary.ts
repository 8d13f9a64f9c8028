// The built-in binary operators, on operands that have been checked.

import type { Location } from "../../diagnostics/location.ts";
import { COMPARISONS } from "../../parse/syntax.ts";
import {
  elementOf,
  isInteger,
  isScopedEnum,
  laneCount,
  withElement,
  withLayout,
} from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { BOOL, DOUBLE, INT, type ScalarType, type Type } from "../../typed/types.ts";
import { typedLike } from "../../typed/untyped_literals.ts";
import type { Sema } from "../context.ts";
import { commonElement, commonShape } from "../conversions/arithmetic.ts";
import { converted, rejectDecay } from "../conversions/convert.ts";
import { conversionRank } from "../conversions/ranking.ts";
import { warnOfConversion } from "../conversions/warnings.ts";

const NEEDS_INTEGERS = /^([&|^]|<<|>>)$/;

/** The scalar that an operand computes in. A scoped enum has none. */
export function operandElement({ options }: Sema, operand: Expr): ScalarType | undefined {
  const { type } = operand;
  // As in C++, Clang takes a narrow bit-field for an `int`, even if it is unsigned.
  if (
    options.followsClang && operand.kind === "field" &&
    (operand.field.bitWidth ?? INT.bits) < INT.bits && !isScopedEnum(type)
  ) return INT;
  return isScopedEnum(type) ? undefined : elementOf(type);
}

export const promoted = (element: ScalarType): ScalarType => element === BOOL ? INT : element;

export function operate(
  sema: Sema,
  operator: string,
  first: Expr,
  second: Expr,
  where: Location,
): Expr {
  const isShift = operator === "<<" || operator === ">>";
  const [left, right] = isShift
    ? [first, second]
    : [typedLike(first, second), typedLike(second, first)];
  const isComparison = COMPARISONS.has(operator);
  const comparesEnums = isComparison && left.type.kind === "enum" && left.type === right.type;
  const [a, b] = [left, right].map((operand) =>
    comparesEnums ? elementOf(operand.type) : operandElement(sema, operand)
  );
  const shape = a && b && commonShape(left.type, right.type);
  // DXIL has no remainder of doubles.
  const isLacking = operator === "%" && sema.options.followsClang && (a === DOUBLE || b === DOUBLE);
  const isLogical = operator === "&&" || operator === "||";
  if (left.type !== right.type || isComparison) {
    [left, right].forEach((operand) => rejectDecay(sema, operand));
  }
  if (
    !a || !b || !shape || isLacking || (isLogical && laneCount(shape) > 1 && !sema.isInLibrary) ||
    (NEEDS_INTEGERS.test(operator) && (a.class === "float" || b.class === "float"))
  ) {
    if (isLogical) {
      const opaque = [left, right].find(({ type }) => type.kind === "handle");
      if (opaque) sema.reporter.report("notContextuallyBool", opaque.where, describe(opaque));
    }
    return sema.reporter.fail("badOperands", where, describe(left), describe(right));
  }
  if (!hasClangOperator(operator, left.type, right.type)) {
    sema.reporter.mayReject(`'${operator}' on these types`, where);
  }
  const to = (operand: Expr, element: ScalarType): Expr => {
    const type = withElement(shape, element);
    const alias = [left, right].find((other) => other.type === type)?.alias;
    if (!comparesEnums && conversionRank(sema, operand.type, type) === undefined) {
      sema.reporter.fail("badOperands", where, describe(left), describe(right));
    }
    const comparesIntegers = isComparison && isInteger(element) &&
      laneCount(operand.type) <= laneCount(type);
    if (!comparesIntegers) warnOfConversion(sema, operand, { type, alias });
    return { ...converted(sema, operand, type), alias };
  };
  if (isLogical) {
    const operands = {
      left: to(left, BOOL),
      right: to(right, BOOL),
      type: withElement(shape, BOOL),
      where,
    };
    return operands.type === BOOL
      ? { kind: "logical", operator, ...operands }
      : { kind: "binary", operator: operator[0], ...operands };
  }
  const common = isShift ? a : commonElement(a, b);
  // Vectors of bools keep their type where the operator has a meaning on bools.
  const keepsBool = laneCount(shape) > 1 && /^([&|^]|[=!]=)$/.test(operator);
  const element = keepsBool ? common : promoted(common);
  const operands = { left: to(left, element), right: to(right, isShift ? promoted(b) : element) };
  const type = withElement(shape, isComparison ? BOOL : element);
  const alias = isComparison ? undefined : operands.left.alias;
  const result: Expr = { kind: "binary", operator, ...operands, type, alias, where };
  return isComparison ? result : inOperandsEnum(sema, result, isShift ? [left] : [left, right]);
}

/** Clang promotes no integers in HLSL, so arithmetic in an enum's underlying type stays in the enum. */
export function inOperandsEnum(sema: Sema, result: Expr, operands: readonly Expr[]): Expr {
  const own = sema.options.followsClang &&
    operands.find(({ type }) => type.kind === "enum" && type.underlying === result.type);
  return own ? converted(sema, result, own.type) : result;
}

/** Clang lacks some of DXC's operators: most on matrices, shifts of vectors of bools, and an enum's beside a narrow type. */
function hasClangOperator(operator: string, a: Type, b: Type): boolean {
  const types = [a, b];
  if (types.some(({ kind }) => kind === "matrix")) {
    if (operator === "/") return b.kind === "scalar";
    return /^[-+*]$/.test(operator) &&
      (a.kind === "scalar" || b.kind === "scalar" || withLayout(a, true) === withLayout(b, true));
  }
  if (operator === "&&" || operator === "||") return true;
  const isNarrow = (type: Type): boolean =>
    elementOf(type) === BOOL || elementOf(type)!.bits < INT.bits;
  if (types.some(({ kind }) => kind === "enum")) {
    return !types.some((type) =>
      type.kind === "vector" || (type.kind === "scalar" && isNarrow(type))
    );
  }
  return !/^(<<|>>)$/.test(operator) ||
    !types.some((type) => type.kind === "vector" && type.element === BOOL);
}
