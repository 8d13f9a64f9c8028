import type { Location } from "../../diagnostics/location.ts";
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
  if (lanes.length > MAX_COMPONENTS) sema.reporter.fail("swizzleTooLong", name.where, lanes.length);
  const type = lanes.length === 1 ? element : vectorOf(element, lanes.length);
  return { kind: "swizzle", base, lanes, type, space: base.space, isConst: base.isConst, where };
}

function vectorLanes({ reporter }: Sema, base: Expr, { text, where }: Name): number[] {
  const letters = "rgba".includes(text[0]) ? "rgba" : "xyzw";
  const lanes = [...text].map((letter) => letters.indexOf(letter));
  if (lanes.includes(-1)) {
    if (/^[xyzwrgba]+$/.test(text)) reporter.fail("mixedComponents", where, text);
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

function matrixLanes({ reporter }: Sema, type: MatrixType, { text, where }: Name): number[] {
  const first = text.startsWith("_m") ? 0 : 1;
  const forms = ["zero based: '_mRC'", "one-based: '_RC'"];
  if (!(first ? /^(_\d\d)+$/ : /^(_m\d\d)+$/).test(text)) {
    reporter.fail(
      "badMatrixMember",
      where,
      text,
      text.startsWith("_") && text.length > 2
        ? `${forms[first]} accessor`
        : `length 4 for ${forms[0]} or length 3 for ${forms[1]} accessor`,
    );
  }
  return [...text.matchAll(/(\d)(\d)/g)].map((match) => {
    const [row, column] = [Number(match[1]) - first, Number(match[2]) - first];
    for (
      const [what, index, count] of [["row", row, type.rows], [
        "column",
        column,
        type.columns,
      ]] as const
    ) {
      if (index < 0 || index >= count) {
        reporter.fail("matrixMemberOutOfRange", where, what, index + first, count);
      }
    }
    return matrixLane(type, row, column);
  });
}
