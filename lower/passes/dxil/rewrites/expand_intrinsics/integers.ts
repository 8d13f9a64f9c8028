// What an optimizer makes of plain integer code. Each serves scalars and vectors of any width.

import type { Builder } from "../../../../edit/builder.ts";
import { isPowerOfTwo } from "../../../../ir/arithmetic/integers.ts";
import { constantInt, poison, zero } from "../../../../ir/constants.ts";
import type { Call } from "../../../../ir/instructions.ts";
import { scalarBits, shapedLike, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import type { Expansion, Expansions } from "../../intrinsic_expansion/expansion.ts";
import { shifted } from "../../../../edit/bits.ts";

/** A wrapped result, and whether the true one is another. */
type Checked = (build: Builder, a: Value, b: Value) => readonly [result: Value, overflows: Value];

export const INTEGERS: Expansions = {
  "llvm.bswap": swapBytes,
  "llvm.ctlz": (build, { type, args: [x] }) =>
    trailingZeros(build, build.intrinsic("llvm.bitreverse", type, [x])),
  "llvm.cttz": (build, { args: [x] }) => trailingZeros(build, x),
  "llvm.fshl": funnelShift("shl"),
  "llvm.fshr": funnelShift("lshr"),
  "llvm.sadd.sat": saturating(signedSum("add"), signedLimit),
  "llvm.sadd.with.overflow": withOverflow(signedSum("add")),
  "llvm.scmp": threeWay("sgt", "slt"),
  "llvm.sshl.sat": saturating(shiftLeft("ashr"), signedLimit),
  "llvm.ssub.sat": saturating(signedSum("sub"), signedLimit),
  "llvm.ssub.with.overflow": withOverflow(signedSum("sub")),
  "llvm.uadd.sat": saturating(unsignedSum, unsignedLimit),
  "llvm.uadd.with.overflow": withOverflow(unsignedSum),
  "llvm.ucmp": threeWay("ugt", "ult"),
  "llvm.ushl.sat": saturating(shiftLeft("lshr"), unsignedLimit),
  "llvm.usub.with.overflow": withOverflow((build, a, b) => [
    build.binary("sub", a, b),
    build.compare("ult", a, b),
  ]),
};

/** Those that have an op, for the widths that the op lacks. */
export const AT_OTHER_WIDTHS: Expansions = {
  "llvm.abs": (build, { type, args: [x] }) =>
    build.select(build.compare("slt", x, zero(type)), build.binary("sub", zero(type), x), x),
  "llvm.bitreverse": (build, { type, args: [x] }) =>
    wordsOf(build, x).map((word, index) => {
      const reversed = build.intrinsic("llvm.bitreverse", word.type, [word]);
      const position = scalarBits(type) - 32 * (index + 1);
      const kept = build.resize(
        shifted(build, "lshr", reversed, Math.max(0, -position)),
        type,
        "zext",
      );
      return shifted(build, "shl", kept, Math.max(0, position));
    }).reduce((high, low) => build.binary("or", high, low)),
  "llvm.ctpop": (build, { type, args: [x] }) => {
    const counts = wordsOf(build, x).map<Value>((word) =>
      build.intrinsic("llvm.ctpop", word.type, [word])
    );
    return build.resize(
      counts.reduce((sum, count) => build.binary("add", sum, count)),
      type,
      "zext",
    );
  },
  "llvm.smax": extreme("sgt"),
  "llvm.smin": extreme("slt"),
  "llvm.smul.with.overflow": withOverflow(product("sext")),
  "llvm.umax": extreme("ugt"),
  "llvm.umin": extreme("ult"),
  "llvm.umul.with.overflow": withOverflow(product("zext")),
};

function resized(type: Type, width: number): Type {
  return shapedLike(type, type.context.integer(width));
}

function wordsOf(build: Builder, x: Value): Value[] {
  const word = (_: unknown, index: number): Value =>
    build.resize(shifted(build, "lshr", x, 32 * index), resized(x.type, 32), "zext");
  return Array.from({ length: Math.ceil(scalarBits(x.type) / 32) }, word);
}

function withOverflow(operate: Checked): Expansion {
  return (build, { type, args: [a, b] }) => {
    const [result, overflows] = operate(build, a, b);
    return build.insertValue(build.insertValue(poison(type), result, [0]), overflows, [1]);
  };
}

/** @param limitOf What the result becomes, given the first operand. */
function saturating(operate: Checked, limitOf: (build: Builder, a: Value) => Value): Expansion {
  return (build, { args: [a, b] }) => {
    const [result, overflows] = operate(build, a, b);
    return build.select(overflows, limitOf(build, a), result);
  };
}

/** An overflow always leads away from zero, on the first operand's side. */
function signedLimit(build: Builder, a: Value): Value {
  const width = scalarBits(a.type);
  const greatest = constantInt(a.type, (1n << BigInt(width - 1)) - 1n);
  return build.binary("xor", shifted(build, "ashr", a, width - 1), greatest);
}

function unsignedLimit(_: Builder, a: Value): Value {
  return constantInt(a.type, -1);
}

function unsignedSum(build: Builder, a: Value, b: Value): ReturnType<Checked> {
  const sum = build.binary("add", a, b);
  return [sum, build.compare("ult", sum, a)];
}

/** The result must move away from `a` in the direction that the sign of `b` says. */
function signedSum(opcode: "add" | "sub"): Checked {
  return (build, a, b) => {
    const result = build.binary(opcode, a, b);
    const falls = build.compare(opcode === "add" ? "slt" : "sgt", b, zero(b.type));
    return [result, build.binary("xor", build.compare("slt", result, a), falls)];
  };
}

function shiftLeft(back: "ashr" | "lshr"): Checked {
  return (build, a, b) => {
    const result = build.binary("shl", a, b);
    return [result, build.compare("ne", build.binary(back, result, b), a)];
  };
}

function product(extension: "sext" | "zext"): Checked {
  return (build, a, b) => {
    const widen = (x: Value): Value =>
      build.cast(extension, x, resized(a.type, 2 * scalarBits(a.type)));
    const whole = build.binary("mul", widen(a), widen(b));
    const result = build.cast("trunc", whole, a.type);
    return [result, build.compare("ne", whole, widen(result))];
  };
}

function threeWay(greater: "sgt" | "ugt", less: "slt" | "ult"): Expansion {
  return (build, { type, args: [a, b] }) => {
    const [plus, minus] = [greater, less]
      .map((predicate) => build.cast("zext", build.compare(predicate, a, b), type));
    return build.binary("sub", plus, minus);
  };
}

function extreme(predicate: "sgt" | "slt" | "ugt" | "ult"): Expansion {
  return (build, { args: [a, b] }) => build.select(build.compare(predicate, a, b), a, b);
}

function swapBytes(build: Builder, { type, args: [x] }: Call): Value {
  const last = scalarBits(type) - 8;
  const moved = (_: unknown, index: number): Value => {
    const byte = build.binary("and", shifted(build, "lshr", x, 8 * index), constantInt(type, 0xFF));
    return shifted(build, "shl", byte, last - 8 * index);
  };
  return Array.from({ length: last / 8 + 1 }, moved)
    .reduce((high, low) => build.binary("or", high, low));
}

/** Counts the bits below the lowest one that is set. */
function trailingZeros(build: Builder, x: Value): Value {
  const ones = constantInt(x.type, -1);
  const below = build.binary("and", build.binary("add", x, ones), build.binary("xor", x, ones));
  return build.intrinsic("llvm.ctpop", x.type, [below]);
}

/** For a width that is no power of two. */
function funnelShift(opcode: "shl" | "lshr"): Expansion {
  return (build, { type, args: [high, low, amount] }) => {
    const width = scalarBits(type);
    if (width > 1 && isPowerOfTwo(width)) return undefined;
    const widen = (x: Value): Value => build.cast("zext", x, resized(type, 2 * width));
    const both = build.binary("or", shifted(build, "shl", widen(high), width), widen(low));
    const count = widen(build.binary("urem", amount, constantInt(type, width)));
    const moved = build.binary(opcode, both, count);
    return build.cast("trunc", shifted(build, "lshr", moved, opcode === "shl" ? width : 0), type);
  };
}
