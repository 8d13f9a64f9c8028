// Integer functions beyond the instructions.

import { Flag } from "../../ir/flags.ts";
import { binary, compare, extreme, select } from "../arithmetic/integers.ts";
import { integerType, type Scalar, type ScalarType, WORD } from "../machine/registers.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { type Builtin, type Builtins, immediate, lanewise, scalars } from "./builtin.ts";

/** A count of the bits of two words, in the given type. */
function counted(
  emitter: Emitter,
  value: Scalar,
  type: ScalarType,
  count: (low: number, high: number, bits: number) => number,
): Scalar {
  return emitter.compute(type, [value], ({ words }, d, a) => {
    words[2 * d] = count(words[2 * a], words[2 * a + 1], value.bits);
  });
}

function ones(low: number, high = 0): number {
  let count = 0;
  for (; low !== 0; count++) low &= low - 1;
  return high === 0 ? count : count + ones(high);
}

function leadingZeros(low: number, high: number, bits: number): number {
  return (high === 0 ? 32 + Math.clz32(low) : Math.clz32(high)) - (64 - bits);
}

function trailingZeros(low: number, high: number, bits: number): number {
  return Math.min(low === 0 ? 32 + ones(~high & high - 1) : ones(~low & low - 1), bits);
}

/** Reverses the order of the fields of a width. */
function reversed(emitter: Emitter, value: Scalar, width: number): Scalar {
  return emitter.compute(value, [value], ({ words }, d, a) => {
    words[2 * d] = words[2 * d + 1] = 0;
    for (let from = 0, to = value.bits - width; to >= 0; from += width, to -= width) {
      words[2 * d + (to >> 5)] |= (words[2 * a + (from >> 5)] >>> from & (1 << width) - 1) << to;
    }
  });
}

/** The place of the first one bit from either end, or -1. */
function firstBit(count: typeof leadingZeros, isSigned = false): Builtin {
  return lanewise(({ emitter }, value) => {
    const bits = isSigned
      ? binary(emitter, "xor", value, binary(emitter, "ashr", value, value.bits - 1))
      : value;
    return counted(
      emitter,
      bits,
      WORD,
      (low, high, width) => low | high ? count(low, high, width) : -1,
    );
  });
}

function zeroCount(count: typeof leadingZeros): Builtin {
  return lanewise((site, value) => {
    const { emitter } = site;
    const isZero = (thread: number): boolean => emitter.registers.longs[value.cell + thread] === 0n;
    const result = counted(emitter, value, value, count);
    return immediate(site, 1) ? emitter.poisonIf(result, isZero) : result;
  });
}

/** For rare functions: worked out on whole numbers, and then wrapped to the type. */
function whole(
  emitter: Emitter,
  type: ScalarType,
  operands: Scalar[],
  isSigned: boolean,
  compute: (a: bigint, b: bigint, c: bigint) => bigint,
): Scalar {
  const read = (bits: bigint): bigint => isSigned ? BigInt.asIntN(operands[0].bits, bits) : bits;
  return emitter.compute(type, operands, ({ longs }, d, a, b, c) => {
    longs[d] = BigInt.asUintN(type.bits, compute(read(longs[a]), read(longs[b]), read(longs[c])));
  });
}

function clamped(value: bigint, bits: number, isSigned: boolean): bigint {
  const end = 1n << BigInt(isSigned ? bits - 1 : bits);
  const least = isSigned ? -end : 0n;
  return value < least ? least : value < end ? value : end - 1n;
}

const WHOLE_OPERATIONS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
};

/** The intrinsics that come in a signed and an unsigned form. */
function overflowing(letter: "s" | "u"): [string, Builtin][] {
  const isSigned = letter === "s";
  const fixed = (saturates: boolean): Builtin =>
    lanewise((site, a, b) =>
      whole(site.emitter, a, [a, b], isSigned, (x, y) => {
        const product = x * y >> BigInt(immediate(site, 2));
        return saturates ? clamped(product, a.bits, isSigned) : product;
      })
    );
  const rows = Object.entries(WHOLE_OPERATIONS).flatMap(([name, operate]): [string, Builtin][] => [
    [
      `${name}.with.overflow`,
      lanewise(({ emitter }, a, b) => [
        whole(emitter, a, [a, b], isSigned, operate),
        whole(
          emitter,
          integerType(1),
          [a, b],
          isSigned,
          (x, y) => BigInt(clamped(operate(x, y), a.bits, isSigned) !== operate(x, y)),
        ),
      ]),
    ],
    [
      name === "mul" ? "mul.fix.sat" : `${name}.sat`,
      name === "mul"
        ? fixed(true)
        : lanewise(({ emitter }, a, b) =>
          whole(emitter, a, [a, b], isSigned, (x, y) => clamped(operate(x, y), a.bits, isSigned))
        ),
    ],
  ]);
  const shiftLeft = lanewise(({ emitter }, a, b) =>
    whole(
      emitter,
      a,
      [a, b],
      isSigned,
      (x, y) => clamped(x << y % BigInt(a.bits), a.bits, isSigned),
    )
  );
  rows.push(["mul.fix", fixed(false)], ["shl.sat", shiftLeft], [
    "cmp",
    lanewise(({ emitter, types }, a, b) =>
      whole(emitter, types[0], [a, b], isSigned, (x, y) => x < y ? -1n : BigInt(x > y))
    ),
  ]);
  return rows.map(([name, row]) => [`llvm.${letter}${name}`, row]);
}

