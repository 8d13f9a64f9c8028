import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { type Expression, isAssignment, type OfKind } from "../../parse/syntax.ts";
import { elementOf, isInteger, isResource, withElement } from "../../typed/shapes.ts";
import { type Binding, type Expr, literal, loaded } from "../../typed/tree.ts";
import { describe, describeBoth } from "../../typed/type_text.ts";
import { BOOL, INT } from "../../typed/types.ts";
import { foldUntyped, typedLike } from "../../typed/untyped_literals.ts";
import { callOperator } from "../calls/calls.ts";
import type { Sema } from "../context.ts";
import { asOperand, converted, tryConvert } from "../conversions/convert.ts";
import { checkInitializer } from "../conversions/lists.ts";
import { trackResource } from "../shader/local_resources.ts";
import { warnOfOverflow } from "../warnings/constants.ts";
import { warnOfOperator, warnOfPrecedence } from "../warnings/operators.ts";
import { inOperandsEnum, operandElement, operate, promoted } from "./binary.ts";
import { asLvalue, checkModifiable } from "./lvalues.ts";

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
  const result: Expr = operator === "+"
    ? value
    : { kind: "unary", operator, operand: value, type, alias: value.alias, where };
  return inOperandsEnum(sema, operator === "+" ? result : warnOfOverflow(sema, result), [operand]);
}

export function checkBinary(
  sema: Sema,
  syntax: OfKind<Expression, "binary">,
): Expr {
  const { operator, left: first, right: second, where } = syntax;
  // In a template, this needs no types and so does not wait for them.
  if (sema.body?.isPattern) warnOfPrecedence(sema, syntax);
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
