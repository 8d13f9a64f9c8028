// Float constants in both directions. Every release's spellings are read, and 21.1's are written.

import {
  type BinaryFormat,
  bitLength,
  decodeFloat,
  encodeFloat,
  type ExactFloat,
  fractionBits,
  PAYLOAD_BITS,
  scaled,
} from "../ir/arithmetic/float_formats.ts";
import { floatFromBits, floatToBits, isNarrow } from "../ir/arithmetic/floats.ts";
import type { FloatFormat, FloatType } from "../ir/types.ts";

/** The letter after `0x` that gives a format's own bits. */
const LETTERS: Readonly<Record<FloatFormat, string>> = {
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

/**
 * The bits that a `<float>` token stands for. Undefined when it does not suit the type.
 * @param rounds Whether a decimal that the type cannot hold exactly is rounded, or unsuitable.
 */
export function readFloat(text: string, type: FloatType, rounds: boolean): bigint | undefined {
  const { format } = type;
  if (text[0] === "f") {
    const bits = BigInt(text.slice(1));
    return bits >> BigInt(type.bits) ? undefined : bits;
  }
  if (text[1] === "x" && !text.includes(".")) return readOldHex(text.slice(2), type);
  const number = text.includes("x") ? NaN : Number(text);
  if (isNarrow(format) && !Number.isNaN(number)) {
    const bits = floatToBits(format, number);
    if (floatFromBits(format, bits) === number) return bits;
  }
  if (!rounds && !Number.isNaN(number)) return undefined;
  const binary = format === "ppc_fp128" ? "double" : format;
  const value = readExact(text, binary);
  const encoded = value && encodeFloat(binary, value);
  return encoded?.isExact || binary === format ? encoded?.bits : undefined;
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

function hex(bits: bigint, digits: number): string {
  return bits.toString(16).toUpperCase().padStart(digits, "0");
}

/** A float constant as LLVM prints it. */
export function floatText({ format, bits: width }: FloatType, bits: bigint): string {
  if (width === 128) {
    return `0x${LETTERS[format]}${hex(BigInt.asUintN(64, bits), 16)}${hex(bits >> 64n, 16)}`;
  }
  if (format !== "float" && format !== "double") {
    return `0x${LETTERS[format]}${hex(bits, width / 4)}`;
  }
  const number = floatFromBits(format, bits);
  const double = Number.isNaN(number)
    ? encodeFloat("double", decodeFloat(format, bits)).bits
    : floatToBits("double", number);
  return decimalText(number, double) ?? `0x${hex(double, 1)}`;
}

/** Six significant digits, if LLVM's way of finding them gives the number back. */
function decimalText(number: number, double: bigint): string | undefined {
  if (!Number.isFinite(number)) return undefined;
  const magnitude = Math.abs(number);
  const [rounded, exponent] = magnitude.toExponential(5).split("e");
  const readsBack = (digits: string): boolean => Number(`${digits}e${exponent}`) === magnitude;
  if (!readsBack(rounded)) return undefined;
  const isShort = magnitude < 1e6 && Number.isInteger(magnitude);
  const digits = isShort ? rounded : coarseDigits(double).replace(/\d/, "$&.");
  if (!readsBack(digits)) return undefined;
  const power = exponent[0] + exponent.slice(1).padStart(2, "0");
  return `${double >> 63n ? "-" : ""}${digits}0e${power}`;
}

/**
 * LLVM cuts a number's exact digits down to about 20 bits before it rounds them. That may leave
 * nothing to round, which is why 0.7 comes out as 0.699999, and so prints in hex.
 */
function coarseDigits(double: bigint): string {
  const field = Number(double >> 52n & 0x7FFn);
  let integer = BigInt.asUintN(52, double) | (field === 0 ? 0n : 1n << 52n);
  let power = (field || 1) - 1075;
  for (; (integer & 1n) === 0n; integer >>= 1n) power++;
  integer *= power < 0 ? 5n ** BigInt(-power) : 2n ** BigInt(power);
  const spare = Math.floor(Math.max(0, bitLength(integer) - 20) * 59 / 196);
  const digits = String(integer / 10n ** BigInt(spare)).padEnd(7, "0");
  return String(Number(digits.slice(0, 6)) + (digits[6] >= "5" ? 1 : 0)).slice(0, 6);
}
