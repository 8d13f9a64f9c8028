// Exact conversions for every IEEE-like format, in integer arithmetic. They serve what floats.ts
// cannot: the formats wider than a double, NaN payloads, and rounding a decimal only once.

import type { FloatFormat } from "./floats.ts";

/** Every format but the pair of doubles. */
export type BinaryFormat = Exclude<FloatFormat, "ppc_fp128">;

/** A float's meaning, free of any format. */
export type ExactFloat =
  | { readonly kind: "infinity"; readonly negative: boolean }
  /** The payload, quiet bit first, is aligned to the top of {@link PAYLOAD_BITS} bits. */
  | { readonly kind: "nan"; readonly negative: boolean; readonly payload: bigint }
  | {
    readonly kind: "finite";
    readonly negative: boolean;
    readonly numerator: bigint;
    readonly denominator: bigint;
  };

export const PAYLOAD_BITS = 112n;

/** The bits of the exponent, and of the fraction after the leading one. */
const WIDTHS: Readonly<Record<BinaryFormat, readonly [bigint, bigint]>> = {
  half: [5n, 10n],
  bfloat: [8n, 7n],
  float: [8n, 23n],
  double: [11n, 52n],
  x86_fp80: [15n, 63n],
  fp128: [15n, 112n],
};

export function fractionBits(format: BinaryFormat): bigint {
  return WIDTHS[format][1];
}

/** What the bits stand for. */
export function decodeFloat(format: BinaryFormat, bits: bigint): ExactFloat {
  const [exponentWidth, fractionWidth] = WIDTHS[format];
  const top = bits >> (format === "x86_fp80" ? 64n : fractionWidth);
  const negative = top >> exponentWidth !== 0n;
  const largest = (1n << exponentWidth) - 1n;
  const exponent = top & largest;
  const fraction = bits & (1n << fractionWidth) - 1n;
  if (exponent === largest) {
    if (fraction === 0n) return { kind: "infinity", negative };
    return { kind: "nan", negative, payload: fraction << PAYLOAD_BITS - fractionWidth };
  }
  const significand = exponent === 0n ? fraction : fraction | 1n << fractionWidth;
  return scaled(negative, significand, 2n, (exponent || 1n) - (largest >> 1n) - fractionWidth);
}

/** `significand` times `base` to the `power`. */
export function scaled(
  negative: boolean,
  significand: bigint,
  base: bigint,
  power: bigint,
): ExactFloat {
  return power < 0n
    ? { kind: "finite", negative, numerator: significand, denominator: base ** -power }
    : { kind: "finite", negative, numerator: significand * base ** power, denominator: 1n };
}

/** The bits of the nearest value in the format, ties to even, and whether nothing was lost. */
export function encodeFloat(
  format: BinaryFormat,
  value: ExactFloat,
): { bits: bigint; isExact: boolean } {
  const [exponentWidth, fractionWidth] = WIDTHS[format];
  const infinity = (1n << exponentWidth) - 1n << fractionWidth;
  let magnitude = infinity;
  let isExact = true;
  if (value.kind === "nan") {
    const fraction = value.payload >> PAYLOAD_BITS - fractionWidth;
    isExact = fraction << PAYLOAD_BITS - fractionWidth === value.payload;
    magnitude |= fraction || 1n << fractionWidth - 1n;
  } else if (value.kind === "finite") {
    [magnitude, isExact] = round(value.numerator, value.denominator, exponentWidth, fractionWidth);
    if (magnitude >= infinity) [magnitude, isExact] = [infinity, false];
  }
  const bits = (value.negative ? 1n << exponentWidth + fractionWidth : 0n) | magnitude;
  if (format !== "x86_fp80") return { bits, isExact };
  // This format alone stores the leading one.
  const leading = magnitude >> 63n === 0n ? 0n : 1n << 63n;
  return { bits: bits >> 63n << 64n | leading | BigInt.asUintN(63, bits), isExact };
}

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

/** The exponent and fraction fields as one number, so that a carry out of one enters the other. */
function round(
  numerator: bigint,
  denominator: bigint,
  exponentWidth: bigint,
  fractionWidth: bigint,
): [magnitude: bigint, isExact: boolean] {
  if (numerator === 0n) return [0n, true];
  const least = 2n - (1n << exponentWidth - 1n);
  let exponent = BigInt(bitLength(numerator) - bitLength(denominator));
  if (exponent < 0n ? numerator << -exponent < denominator : numerator < denominator << exponent) {
    exponent--;
  }
  if (exponent < least) exponent = least;
  if (exponent < fractionWidth) numerator <<= fractionWidth - exponent;
  else denominator <<= exponent - fractionWidth;
  let significand = numerator / denominator;
  const twiceRest = numerator % denominator * 2n;
  if (twiceRest > denominator || (twiceRest === denominator && significand & 1n)) significand++;
  return [(exponent - least << fractionWidth) + significand, twiceRest === 0n];
}
