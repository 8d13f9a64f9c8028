import type { Location } from "../../diagnostics/location.ts";
import { ABANDONED } from "../../diagnostics/reporter.ts";
import type { Name } from "../../parse/syntax.ts";
import { elementOf, laneCount, matrixLane } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { type MatrixType, vectorOf } from "../../typed/types.ts";
import type { Sema } from "../context.ts";

const MAX_COMPONENTS = 4;

/** `.xyz`, `.rgba`, `._m00_m11` or `._11_22` of a scalar, vector or matrix. */
export function checkSwizzle(sema: Sema, base: Expr, name: Name, where: Location): Expr {
  const element = elementOf(base.type)!;
  const lanes = base.type.kind === "matrix"
    ? matrixLanes(sema, base.type, name)
    : vectorLanes(sema, base, name);
  if (lanes.length > MAX_COMPONENTS) {
    sema.reporter.fail(
      base.type.kind === "matrix" ? "matrixSwizzleTooLong" : "swizzleTooLong",
      name.where,
      lanes.length,
    );
  }
  const type = lanes.length === 1 ? element : vectorOf(element, lanes.length);
  return { kind: "swizzle", base, lanes, type, space: base.space, isConst: base.isConst, where };
}

function vectorLanes({ reporter, options }: Sema, base: Expr, { text, where }: Name): number[] {
  if (options.followsClang && /^(hi|lo|even|odd|[sS][\da-fA-F]+)$/.test(text)) {
    reporter.notImplemented("OpenCL's names of components", where);
  }
  const letters = "rgba".includes(text[0]) ? "rgba" : "xyzw";
  const lanes = [...text].map((letter) => letters.indexOf(letter));
  if (lanes.includes(-1)) {
    reporter.fail("illegalComponent", where, text[lanes.indexOf(-1)]);
  }
  if (laneCount(base.type) > MAX_COMPONENTS) {
    reporter.fail("longVectorSwizzle", where, text, describe(base));
  }
  if (Math.max(...lanes) >= laneCount(base.type)) {
    reporter.fail(
      "componentOutOfRange",
      where,
      describe(base.type.kind === "scalar" ? { type: vectorOf(base.type, 1) } : base),
    );
  }
  return lanes;
}

function matrixLanes(sema: Sema, type: MatrixType, { text, where }: Name): number[] {
  const first = text.startsWith("_m") ? 0 : 1;
  const forms = ["zero based: '_mRC'", "one-based: '_RC'"];
  if (!(first ? /^(_[^_]{2})+$/ : /^(_m[^_]{2})+$/).test(text)) {
    const expected = text.length === 1
      ? `length 4 for ${forms[0]} or length 3 for ${forms[1]}`
      : text.startsWith("_")
      ? forms[first]
      : forms.join(" or ");
    sema.reporter.fail("badMatrixMember", where, text, `${expected} accessor`);
  }
  return text.split("_").slice(1).map((part) => {
    const [row, column] = [["row", type.rows], ["column", type.columns]].map(([axis, count], at) =>
      sema.reporter.recover(() =>
        matrixIndex(sema, part.at(at - 2)!, first, `${axis}`, Number(count), where)
      )
    );
    if (row === undefined || column === undefined) throw ABANDONED;
    return matrixLane(type, row, column);
  });
}

function matrixIndex(
  { reporter }: Sema,
  digit: string,
  first: number,
  axis: string,
  count: number,
  where: Location,
): number {
  if (!/\d/.test(digit)) reporter.fail("badMatrixMember", where, digit, `${axis} as integer`);
  const index = Number(digit) - first;
  if (index < 0 || index >= MAX_COMPONENTS) {
    reporter.fail("matrixAccessorOutOfRange", where, axis, first ? "one" : "zero");
  }
  return index < count ? index : reporter.fail("matrixMemberOutOfRange", where, axis, index, count);
}
