// `mul`, whose two parameters may each be a scalar, a vector or a matrix.

import { NOWHERE } from "../../diagnostics/location.ts";
import { elementOf, isNumeric, withElement } from "../../typed/shapes.ts";
import type { Expr, Func } from "../../typed/tree.ts";
import {
  BOOL,
  INT,
  matrixOf,
  type NumericType,
  type ScalarType,
  vectorOf,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import type { Overload } from "../scope.ts";
import { commonElementOf } from "./unify.ts";

export function productOverload(sema: Sema, args: readonly Expr[]): Overload | undefined {
  const [a, b] = args.map(({ type }) => type);
  if (args.length !== 2 || !isNumeric(a) || !isNumeric(b)) return undefined;
  const common = commonElementOf(args);
  const [result, ...types] = productTypes(
    a,
    b,
    common === BOOL ? INT : common,
    sema.options.isRowMajor,
  );
  const func: Func = {
    name: "mul",
    where: NOWHERE,
    result: { type: result },
    params: types.map((type) => ({
      name: "",
      type,
      storage: "parameter",
      direction: "in",
      where: NOWHERE,
    })),
    linkage: "inline",
    lowering: { special: a.kind === "scalar" || b.kind === "scalar" ? "scale" : "product" },
  };
  return { kind: "function", func, defaults: [], scope: sema.library };
}

/** The result, then the parameters. Inner sizes that differ are cut to the smaller. */
function productTypes(
  a: NumericType,
  b: NumericType,
  element: ScalarType,
  isRowMajor: boolean,
): NumericType[] {
  if (a.kind === "scalar" || b.kind === "scalar") {
    return new Array(3).fill(withElement(elementOf(a) === a ? b : a, element));
  }
  const inner = Math.min(
    a.kind === "vector" ? a.length : a.columns,
    b.kind === "vector" ? b.length : b.rows,
  );
  const left = a.kind === "vector"
    ? vectorOf(element, inner)
    : matrixOf(element, a.rows, inner, a.isRowMajor);
  const right = b.kind === "vector"
    ? vectorOf(element, inner)
    : matrixOf(element, inner, b.columns, b.isRowMajor);
  if (a.kind === "vector") {
    return [b.kind === "vector" ? element : vectorOf(element, b.columns), left, right];
  }
  return [
    b.kind === "vector"
      ? vectorOf(element, a.rows)
      : matrixOf(element, a.rows, b.columns, isRowMajor),
    left,
    right,
  ];
}
