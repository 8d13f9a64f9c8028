// Float constants as LLVM prints them: six significant digits if those read back, else the bits.

import {
  type BinaryFormat,
  bitLength,
  decodeFloat,
  encodeFloat,
  fractionBits,
  PAYLOAD_BITS,
} from "../../ir/arithmetic/float_formats.ts";
import { floatFromBits, floatToBits } from "../../ir/arithmetic/floats.ts";
import type { FloatType } from "../../ir/types.ts";
import { RELEASES } from "../../releases/releases.ts";
import { LETTERS, readFloat } from "../float_text.ts";

/** A float constant as its module's release prints it. */
export function floatText(type: FloatType, bits: bigint): string {
  const { printsFloatsInOwnType } = RELEASES[type.context.release];
  return printsFloatsInOwnType ? ownTypeText(type, bits) : doubleText(type, bits);
}

function ownTypeText(type: FloatType, bits: bigint): string {
  const format = type.format === "ppc_fp128" ? "double" : type.format;
  const text = specialText(format, bits) ?? decimalText(format, bits);
  return readFloat(text, type, true) === bits ? text : `f0x${hex(bits, type.bits / 4)}`;
}

/** `float` is written as the `double` of the same value, and the other types by their bits. */
function doubleText({ format, bits: width }: FloatType, bits: bigint): string {
  if (width === 128) {
    return `0x${LETTERS[format]}${hex(BigInt.asUintN(64, bits), 16)}${hex(bits >> 64n, 16)}`;
  }
  if (format !== "float" && format !== "double") {
    return `0x${LETTERS[format]}${hex(bits, width / 4)}`;
  }
  const number = floatFromBits(format, bits);
  if (Number.isFinite(number)) {
    const text = decimalText(format, bits);
    if (Number(text) === number) return text;
  }
  const double = Number.isNaN(number)
    ? encodeFloat("double", decodeFloat(format, bits)).bits
    : floatToBits("double", number);
  return `0x${hex(double, 1)}`;
}

function hex(bits: bigint, digits: number): string {
  return bits.toString(16).toUpperCase().padStart(digits, "0");
}

/** The name of an infinity or a NaN. */
function specialText(format: BinaryFormat, bits: bigint): string | undefined {
  const value = decodeFloat(format, bits);
  const sign = value.negative ? "-" : "+";
  if (value.kind === "infinity") return `${sign}inf`;
  if (value.kind !== "nan") return undefined;
  const quiet = 1n << fractionBits(format) - 1n;
  const fraction = value.payload >> PAYLOAD_BITS - fractionBits(format);
  if (fraction === quiet) return `${sign}qnan`;
  return `${sign}${fraction & quiet ? "nan" : "snan"}(0x${hex(fraction & ~quiet, 1)})`;
}

/**
 * Six digits of a finite number. LLVM cuts the exact digits down to about 20 bits before it rounds
 * them. That may leave nothing to round, which is why 0.7 comes out as 0.699999.
 */
function decimalText(format: BinaryFormat, bits: bigint): string {
  const value = decodeFloat(format, bits);
  const sign = value.negative ? "-" : "";
  if (value.kind !== "finite" || value.numerator === 0n) return `${sign}0.000000e+00`;
  let integer = value.numerator;
  let twos = 1 - bitLength(value.denominator);
  for (; (integer & 1n) === 0n; integer >>= 1n) twos++;
  integer *= twos < 0 ? 5n ** BigInt(-twos) : 2n ** BigInt(twos);
  const spare = Math.floor(Math.max(0, bitLength(integer) - 20) * 59 / 196);
  const kept = String(integer / 10n ** BigInt(spare));
  const digits = String(Number(kept.padEnd(6, "0").slice(0, 6)) + (kept[6] >= "5" ? 1 : 0));
  const tens = Math.min(twos, 0) + spare + kept.length - 1 + (digits.length - 6);
  const power = (tens < 0 ? "-" : "+") + String(Math.abs(tens)).padStart(2, "0");
  return `${sign}${digits[0]}.${digits.slice(1, 6)}0e${power}`;
}
