// In HLSL 2021, a function whose result has its arguments' type gives an untyped literal for untyped
// literals. So `sqrt(2.0)` has a double's precision, although `sqrt` takes no double.

import { FOLDS } from "../../library/folds.ts";
import { convertScalar, evaluate } from "../../typed/constants.ts";
import type { Expr, Func } from "../../typed/tree.ts";
import { DOUBLE, FLOAT, INT64 } from "../../typed/types.ts";
import {
  isUntypedLiteral,
  typedArms,
  typedAs,
  untypedLiteral,
} from "../../typed/untyped_literals.ts";
import type { Request } from "../calls/overloads.ts";
import type { Sema } from "../context.ts";
import { toBool } from "../conversions/convert.ts";

/** The functions whose result has a type of its own, whatever they are given. */
const TYPED_RESULTS = /^(sign|and|or|as(float|u?int)|countbits|firstbit\w+)$/;

/** Undefined for any other call. @param callee The function that the arguments would otherwise choose. */
export function untypedCall(
  sema: Sema,
  { name, args, where }: Request,
  callee: Func,
): Expr | undefined {
  if (name === "select") {
    const [test, ...arms] = args;
    if (callee.result.type.kind !== "scalar" || !arms.every(isUntypedLiteral)) return undefined;
    const [ifTrue, ifFalse] = typedArms([arms[0], arms[1]]);
    return {
      kind: "conditional",
      test: toBool(sema, test),
      ifTrue,
      ifFalse,
      type: ifTrue.type,
      where,
    };
  }
  const fold = FOLDS.get(name);
  if (!fold || !args.every(isUntypedLiteral) || TYPED_RESULTS.test(name)) return undefined;
  const hasFloat = args.some(({ type }) => type === FLOAT);
  // Integers that a function of floats is given become plain floats.
  if (!hasFloat && callee.result.type === FLOAT) return undefined;
  const wide = hasFloat ? DOUBLE : INT64;
  const value = fold(args.map((arg) => evaluate(typedAs(arg, wide))![0]), wide.bits);
  return untypedLiteral(convertScalar(value, wide)!, where);
}
