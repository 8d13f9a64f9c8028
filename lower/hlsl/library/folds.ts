// The library's functions on constants, which DXC allows in an array's length and the like.

import type { Scalar } from "../typed/tree.ts";

type Fold = (args: readonly Scalar[], bits: number) => Scalar;

const least = (a: Scalar, b: Scalar): Scalar => b < a ? b : a;
const most = (a: Scalar, b: Scalar): Scalar => b > a ? b : a;

/** The lowest first. */
const digits = (value: Scalar, bits: number): string[] =>
  [...BigInt.asUintN(bits, BigInt(value)).toString(2).padStart(bits, "0")].reverse();

function bitsOf(value: Scalar): DataView {
  const view = new DataView(new ArrayBuffer(4));
  if (typeof value === "number") view.setFloat32(0, value);
  else view.setUint32(0, Number(value));
  return view;
}

/** One lane of the result, from that lane of each argument and the width of the first. */
export const FOLDS: ReadonlyMap<string, Fold> = new Map<string, Fold>([
  ...(["ceil", "floor", "trunc", "sqrt", "log2", "sign"] as const).map((name): [string, Fold] => [
    name,
    ([x]) => Math[name](Number(x)),
  ]),
  ["exp2", ([x]) => 2 ** Number(x)],
  ["pow", ([x, y]) => Number(x) ** Number(y)],
  ["abs", ([x]) => x < 0 ? -x : x],
  ["min", ([x, y]) => least(x, y)],
  ["max", ([x, y]) => most(x, y)],
  ["clamp", ([x, low, high]) => least(most(x, low), high)],
  ["select", ([test, x, y]) => test ? x : y],
  ["and", ([x, y]) => x && y],
  ["or", ([x, y]) => x || y],
  ["asfloat", ([x]) => bitsOf(x).getFloat32(0)],
  ["asint", ([x]) => BigInt(bitsOf(x).getInt32(0))],
  ["asuint", ([x]) => BigInt(bitsOf(x).getUint32(0))],
  ["countbits", ([x], bits) => digits(x, bits).filter((digit) => digit === "1").length],
  ["firstbitlow", ([x], bits) => BigInt(digits(x, bits).indexOf("1"))],
  ["firstbithigh", ([x], bits) => BigInt(digits(x, bits).lastIndexOf(x < 0 ? "0" : "1"))],
]);
