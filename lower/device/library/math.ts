// Float functions of scalars. Each is as exact as a double allows, and then rounded to its width.

import { decodeFloat, encodeFloat } from "../../ir/arithmetic/float_formats.ts";
import { floatFromBits, floatToBits } from "../../ir/arithmetic/floats.ts";
import { Flag } from "../../ir/flags.ts";
import { repack, toFloat, toInteger } from "../arithmetic/casts.ts";
import {
  arithmetic,
  compareFloats,
  floatClassOf,
  floatFunction,
  INEXACT,
  loosened,
  maxNumber,
  minNumber,
  roundToEven,
  unspecifiedIf,
  withSign,
} from "../arithmetic/floats.ts";
import { binary, compare, resize } from "../arithmetic/integers.ts";
import { FLOAT_RANGES } from "../arithmetic/states.ts";
import {
  BOOLEAN,
  FLOAT,
  floatFormat,
  floatType,
  retyped,
  type Scalar,
  WORD,
} from "../machine/registers.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { type Builtin, type Builtins, immediate, lanewise, scalars, type Site } from "./builtin.ts";

type Compute = (a: number, b: number, c: number) => number;

/** A function with one right result, which no flag loosens. */
function exact(compute: Compute, more = 0): Builtin {
  return lanewise(({ emitter, flags }, ...operands) =>
    floatFunction(emitter, operands, flags & ~INEXACT | more, compute)
  );
}

/** A function whose precision is up to the implementation. */
function approximate(compute: Compute): Builtin {
  return lanewise(({ emitter, flags }, ...operands) => {
    const inputs = operands.map((operand) => loosened(emitter, operand));
    return floatFunction(emitter, inputs, flags & ~INEXACT | Flag.afn, compute);
  });
}

function roundAway(x: number): number {
  return x < 0 ? -Math.round(-x) : Math.round(x);
}

function power(x: number, y: number): number {
  return x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y;
}

/** Rounds once. Narrow formats get a double that rounds to the right value. */
function fusedMultiplyAdd(a: number, b: number, c: number, bits: number): number {
  const [x, y, z] = [a, b, c].map((value) => decodeFloat("double", floatToBits("double", value)));
  if (x.kind !== "finite" || y.kind !== "finite") return a * b + c;
  if (z.kind !== "finite") return c;
  const product = x.numerator * y.numerator * (x.negative === y.negative ? 1n : -1n);
  const sum = product * z.denominator +
    (z.negative ? -z.numerator : z.numerator) * x.denominator * y.denominator;
  if (sum === 0n) return a * b + c;
  const format = floatFormat(bits);
  const rounded = encodeFloat(format, {
    kind: "finite",
    negative: sum < 0n,
    numerator: sum < 0n ? -sum : sum,
    denominator: x.denominator * y.denominator * z.denominator,
  });
  return floatFromBits(format, rounded.bits);
}

/** The bits of `llvm.is.fpclass`. */
const FloatClass = { nan: 0x3, infinite: 0x204, normal: 0x108, finite: 0x1F8 } as const;

function isOfClass(emitter: Emitter, value: Scalar, classes: number): Scalar {
  return emitter.compute(BOOLEAN, [value], (registers, d, a) => {
    registers.words[2 * d] = Number((classes & floatClassOf(registers, a, value.bits)) !== 0);
  });
}

function classTest(classes: number): Builtin {
  return lanewise(({ emitter }, value) => isOfClass(emitter, value, classes));
}

/** Direct3D's conversion rounds towards zero. */
function halfBits(emitter: Emitter, value: Scalar): Scalar {
  const half = emitter.compute(floatType(16), [value], (registers, d, a) => {
    const float = registers.float(a, value.bits);
    registers.setFloat(d, 16, float);
    if (Math.abs(registers.float(d, 16)) > Math.abs(float)) registers.words[2 * d]--;
  });
  return resize(emitter, { ...half, kind: "integer" }, 32);
}

function scaledByPowerOfTwo(value: number, exponent: number): number {
  const count = Math.max(-2200, Math.min(exponent, 2200));
  const third = Math.trunc(count / 3);
  return value * 2 ** (count - 2 * third) * 2 ** third * 2 ** third;
}

/** The power of two that brings a float between a half and one. */
function exponentOf(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return 0;
  const guess = Math.floor(Math.log2(Math.abs(value)));
  return guess + Number(Math.abs(scaledByPowerOfTwo(value, -guess)) >= 1);
}

function withInteger(
  emitter: Emitter,
  float: Scalar,
  integer: Scalar,
  flags: number,
  compute: Compute,
): Scalar {
  const wide = [
    floatFunction(emitter, [float], 0, (x) => x, floatType(64)),
    toFloat(emitter, integer, floatType(64), true),
  ];
  return floatFunction(emitter, wide, flags, compute, float);
}

