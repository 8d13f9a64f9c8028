// Multiplication that tells of overflow. No type wider than 32 bits is brought in, since that
// would ask the device for a feature that the shader did not.

import { shifted } from "../../../edit/bits.ts";
import type { Builder } from "../../../edit/builder.ts";
import { constantInt, poison, zero } from "../../../ir/constants.ts";
import { scalarBits, shapedLike } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { Expansion, Expansions } from "./expansion.ts";

export const OVERFLOW: Expansions = {
  "llvm.smul.with.overflow": multiply(true),
  "llvm.umul.with.overflow": multiply(false),
};

/** The low half of a product, and whether that is not all of it. */
type Product = readonly [low: Value, overflows: Value];

function multiply(isSigned: boolean): Expansion {
  return (build, { type, args: [a, b] }) => {
    const bits = scalarBits(a.type);
    if (bits > 16 && bits % 2 !== 0) return undefined;
    const method = bits <= 16 ? atDoubleWidth : bits === 32 ? byOp : byHalves;
    const [low, overflows] = method(build, a, b, isSigned);
    return build.insertValue(build.insertValue(poison(type), low, [0]), overflows, [1]);
  };
}

function atDoubleWidth(build: Builder, a: Value, b: Value, isSigned: boolean): Product {
  const bits = scalarBits(a.type);
  const type = shapedLike(a.type, build.context.integer(2 * bits));
  const widen = (value: Value): Value => build.cast(isSigned ? "sext" : "zext", value, type);
  const low = build.binary("mul", a, b);
  const whole = build.binary("mul", widen(a), widen(b));
  if (isSigned) return [low, build.compare("ne", whole, widen(low))];
  return [low, build.compare("ne", shifted(build, "lshr", whole, bits), zero(type))];
}

function byOp(build: Builder, a: Value, b: Value, isSigned: boolean): Product {
  const type = build.context.struct([a.type, a.type]);
  const halves = build.intrinsic(isSigned ? "llvm.dx.imul" : "llvm.dx.umul", type, [a, b]);
  const [high, low] = [0, 1].map((field) => build.extractValue(halves, [field]));
  return judge(build, high, low, isSigned);
}

function byHalves(build: Builder, a: Value, b: Value, isSigned: boolean): Product {
  const low = build.binary("mul", a, b);
  let high = unsignedHigh(build, a, b);
  if (isSigned) {
    // Read without its sign, a negative factor adds the other one to the high half.
    const [signOfA, signOfB] = [signOf(build, a), signOf(build, b)];
    high = build.binary("sub", high, build.binary("and", signOfA, b));
    high = build.binary("sub", high, build.binary("and", signOfB, a));
  }
  return judge(build, high, low, isSigned);
}

/** Long multiplication of two numbers of two digits each. */
function unsignedHigh(build: Builder, a: Value, b: Value): Value {
  const digitBits = scalarBits(a.type) / 2;
  const mask = constantInt(a.type, (1n << BigInt(digitBits)) - 1n);
  const lower = (value: Value): Value => build.binary("and", value, mask);
  const upper = (value: Value): Value => shifted(build, "lshr", value, digitBits);
  const times = (x: Value, y: Value): Value => build.binary("mul", x, y);
  const plus = (x: Value, y: Value): Value => build.binary("add", x, y);
  const [a0, a1, b0, b1] = [lower(a), upper(a), lower(b), upper(b)];
  const least = times(a0, b0);
  const cross = plus(times(a1, b0), upper(least));
  const [digit, carry] = [lower(cross), upper(cross)];
  const middle = plus(times(a0, b1), digit);
  return plus(plus(times(a1, b1), carry), upper(middle));
}

function judge(build: Builder, high: Value, low: Value, isSigned: boolean): Product {
  return [low, build.compare("ne", high, isSigned ? signOf(build, low) : zero(low.type))];
}

/** All ones for a negative number, and else zero. */
function signOf(build: Builder, value: Value): Value {
  return shifted(build, "ashr", value, scalarBits(value.type) - 1);
}
