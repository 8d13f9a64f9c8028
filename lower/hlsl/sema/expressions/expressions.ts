import { ABANDONED } from "../../diagnostics/reporter.ts";
import type { Expression, OfKind } from "../../parse/syntax.ts";
import { characterValue } from "../../preprocess/literals.ts";
import { isAggregate, isResource, leafCount, pathToBase } from "../../typed/shapes.ts";
import { type Expr, literal } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { BOOL, INT, type MatrixType, STRING, type Type } from "../../typed/types.ts";
import { checkCall } from "../calls/calls.ts";
import type { Sema } from "../context.ts";
import { explicitCast } from "../conversions/casts.ts";
import { buildList, checkInitializer } from "../conversions/lists.ts";
import { checkConditional } from "./conditional.ts";
import { checkNumber } from "./literals.ts";
import { checkMember, checkName, selfOf } from "./members.ts";
import { checkBinary, checkUnary } from "./operators.ts";
import { checkSubscript } from "./subscripts.ts";
import { checkTrait } from "./traits.ts";

export function checkExpression(sema: Sema, syntax: Expression): Expr {
  const { where } = syntax;
  sema.reached?.add(syntax);
  switch (syntax.kind) {
    case "number":
      return checkNumber(sema, syntax.text, where);
    case "character":
      return literal(INT, characterValue(syntax.text, where, sema.reporter), where);
    case "boolean":
      return literal(BOOL, syntax.value ? 1n : 0n, where);
    case "string":
      return {
        kind: "string",
        value: syntax.value,
        type: STRING,
        alias: `const char[${syntax.value.length + 1}]`,
        where,
      };
    case "this":
      if (sema.body?.isPattern) throw ABANDONED;
      return selfOf(sema, where) ?? sema.reporter.fail("thisOutsideMethod", where);
    case "name":
      return checkName(sema, syntax.name, where);
    case "parenthesized":
      return checkExpression(sema, syntax.operand);
    case "prefix":
    case "postfix":
      return checkUnary(sema, syntax);
    case "binary":
      return checkBinary(sema, syntax);
    case "conditional":
      return checkConditional(sema, syntax);
    case "call":
      return checkCall(sema, syntax);
    case "subscript":
      return checkSubscript(sema, syntax);
    case "member":
      return checkMember(sema, syntax);
    case "cast":
      return checkCast(sema, syntax);
    case "construct":
      return checkConstruction(sema, syntax);
    case "trait":
      return checkTrait(sema, syntax);
    case "list":
      return sema.reporter.notImplemented("an initializer list as an argument or operand", where);
  }
}

function checkCast(
  sema: Sema,
  { type, operand, isStatic, where }: OfKind<Expression, "cast">,
): Expr {
  if (operand.kind === "list") return checkInitializer(sema, operand, sema.type(type), "a value");
  const [value, to] = [checkExpression(sema, operand), sema.type(type)];
  if (isStatic && isAggregate(to.type) && !pathToBase(value.type, to.type)) {
    sema.reporter.mayReject("this static_cast", where);
  }
  return explicitCast(sema, value, to, where);
}

/** `T(a, b, …)`. */
function checkConstruction(
  sema: Sema,
  { type: syntax, args, where }: OfKind<Expression, "construct">,
): Expr {
  const typed = sema.type(syntax);
  const { type } = typed;
  const parts = args.map((arg) => checkExpression(sema, arg));
  const isListed = type.kind === "vector" || type.kind === "matrix";
  const [only] = parts;
  if (parts.length === 1 && (!isListed || isCastTo(sema, only.type, type))) {
    return explicitCast(sema, only, typed, where);
  }
  if (parts.length === 0 && (!isListed || sema.options.followsClang)) {
    if (isResource(type)) sema.reporter.notImplemented("constructing a resource", where);
    if (type.kind === "record") sema.reporter.mayReject("constructing a struct", where);
    return explicitCast(sema, literal(INT, 0n, where), typed, where);
  }
  if (!isListed) {
    sema.reporter.fail(
      type.kind === "record" ? "noConstructor" : "excessElements",
      where,
      describe(typed),
    );
  }
  return buildList(sema, parts, typed, where);
}

/** Whether the one argument of a vector's or a matrix's constructor is cast, and not taken as a list of its scalars. */
function isCastTo({ options }: Sema, from: Type, to: Type): boolean {
  if (from.kind === "scalar" || from.kind === "enum") return true;
  if (isAggregate(from)) return options.followsClang && leafCount(from) === leafCount(to);
  // A matrix of another shape that has just enough elements must not be cut to its corner.
  return from.kind === to.kind &&
    (leafCount(from) !== leafCount(to) || from.kind !== "matrix" ||
      from.rows === (to as MatrixType).rows);
}
