// Tests for NaN, infinity and the like, done on a float's bits wherever no op can do them.

import { FloatClass, OP_OF_FLOAT_CLASSES } from "../../../dxil/ops/float_classes.ts";
import type { Builder } from "../../../edit/builder.ts";
import { constantInt, integerOf } from "../../../ir/constants.ts";
import { isAtLeast } from "../../../ir/target/triple.ts";
import { scalarOf, shapedLike, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import type { Expansion, Expansions } from "./expansion.ts";

export const FLOAT_CLASSES: Expansions = {
  "llvm.is.fpclass": (build, { args: [x, mask] }, context) => {
    const classes = integerOf(mask);
    if (classes === undefined) return undefined;
    const hasOp = OP_OF_FLOAT_CLASSES.has(classes) && scalarOf(x.type) !== build.context.double;
    return hasOp && !avoidsOp(x.type, context) ? undefined : testBits(build, x, classes);
  },
  "llvm.dx.isinf": forHalves(FloatClass.infinite),
  "llvm.dx.isnan": forHalves(FloatClass.nan),
};

const FRACTION_BITS: Readonly<Record<string, bigint>> = { half: 10n, float: 23n, double: 52n };

/** The masks of a format's three parts. */
interface Parts {
  readonly sign: bigint;
  readonly exponent: bigint;
  readonly fraction: bigint;
}

function avoidsOp(type: Type, { release, target }: PassContext): boolean {
  return release.testsHalfClassesByBits && scalarOf(type) === type.context.half &&
    !isAtLeast(target.shaderModel, 6, 9);
}

function forHalves(classes: number): Expansion {
  return (build, { args: [x] }, context) =>
    avoidsOp(x.type, context) ? testBits(build, x, classes) : undefined;
}

function testBits(build: Builder, x: Value, classes: number): Value | undefined {
  const scalar = scalarOf(x.type);
  if (scalar.kind !== "float" || !(scalar.format in FRACTION_BITS)) return undefined;
  const sign = 1n << BigInt(scalar.bits - 1);
  const fraction = (1n << FRACTION_BITS[scalar.format]) - 1n;
  const exponent = sign - 1n - fraction;
  const bits = build.cast("bitcast", x, shapedLike(x.type, build.context.integer(scalar.bits)));
  const only = (mask: bigint): Value => build.binary("and", bits, constantInt(bits.type, mask));
  const test = (value: Value, predicate: "eq" | "ne", to: bigint, name?: string): Value =>
    build.compare(predicate, value, constantInt(bits.type, to), name);

  switch (classes) {
    case FloatClass.negativeZero:
      return test(bits, "eq", sign, "is.fpclass.negzero");
    case FloatClass.infinite:
      return build.binary("or", test(bits, "eq", exponent), test(bits, "eq", sign | exponent));
    case FloatClass.nan:
      return build.binary(
        "and",
        test(only(exponent), "eq", exponent),
        test(only(fraction), "ne", 0n),
      );
    case FloatClass.finite:
      return test(only(exponent), "ne", exponent);
    case FloatClass.normal: {
      const scale = only(exponent);
      return build.binary("and", test(scale, "ne", 0n), test(scale, "ne", exponent));
    }
    default:
      return isInAny(build, bits, rangesOf(classes, { sign, exponent, fraction }));
  }
}

/** Read as an unsigned integer, each class of each sign is one range, from its first to its last. */
function rangesOf(classes: number, { sign, exponent, fraction }: Parts): bigint[][] {
  const quiet = exponent + (fraction + 1n) / 2n;
  const magnitudes = [
    [0n, 0n],
    [1n, fraction],
    [fraction + 1n, exponent - 1n],
    [exponent, exponent],
  ];
  const nans = [[exponent + 1n, quiet - 1n], [quiet, sign - 1n]];
  const negative = (range: bigint[]): bigint[] => range.map((end) => end | sign);
  const byBit = [
    ...nans.map((range) => [range, negative(range)]),
    ...magnitudes.toReversed().map((range) => [negative(range)]),
    ...magnitudes.map((range) => [range]),
  ];
  return byBit.filter((_, bit) => classes & 1 << bit).flat();
}

function isInAny(build: Builder, bits: Value, ranges: readonly bigint[][]): Value {
  const tests = ranges.map(([first, last]) => {
    const distance = build.binary("sub", bits, constantInt(bits.type, first));
    return build.compare("ule", distance, constantInt(bits.type, last - first));
  });
  if (tests.length === 0) return constantInt(shapedLike(bits.type, build.context.i1), 0);
  return tests.reduce((either, test) => build.binary("or", either, test));
}
