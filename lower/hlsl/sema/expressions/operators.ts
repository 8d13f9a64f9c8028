import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { COMPARISONS, type Expression, isAssignment, type OfKind } from "../../parse/syntax.ts";
import {
  elementOf,
  isInteger,
  isResource,
  isScopedEnum,
  laneCount,
  withElement,
  withLayout,
} from "../../typed/shapes.ts";
import { type Binding, type Expr, literal, loaded } from "../../typed/tree.ts";
import { describe, describeBoth } from "../../typed/type_text.ts";
import { BOOL, DOUBLE, INT, type ScalarType, type Type } from "../../typed/types.ts";
import { foldUntyped, typedLike } from "../../typed/untyped_literals.ts";
import { callOperator } from "../calls/calls.ts";
import type { Sema } from "../context.ts";
import { commonElement, commonShape } from "../conversions/arithmetic.ts";
import { asOperand, converted, rejectDecay, tryConvert } from "../conversions/convert.ts";
import { checkInitializer } from "../conversions/lists.ts";
import { conversionRank } from "../conversions/ranking.ts";
import { warnOfConversion } from "../conversions/warnings.ts";
import { trackResource } from "../shader/local_resources.ts";
import { warnOfOverflow } from "../warnings/constants.ts";
import { warnOfOperator } from "../warnings/operators.ts";
import { asLvalue, checkModifiable } from "./lvalues.ts";

const NEEDS_INTEGERS = /^([&|^]|<<|>>)$/;

/** The scalar that an operand computes in. A scoped enum has none. */
function operandElement({ options }: Sema, operand: Expr): ScalarType | undefined {
  const { type } = operand;
  // As in C++, Clang takes a narrow bit-field for an `int`, even if it is unsigned.
  if (
    options.followsClang && operand.kind === "field" &&
    (operand.field.bitWidth ?? INT.bits) < INT.bits && !isScopedEnum(type)
  ) return INT;
  return isScopedEnum(type) ? undefined : elementOf(type);
}

const promoted = (element: ScalarType): ScalarType => element === BOOL ? INT : element;

export function checkUnary(
  sema: Sema,
  { kind, operator, operand: syntax, where }: OfKind<Expression, "prefix" | "postfix">,
): Expr {
  const isPointerOperator = operator === "*" || operator === "&";
  if (isPointerOperator && syntax.kind === "this") {
    sema.reporter.fail("unsupportedOperator", where, operator);
  }
  const given = sema.expression(syntax);
  const isPostfix = kind === "postfix";
  const overloaded = callOperator(
    sema,
    operator,
    isPostfix ? [given, literal(INT, 0n, where)] : [given],
    where,
  ) ?? foldUntyped(operator, [given], where);
  if (overloaded) return overloaded;
  if (isPointerOperator) sema.reporter.fail("unsupportedOperator", where, operator);
  const operand = operator.length === 2 ? asLvalue(given) : asOperand(sema, given);
  const element = operandElement(sema, operand);
  if (operator === "++" || operator === "--") {
    if (operand.type === BOOL && operator === "++" && sema.options.followsClang) {
      sema.reporter.notImplemented("incrementing a bool", where);
    }
    const isRefused = sema.options.followsClang && !sema.isInLibrary &&
      operand.type.kind !== "scalar";
    if (!element || element === BOOL || operand.type.kind === "enum" || isRefused) {
      sema.reporter.fail(
        "cannotStep",
        where,
        operator === "++" ? "increment" : "decrement",
        describe(given),
      );
    }
    checkModifiable(sema, operand, where);
    return {
      kind: "step",
      target: operand,
      step: operator === "++" ? 1 : -1,
      isPostfix,
      type: operand.type,
      alias: operand.alias,
      where,
    };
  }
  if (!element || (operator === "~" && element.class === "float")) {
    return sema.reporter.fail("badUnaryOperand", where, describe(given));
  }
  const type = withElement(operand.type, operator === "!" ? BOOL : promoted(element));
  if (type.kind === "matrix") sema.reporter.mayReject(`'${operator}' on a matrix`, where);
  if (operator === "!" && element.class === "float") {
    sema.reporter.mayWarn("float-conversion", where);
  }
  const value = converted(sema, operand, type);
  return operator === "+" ? value : warnOfOverflow(sema, {
    kind: "unary",
    operator,
    operand: value,
    type,
    alias: value.alias,
    where,
  });
}

export function checkBinary(
  sema: Sema,
  syntax: OfKind<Expression, "binary">,
): Expr {
  const { operator, left: first, right: second, where } = syntax;
  const isList = second.kind === "list" && operator === "=";
  const [given, other] = sema.expressions(isList ? [first] : [first, second]);
  const left = isAssignment(operator) ? asLvalue(given) : given;
  const right = other ?? checkInitializer(sema, second, left, "a value");
  warnOfOperator(sema, syntax, left, right);
  const overloaded = callOperator(sema, operator, [left, right], where) ??
    foldUntyped(operator, [left, right], where);
  if (overloaded) return overloaded;
  if (operator === ",") {
    return {
      kind: "comma",
      left,
      right: loaded(right),
      type: right.type,
      alias: right.alias,
      where,
    };
  }
  if (operator === "=") {
    checkModifiable(sema, left, where);
    if (left.kind === "variable") trackResource(sema, left.variable, right, where);
    return {
      kind: "assign",
      target: left,
      value: assignable(sema, right, left, where),
      type: left.type,
      alias: left.alias,
      where,
    };
  }
  if (!isAssignment(operator)) {
    const [a, b] = [asOperand(sema, left), asOperand(sema, right)];
    if ((a !== left || b !== right) && a.type !== b.type) {
      sema.reporter.mayReject("a converted struct beside another type", where);
    }
    return warnOfOverflow(sema, operate(sema, operator, a, b, where));
  }

  const operand: Binding = { source: loaded(typedLike(asOperand(sema, right), left)) };
  const current: Binding = {};
  const { type, alias, space } = left;
  const before: Expr = { kind: "bound", binding: current, type, alias, space, where: NOWHERE };
  const change: Expr = {
    kind: "bound",
    binding: operand,
    type: operand.source!.type,
    alias: right.alias,
    where: right.where,
  };
  const result = operate(sema, operator.slice(0, -1), before, change, where);
  // Narrowing an integer back to its target is what the operator is for.
  const value = assignable(
    sema,
    isInteger(elementOf(result.type)) ? { ...result, where: NOWHERE } : result,
    left,
    where,
  );
  checkModifiable(sema, left, where);
  return { kind: "update", target: left, operand, current, value, type, alias, where };
}

function assignable(sema: Sema, value: Expr, target: Expr, where: Location): Expr {
  return tryConvert(sema, value, target) ??
    sema.reporter.fail(
      isResource(target.type) ? "noViableAssignment" : "incompatibleAssignment",
      where,
      ...describeBoth(target, value),
    );
}

function operate(sema: Sema, operator: string, first: Expr, second: Expr, where: Location): Expr {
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
  // Clang promotes no integers in HLSL, and so leaves two values of one enum in that enum.
  const keepsEnum = sema.options.followsClang && !isComparison && left.type.kind === "enum" &&
    left.type === right.type;
  return keepsEnum ? converted(sema, result, left.type) : result;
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
