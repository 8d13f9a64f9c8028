// The usual arithmetic conversions. HLSL does not widen 16-bit integers, and cuts the longer of
// two vectors to the shorter.

import { laneCount } from "../../typed/shapes.ts";
import { BOOL, FLOAT, matrixOf, type ScalarType, type Type } from "../../typed/types.ts";

export function commonElement(a: ScalarType, b: ScalarType): ScalarType {
  if (a === b || b === BOOL) return a;
  if (a === BOOL) return b;
  if ((a.class === "float") !== (b.class === "float")) return a.class === "float" ? a : b;
  if (a.bits !== b.bits) return a.bits > b.bits ? a : b;
  return a.class === "unsigned" || a === FLOAT ? a : b;
}

/** A type of the shape that both take. Its element means nothing. */
export function commonShape(a: Type, b: Type): Type | undefined {
  if (laneCount(b) === 1) {
    return laneCount(a) === 1 && a.kind !== "vector" && a.kind !== "matrix" ? b : a;
  }
  if (laneCount(a) === 1) return b;
  if (a.kind === "matrix" && b.kind === "matrix") {
    return matrixOf(
      a.element,
      Math.min(a.rows, b.rows),
      Math.min(a.columns, b.columns),
      a.isRowMajor,
    );
  }
  if (a.kind === b.kind) return laneCount(a) <= laneCount(b) ? a : b;
  return laneCount(a) === laneCount(b) ? a : undefined;
}