function raised({ emitter, flags }: Site, x: Scalar, y: Scalar): Scalar {
  const result = floatFunction(emitter, [x, loosened(emitter, y)], flags | Flag.afn, power);
  // HLSL's pow is defined where the base's logarithm times the exponent is.
  const isOpen = (a: number, b: number): boolean => Number.isNaN(Math.log2(a) * b);
  return emitter.semantics.isDxil ? unspecifiedIf(emitter, result, [x, y], isOpen) : result;
}

function roundedToInteger(round: (x: number) => number): Builtin {
  return lanewise(({ emitter, types }, value) =>
    toInteger(emitter, floatFunction(emitter, [value], 0, round), types[0], true)
  );
}

function saturatingCast(isSigned: boolean): Builtin {
  return lanewise(({ emitter, types }, value) => toInteger(emitter, value, types[0], isSigned));
}

const abs = lanewise(({ emitter, flags }, value) => withSign(emitter, [value], flags, () => 0));
const min = exact(minNumber, Flag.nsz);
const max = exact(maxNumber, Flag.nsz);
const saturate = exact((x) => x > 0 ? Math.min(x, 1) : 0, Flag.nsz);
const sqrt = lanewise(({ emitter, flags }, x) => floatFunction(emitter, [x], flags, Math.sqrt));
const rsqrt = approximate((x) => 1 / Math.sqrt(x));
const fraction = lanewise(({ emitter, flags }, value) => {
  const belowOne = 1 - FLOAT_RANGES[value.bits].epsilon / 2;
  return floatFunction(emitter, [value], flags, (x) => Math.min(x - Math.floor(x), belowOne));
});
const multiplyAdd = lanewise(({ emitter: e, flags }, a, b, c) =>
  arithmetic(e, "fadd", arithmetic(e, "fmul", a, b, flags | Flag.contract), c, flags)
);
const fma = lanewise(({ emitter, flags }, ...operands) =>
  floatFunction(emitter, operands, flags, (a, b, c) => fusedMultiplyAdd(a, b, c, operands[0].bits))
);
const makeDouble = lanewise(({ emitter }, ...words) => repack(emitter, words, [floatType(64)]));
const splitDouble = lanewise(({ emitter }, value) => repack(emitter, [value], [WORD, WORD]));
const floatToHalf = lanewise(({ emitter }, value) => halfBits(emitter, value));
const halfToFloat = lanewise(({ emitter }, bits) =>
  floatFunction(emitter, [retyped(resize(emitter, bits, 16), floatType(16))], 0, (x) => x, FLOAT)
);
const bitcast = scalars(({ types }, value) => retyped(value, types[0]));

/** Under LLVM's name and under DXIL's. */
const UNDER_BOTH_NAMES: readonly [string, string, Builtin][] = [
  ["fabs", "FAbs", abs],
  ["sin", "Sin", approximate(Math.sin)],
  ["cos", "Cos", approximate(Math.cos)],
  ["tan", "Tan", approximate(Math.tan)],
  ["asin", "Asin", approximate(Math.asin)],
  ["acos", "Acos", approximate(Math.acos)],
  ["atan", "Atan", approximate(Math.atan)],
  ["sinh", "Hsin", approximate(Math.sinh)],
  ["cosh", "Hcos", approximate(Math.cosh)],
  ["tanh", "Htan", approximate(Math.tanh)],
  ["exp2", "Exp", approximate((x) => 2 ** x)],
  ["log2", "Log", approximate(Math.log2)],
  ["sqrt", "Sqrt", sqrt],
  ["roundeven", "Round_ne", exact(roundToEven)],
  ["floor", "Round_ni", exact(Math.floor)],
  ["ceil", "Round_pi", exact(Math.ceil)],
  ["trunc", "Round_z", exact(Math.trunc)],
  ["maxnum", "FMax", max],
  ["minnum", "FMin", min],
  ["fmuladd", "FMad", multiplyAdd],
  ["fma", "Fma", fma],
  ["dx.saturate", "Saturate", saturate],
  ["dx.frac", "Frc", fraction],
  ["dx.rsqrt", "Rsqrt", rsqrt],
  ["dx.isnan", "IsNaN", classTest(FloatClass.nan)],
  ["dx.isinf", "IsInf", classTest(FloatClass.infinite)],
  ["dx.asdouble", "MakeDouble", makeDouble],
  ["dx.splitdouble", "SplitDouble", splitDouble],
  ["dx.legacyf32tof16", "LegacyF32ToF16", floatToHalf],
  ["dx.legacyf16tof32", "LegacyF16ToF32", halfToFloat],
];

