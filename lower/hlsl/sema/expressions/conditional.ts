// `test ? a : b`, where the test may have a lane for each of the result.

import type { Expression, OfKind } from "../../parse/syntax.ts";
import { elementOf, isAggregate, laneCount, pathToBase, withElement } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { BOOL, type Type, VOID } from "../../typed/types.ts";
import { typedArms } from "../../typed/untyped_literals.ts";
import type { Sema } from "../context.ts";
import { commonElement, commonShape } from "../conversions/arithmetic.ts";
import { converted, initialize, toBool } from "../conversions/convert.ts";
import { conversionRank } from "../conversions/ranking.ts";
import { warnOfConditional } from "../warnings/operators.ts";

export function checkConditional(sema: Sema, syntax: OfKind<Expression, "conditional">): Expr {
  const { where } = syntax;
  const [given, first, second] = [syntax.test, syntax.ifTrue, syntax.ifFalse].map((part) =>
    sema.expression(part)
  );
  const [a, b] = typedArms([first, second]);
  warnOfConditional(sema, syntax, [given, a, b]);
  if (
    given.type.kind === "matrix" || (given.type.kind === "vector" && given.type.element !== BOOL) ||
    (a.type.kind === "matrix") !== (b.type.kind === "matrix")
  ) {
    sema.reporter.mayReject("'?:' on these types", where);
  }
  let type = commonType(sema, a.type, b.type);
  const isLanewise = laneCount(given.type) > 1;
  if (type && isLanewise) {
    const shape = elementOf(type) && commonShape(given.type, type);
    type = shape && withElement(shape, elementOf(type)!);
  }
  if (!type) return sema.reporter.fail("incompatibleOperands", where, describe(a), describe(b));
  const test = isLanewise ? converted(sema, given, withElement(type, BOOL)) : toBool(sema, given);
  const [ifTrue, ifFalse] = [a, b].map((value) =>
    type === VOID ? value : initialize(sema, value, { type }, "a value")
  );
  return {
    kind: "conditional",
    test,
    ifTrue,
    ifFalse,
    type,
    alias: a.type === type ? a.alias : undefined,
    where,
  };
}

function commonType(sema: Sema, a: Type, b: Type): Type | undefined {
  if (a === b) return a;
  if (isAggregate(a) || isAggregate(b)) {
    return pathToBase(a, b)
      ? b
      : conversionRank(sema, b, a) !== undefined
      ? a
      : conversionRank(sema, a, b) !== undefined
      ? b
      : undefined;
  }
  const [first, second] = [elementOf(a), elementOf(b)];
  const shape = first && second && commonShape(a, b);
  return shape && withElement(shape, commonElement(first!, second!));
}
