// Says why an expression is no constant.

import { ABANDONED } from "../../diagnostics/reporter.ts";
import type { Expression } from "../../parse/syntax.ts";
import { partsOf } from "../../typed/operands.ts";
import { elementOf, isInteger, isScopedEnum } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { requiredInteger } from "../required_constants.ts";

export function constantInteger(sema: Sema, syntax: Expression): bigint {
  const value = sema.expression(syntax);
  const integer = requiredInteger(sema, value);
  if (isScopedEnum(value.type)) {
    sema.reporter.reject(`a constant of type ${describe(value)} is not an integer`, value.where);
  }
  if (integer !== undefined) return integer;
  sema.reporter.report("notIntegerConstant", syntax.where);
  explainNotConstant(sema, value);
  throw ABANDONED;
}

/** Adds the notes on the first variable that it reads. */
export function explainNotConstant({ reporter }: Sema, value: Expr): void {
  const read = partsOf(value).find((part) => part.kind === "variable" && !part.variable.isConst);
  if (read?.kind !== "variable") return;
  const { name, storage, type, where } = read.variable;
  const keyword = type.kind === "scalar" && type.class !== "float" ? "const" : "constexpr";
  reporter.report(
    storage === "parameter" ? "readsParameter" : "readsVariable",
    read.where,
    name,
    keyword,
  );
  reporter.report("variableHere", where);
}

/** In a function, Clang first takes a bound that is no constant for C's kind of array. */
export function arrayLength(sema: Sema, bound: Expression): bigint {
  if (!sema.body || !sema.options.followsClang) return constantInteger(sema, bound);
  const value = sema.expression(bound);
  const length = requiredInteger(sema, value);
  if (length !== undefined) return length;
  if (!isInteger(elementOf(value.type))) sema.reporter.fail("notIntegerConstant", bound.where);
  sema.reporter.report("variableLength", bound.where);
  explainNotConstant(sema, value);
  return sema.reporter.fail("variableLengthUnsupported", bound.where, "for the current target");
}
