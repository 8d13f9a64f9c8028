// How numbers are written in the input. They are `bigint`, so they have any width.

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { MAX_DIGITS } from "../limits.ts";

export interface NumberFormat {
  readonly conversion: "u" | "d" | "x" | "X";
  /** The fewest digits. */
  readonly precision: number;
  readonly prefix: "" | "0x";
}

export const UNSIGNED: NumberFormat = { conversion: "u", precision: 0, prefix: "" };

export function sameFormat(a: NumberFormat, b: NumberFormat): boolean {
  return a.conversion === b.conversion && a.precision === b.precision && a.prefix === b.prefix;
}

function isHex({ conversion }: NumberFormat): boolean {
  return conversion === "x" || conversion === "X";
}

/** The regex for any number in a format. */
export function anyNumberRegex({ conversion, precision, prefix }: NumberFormat): Bytes {
  const letters = conversion === "x" ? "a-f" : conversion === "X" ? "A-F" : "";
  const digit = `[0-9${letters}]`;
  const digits = precision ? `([1-9${letters}]${digit}*)?${digit}{${precision}}` : `${digit}+`;
  return (conversion === "d" ? "-?" : prefix) + digits;
}

/** A value in a format, or undefined if the format has no sign for it. */
export function formatNumber(value: bigint, format: NumberFormat): Bytes | undefined {
  const negative = value < 0n;
  if (negative && format.conversion !== "d") return undefined;
  refuseIfTooLong(format.precision);
  const digits = (negative ? -value : value).toString(isHex(format) ? 16 : 10);
  return (negative ? "-" : format.prefix) +
    (format.conversion === "X" ? digits.toUpperCase() : digits).padStart(format.precision, "0");
}

/** The value of text that matched the format. */
export function readNumber(text: Bytes, format: NumberFormat): bigint {
  refuseIfTooLong(text.length);
  return BigInt(isHex(format) && format.prefix === "" ? `0x${text}` : text);
}

export function refuseIfTooLong(digitCount: number): void {
  if (digitCount > MAX_DIGITS) throw new LimitExceeded(`number of over ${MAX_DIGITS} digits`);
}
