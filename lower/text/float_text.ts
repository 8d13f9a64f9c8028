// Reads float constants, in the spellings of every release.

import {
  type BinaryFormat,
  decodeFloat,
  encodeFloat,
  type ExactFloat,
  fractionBits,
  PAYLOAD_BITS,
  scaled,
} from "../ir/arithmetic/float_formats.ts";
import { floatFromBits, floatToBits, isNarrow } from "../ir/arithmetic/floats.ts";
import type { FloatFormat } from "../ir/arithmetic/floats.ts";
import type { FloatType } from "../ir/types.ts";

/** The letter after `0x` that gives a format's own bits. */
export const LETTERS: Readonly<Record<FloatFormat, string>> = {
  half: "H",
  bfloat: "R",
  float: "",
  double: "",
  x86_fp80: "K",
  fp128: "L",
  ppc_fp128: "M",
};

/** No format tells apart powers beyond this, of two or of ten, given this many digits. */
const HUGE = 40000;

/** LLVM's complaint about a float that does not suit its type. */
export const UNSUITABLE_FLOAT = "floating point constant invalid for type";

/**
 * The bits that a `<float>` token stands for, or else LLVM's complaint.
 * @param rounds Whether it is read as newer releases do, which round and have more spellings.
 */
export function readFloat(text: string, type: FloatType, rounds: boolean): bigint | string {
  const { format } = type;
  if (text[1] === "x" && !text.includes(".")) {
    return readOldHex(text.slice(2), type) ?? UNSUITABLE_FLOAT;
  }
  const number = text.includes("x") ? NaN : Number(text);
  const isOutOfRange = number === 0 ? /^[^e]*[1-9]/i.test(text) : Math.abs(number) === Infinity;
  if (isNarrow(format) && !Number.isNaN(number) && !(rounds && isOutOfRange)) {
    const bits = floatToBits(format, number);
    if (floatFromBits(format, bits) === number) return bits;
  }
  if (!rounds) return UNSUITABLE_FLOAT;
  if (text[0] !== "f") return readRounded(text, type);
  const hasEveryDigit = 4 * (text.length - "f0x".length) === type.bits;
  return hasEveryDigit ? BigInt(text.slice(1)) : "float hex literal has incorrect number of bits";
}

function readRounded(text: string, { format }: FloatType): bigint | string {
  const binary = format === "ppc_fp128" ? "double" : format;
  const value = readExact(text, binary);
  if (!value) return UNSUITABLE_FLOAT;
  const { bits, isExact } = encodeFloat(binary, value);
  if (isExact) return bits;
  const rounded = decodeFloat(binary, bits);
  if (rounded.kind !== "finite") return "floating-point constant overflowed type";
  if (rounded.numerator === 0n) return "floating-point constant underflowed type";
  return binary === format ? bits : UNSUITABLE_FLOAT;
}

function readOldHex(text: string, { format, bits: width }: FloatType): bigint | undefined {
  if (text[0] === LETTERS[format]) {
    const digits = text.slice(1);
    if (width <= 16) return BigInt.asUintN(width, BigInt(`0x${digits}`));
    const split = width === 80 ? 4 : digits.length >= 16 ? 16 : 0;
    const [first, second] = [digits.slice(0, split), digits.slice(split)];
    if (second.length > 16) return undefined;
    const [high, low] = width === 80 ? [first, second] : [second, first];
    return BigInt(`0x0${high}`) << 64n | BigInt(`0x0${low}`);
  }
  if (!isNarrow(format) || /^[HRKLM]/.test(text)) return undefined;
  const double = BigInt(`0x${text}`);
  if (double >> 64n) return undefined;
  if (format === "double") return double;
  const number = floatFromBits("double", double);
  if (!Number.isNaN(number)) {
    const bits = floatToBits(format, number);
    return floatFromBits(format, bits) === number ? bits : undefined;
  }
  const { bits, isExact } = encodeFloat(format, decodeFloat("double", double));
  return isExact ? bits : undefined;
}

function readExact(text: string, format: BinaryFormat): ExactFloat | undefined {
  const negative = text[0] === "-";
  if (text.endsWith("inf")) return { kind: "infinity", negative };
  if (text.includes("nan")) {
    const quiet = 1n << fractionBits(format) - 1n;
    const written = BigInt(/0x\w+/.exec(text)?.[0] ?? 0);
    const fraction = text[1] === "s" ? written : written | quiet;
    if (written >= quiet || fraction === 0n) return undefined;
    return { kind: "nan", negative, payload: fraction << PAYLOAD_BITS - fractionBits(format) };
  }
  const isHex = text.includes("x");
  const [digits, exponent = "0"] = text.replace(/^[-+]?(0x)?/, "").split(isHex ? /p/i : /e/i);
  const [whole, fraction] = digits.split(".");
  if (digits.length > HUGE / 8) return undefined;
  const written = Math.max(-HUGE, Math.min(HUGE, Number(exponent)));
  const power = BigInt(written - fraction.length * (isHex ? 4 : 1));
  return scaled(negative, BigInt((isHex ? "0x" : "") + whole + fraction), isHex ? 2n : 10n, power);
}
