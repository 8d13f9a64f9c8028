// The library's functions on constants, which DXC allows in an array's length and the like.

import type { Scalar } from "../typed/tree.ts";

type Fold = (args: readonly Scalar[], bits: number) => Scalar;

// Of a NaN and a number, DXIL takes the number.
const least = (a: Scalar, b: Scalar): Scalar => b < a || Number.isNaN(a) ? b : a;
const most = (a: Scalar, b: Scalar): Scalar => b > a || Number.isNaN(a) ? b : a;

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
  ...([
    "ceil",
    "floor",
    "trunc",
    "sqrt",
    "exp",
    "log",
    "log2",
    "log10",
    "sign",
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan",
    "sinh",
    "cosh",
    "tanh",
  ] as const).map((name): [string, Fold] => [
    name,
    ([x]) => Math[name](Number(x)),
  ]),
  ["atan2", ([y, x]) => Math.atan2(Number(y), Number(x))],
  [
    "round",
    ([x]) =>
      Math.abs(Number(x) % 1) === 0.5 ? 2 * Math.round(Number(x) / 2) : Math.round(Number(x)),
  ],
  ["frac", ([x]) => Number(x) - Math.floor(Number(x))],
  ["rcp", ([x]) => 1 / Number(x)],
  ["rsqrt", ([x]) => 1 / Math.sqrt(Number(x))],
  ["radians", ([x]) => Number(x) * Math.PI / 180],
  ["degrees", ([x]) => Number(x) * 180 / Math.PI],
  ["saturate", ([x]) => x > 0 ? least(x, 1) : 0],
  ["fmod", ([x, y]) => Number(x) % Number(y)],
  ["lerp", ([x, y, s]) => Number(x) + Number(s) * (Number(y) - Number(x))],
  [
    "mad",
    ([x, y, z]) => typeof x === "bigint" ? x * BigInt(y) + BigInt(z) : x * Number(y) + Number(z),
  ],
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