function funnelShift(isLeft: boolean): Builtin {
  return lanewise(({ emitter }, ...operands) => {
    const bits = BigInt(operands[0].bits);
    return whole(
      emitter,
      operands[0],
      operands,
      false,
      (high, low, count) => (high << bits | low) >> (isLeft ? bits - count % bits : count % bits),
    );
  });
}

function pick(by: "sgt" | "slt" | "ugt" | "ult"): Builtin {
  return lanewise(({ emitter }, a, b) => extreme(emitter, by, a, b));
}

function clamp(letter: "s" | "u"): Builtin {
  return lanewise(({ emitter: e }, value, least, most) =>
    extreme(e, `${letter}lt`, extreme(e, `${letter}gt`, value, least), most)
  );
}

/** The high half of the product, and then the low half. */
function wideProduct(isSigned: boolean): Builtin {
  return lanewise(({ emitter }, a, b) => [
    whole(emitter, a, [a, b], isSigned, (x, y) => x * y >> BigInt(a.bits)),
    binary(emitter, "mul", a, b),
  ]);
}

const multiplyAdd = lanewise(({ emitter: e }, a, b, c) =>
  binary(e, "add", binary(e, "mul", a, b), c)
);
const bitReverse = lanewise(({ emitter }, value) => reversed(emitter, value, 1));

export const INTEGER_BUILTINS: Builtins = {
  ...Object.fromEntries([...overflowing("s"), ...overflowing("u")]),
  "llvm.abs": lanewise((site, value) => {
    const { emitter: e } = site;
    const negated = binary(e, "sub", e.number(value, 0), value, immediate(site, 1) ? Flag.nsw : 0);
    return select(e, compare(e, "slt", value, 0), negated, value);
  }),
  "llvm.smax": pick("sgt"),
  "llvm.smin": pick("slt"),
  "llvm.umax": pick("ugt"),
  "llvm.umin": pick("ult"),
  "llvm.bitreverse": bitReverse,
  "llvm.bswap": lanewise(({ emitter }, value) => reversed(emitter, value, 8)),
  "llvm.ctpop": lanewise(({ emitter }, value) =>
    counted(emitter, value, value, (low, high) => ones(low, high))
  ),
  "llvm.ctlz": zeroCount(leadingZeros),
  "llvm.cttz": zeroCount(trailingZeros),
  "llvm.fshl": funnelShift(true),
  "llvm.fshr": funnelShift(false),

  "llvm.dx.firstbitlow": firstBit(trailingZeros),
  "llvm.dx.firstbituhigh": firstBit(leadingZeros),
  "llvm.dx.firstbitshigh": firstBit(leadingZeros, true),
  "llvm.dx.imad": multiplyAdd,
  "llvm.dx.umad": multiplyAdd,
  "llvm.dx.imul": wideProduct(true),
  "llvm.dx.umul": wideProduct(false),
  "llvm.dx.sclamp": clamp("s"),
  "llvm.dx.uclamp": clamp("u"),

  Bfrev: bitReverse,
  Countbits: lanewise(({ emitter }, value) =>
    counted(emitter, value, WORD, (low, high) => ones(low, high))
  ),
  FirstbitLo: firstBit(trailingZeros),
  FirstbitHi: firstBit(leadingZeros),
  FirstbitSHi: firstBit(leadingZeros, true),
  IMax: pick("sgt"),
  IMin: pick("slt"),
  UMax: pick("ugt"),
  UMin: pick("ult"),
  IMul: wideProduct(true),
  UMul: wideProduct(false),
  UAddc: scalars(({ emitter }, a, b) => {
    const sum = binary(emitter, "add", a, b);
    return [sum, compare(emitter, "ult", sum, a)];
  }),
  USubb: scalars(({ emitter: e }, a, b) => [binary(e, "sub", a, b), compare(e, "ult", a, b)]),
  IMad: multiplyAdd,
  UMad: multiplyAdd,
};