export const FLOAT_BUILTINS: Builtins = {
  ...Object.fromEntries(
    UNDER_BOTH_NAMES.flatMap(([llvm, dxil, row]) => [[`llvm.${llvm}`, row], [dxil, row]]),
  ),
  "llvm.exp": approximate(Math.exp),
  "llvm.exp10": approximate((x) => 10 ** x),
  "llvm.log": approximate(Math.log),
  "llvm.log10": approximate(Math.log10),
  "llvm.atan2": lanewise(({ emitter, flags }, y, x) => {
    const angle = floatFunction(emitter, [y, x], flags | Flag.afn, (a, b) => Math.atan2(a, b));
    // HLSL leaves open what has no slope, and does not tell the two zeros apart.
    const isOpen = (a: number, b: number): boolean =>
      Number.isNaN(a / b) || Object.is(a, -0) || Object.is(b, -0);
    return emitter.semantics.isDxil ? unspecifiedIf(emitter, angle, [y, x], isOpen) : angle;
  }),
  "llvm.pow": lanewise(raised),
  "llvm.powi": lanewise((site, x, y) =>
    site.emitter.semantics.isDxil
      ? raised(site, x, toFloat(site.emitter, y, x, true))
      : withInteger(site.emitter, x, y, site.flags | Flag.afn, power)
  ),
  "llvm.ldexp": lanewise(({ emitter, flags }, x, y) =>
    withInteger(emitter, x, y, flags, scaledByPowerOfTwo)
  ),
  "llvm.frexp": lanewise(({ emitter: e, types }, x) => [
    floatFunction(e, [x], 0, (value) => scaledByPowerOfTwo(value, -exponentOf(value))),
    toInteger(e, floatFunction(e, [x], 0, exponentOf), types.at(-1)!, true),
  ]),
  "llvm.modf": (site) => [
    ...exact((x) => Math.abs(x) === Infinity ? 1 / x : x % 1)(site),
    ...exact(Math.trunc)(site),
  ],
  "llvm.sincos": (site) => [...approximate(Math.sin)(site), ...approximate(Math.cos)(site)],
  "llvm.round": exact(roundAway),
  "llvm.rint": exact(roundToEven),
  "llvm.nearbyint": exact(roundToEven),
  "llvm.lround": roundedToInteger(roundAway),
  "llvm.llround": roundedToInteger(roundAway),
  "llvm.lrint": roundedToInteger(roundToEven),
  "llvm.llrint": roundedToInteger(roundToEven),
  "llvm.fptosi.sat": saturatingCast(true),
  "llvm.fptoui.sat": saturatingCast(false),
  "llvm.maximum": exact((a, b) => Math.max(a, b)),
  "llvm.minimum": exact((a, b) => Math.min(a, b)),
  "llvm.maximumnum": exact(maxNumber),
  "llvm.minimumnum": exact(minNumber),
  "llvm.canonicalize": exact((x) => x),
  "llvm.copysign": lanewise(({ emitter, flags }, a, b) =>
    withSign(emitter, [a, b], flags, (_, sign) => sign)
  ),
  "llvm.is.fpclass": lanewise((site, value) => isOfClass(site.emitter, value, immediate(site, 1))),

  "llvm.dx.degrees": approximate((x) => x * (180 / Math.PI)),
  "llvm.dx.radians": approximate((x) => x * (Math.PI / 180)),
  "llvm.dx.nclamp": exact((x, least, most) => minNumber(maxNumber(x, least), most), Flag.nsz),
  "llvm.dx.step": exact((edge, x) => x < edge ? 0 : 1),
  "llvm.dx.lerp": lanewise(({ emitter: e, flags }, x, y, share) => {
    const loose = flags | Flag.contract;
    const part = arithmetic(e, "fmul", share, arithmetic(e, "fsub", y, x, loose), loose);
    return arithmetic(e, "fadd", x, part, loose);
  }),
  "llvm.dx.sign": lanewise(({ emitter: e }, x) => {
    const [above, below] = x.kind === "float"
      ? [compareFloats(e, "ogt", x, 0), compareFloats(e, "olt", x, 0)]
      : [compare(e, "sgt", x, 0), compare(e, "slt", x, 0)];
    return binary(e, "sub", resize(e, above, 32), resize(e, below, 32));
  }),

  IsFinite: classTest(FloatClass.finite),
  IsNormal: classTest(FloatClass.normal),
  BitcastI16toF16: bitcast,
  BitcastF16toI16: bitcast,
  BitcastI32toF32: bitcast,
  BitcastF32toI32: bitcast,
  BitcastI64toF64: bitcast,
  BitcastF64toI64: bitcast,
  LegacyDoubleToFloat: scalars(({ emitter }, x) => floatFunction(emitter, [x], 0, (y) => y, FLOAT)),
  LegacyDoubleToSInt32: saturatingCast(true),
  LegacyDoubleToUInt32: saturatingCast(false),
};
