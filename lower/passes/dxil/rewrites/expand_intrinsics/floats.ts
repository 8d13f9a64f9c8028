// The functions on floats that have no op, from those that have one.

import { shifted } from "../../../../edit/bits.ts";
import type { Builder } from "../../../../edit/builder.ts";
import { constantFloat, constantInt, poison, zero } from "../../../../ir/constants.ts";
import type { Call } from "../../../../ir/instructions.ts";
import { scalarBits, scalarOf, shapedLike, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import type { Expansion, Expansions } from "../../intrinsic_expansion/expansion.ts";

export const FLOATS: Expansions = {
  "llvm.canonicalize": (build, { type, args: [x] }) =>
    build.binary("fmul", x, constantFloat(type, 1)),
  "llvm.copysign": (build, { args: [x, sign] }) => withSignOf(build, x, sign),
  "llvm.exp10": (build, { type, args: [x] }) =>
    apply(build, "exp2", build.binary("fmul", x, constantFloat(type, Math.log2(10)))),
  "llvm.fptosi.sat": saturatingConversion("fptosi"),
  "llvm.fptoui.sat": saturatingConversion("fptoui"),
  "llvm.ldexp": scaled,
  "llvm.maximum": extreme("maxnum", true),
  "llvm.maximumnum": extreme("maxnum", false),
  "llvm.minimum": extreme("minnum", true),
  "llvm.minimumnum": extreme("minnum", false),
  "llvm.nearbyint": (build, { args: [x] }) => apply(build, "roundeven", x),
  "llvm.rint": (build, { args: [x] }) => apply(build, "roundeven", x),
  "llvm.round": roundHalfAway,
  "llvm.sincos": (build, { type, args: [x] }) => {
    const withSine = build.insertValue(poison(type), apply(build, "sin", x), [0]);
    return build.insertValue(withSine, apply(build, "cos", x), [1]);
  },
};

function apply(build: Builder, name: string, ...args: Value[]): Value {
  return build.intrinsic(`llvm.${name}`, args[0].type, args);
}

function integerLike(type: Type): Type {
  return shapedLike(type, type.context.integer(scalarBits(type)));
}

function bitsOf(build: Builder, x: Value): Value {
  return build.cast("bitcast", x, integerLike(x.type));
}

function withSignOf(build: Builder, x: Value, sign: Value): Value {
  const signBit = 1n << BigInt(scalarBits(x.type) - 1);
  const keep = (from: Value, mask: bigint): Value =>
    build.binary("and", bitsOf(build, from), constantInt(integerLike(x.type), mask));
  return build.cast(
    "bitcast",
    build.binary("or", keep(x, signBit - 1n), keep(sign, signBit)),
    x.type,
  );
}

/** Unlike the ops, these put -0 below +0. */
function extreme(name: "maxnum" | "minnum", passesNanOn: boolean): Expansion {
  return (build, { type, args: [a, b] }) => {
    const merged = build.binary(
      name === "maxnum" ? "and" : "or",
      bitsOf(build, a),
      bitsOf(build, b),
    );
    const [isZero, isAlsoZero] = [a, b].map((x) => build.compare("oeq", x, zero(type)));
    const ordered = build.select(
      build.binary("and", isZero, isAlsoZero),
      build.cast("bitcast", merged, type),
      apply(build, name, a, b),
    );
    if (!passesNanOn) return ordered;
    return build.select(build.compare("uno", a, b), constantFloat(type, NaN), ordered);
  };
}

function roundHalfAway(build: Builder, { type, args: [x] }: Call): Value {
  const whole = apply(build, "trunc", x);
  const rest = apply(build, "fabs", build.binary("fsub", x, whole));
  const further = build.binary("fadd", whole, withSignOf(build, constantFloat(type, 1), x));
  return build.select(build.compare("oge", rest, constantFloat(type, 0.5)), further, whole);
}

const EXPONENT_BITS: Readonly<Record<string, number>> = { half: 5, float: 8, double: 11 };

/**
 * Three powers of two take any number to infinity or to zero. The one furthest from 1 comes last,
 * so that no earlier product is rounded.
 */
function scaled(build: Builder, { type, args: [x, exponent] }: Call): Value | undefined {
  const scalar = scalarOf(type);
  const exponentBits = scalar.kind === "float" && EXPONENT_BITS[scalar.format];
  if (!exponentBits || scalarBits(exponent.type) < 16) return undefined;
  const bias = 2 ** (exponentBits - 1) - 1;
  const number = (value: number): Value => constantInt(exponent.type, value);
  let rest = exponent;
  const factors = Array.from({ length: 3 }, () => {
    const step = apply(build, "smin", apply(build, "smax", rest, number(1 - bias)), number(bias));
    rest = build.binary("sub", rest, step);
    const field = build.resize(build.binary("add", step, number(bias)), integerLike(type), "zext");
    const bits = shifted(build, "shl", field, scalarBits(type) - 1 - exponentBits);
    return build.cast("bitcast", bits, type);
  });
  return factors.reduceRight((product, factor) => build.binary("fmul", product, factor), x);
}

function saturatingConversion(opcode: "fptosi" | "fptoui"): Expansion {
  return (build, { type, args: [given] }) => {
    // A half is too small for the bounds, which are powers of two and so exact in the others.
    const x = scalarBits(given.type) > 16
      ? given
      : build.cast("fpext", given, shapedLike(given.type, build.context.float));
    const end = 1n << BigInt(scalarBits(type) - Number(opcode === "fptosi"));
    const least = opcode === "fptosi" ? -end : 0n;
    const bound = (value: bigint): Value => constantFloat(x.type, Number(value));
    const exceptions = [
      [build.compare("olt", x, bound(least)), least],
      [build.compare("oge", x, bound(end)), end - 1n],
      [build.compare("uno", x, x), 0n],
    ] as const;
    return exceptions.reduce(
      (result, [applies, value]) => build.select(applies, constantInt(type, value), result),
      build.cast(opcode, x, type),
    );
  };
}
