// The formats of a pipeline's buffers: how their numbers are read, stored and printed.

import type { Bytes } from "../../../support/bytes.ts";
import { shortFloat } from "../../../support/float_text.ts";

export interface Format {
  readonly name: string;
  /** In bytes. */
  readonly size: number;
  readonly kind: "hex" | "unsigned" | "signed" | "half" | "float";
}

const ROWS: readonly [string, Format["kind"], number[]][] = [
  ["Hex", "hex", [8, 16, 32, 64]],
  ["UInt", "unsigned", [16, 32, 64]],
  ["Int", "signed", [16, 32, 64]],
  ["Float", "half", [16]],
  ["Float", "float", [32, 64]],
  ["Depth", "float", [32]],
];

export const FORMATS: readonly Format[] = [
  ...ROWS.flatMap(([stem, kind, widths]) =>
    widths.map((bits) => ({ name: stem + bits, size: bits / 8, kind }))
  ),
  { name: "Bool", size: 4, kind: "unsigned" },
];

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Stores a number from its text. Returns what is wrong with the text, if anything. */
export function storeNumber(
  { kind, size }: Format,
  text: Bytes,
  view: DataView,
  at: number,
): string | void {
  if (kind === "float") {
    const value = parseCFloat(text);
    if (value === undefined) return "invalid floating point number";
    view[size === 4 ? "setFloat32" : "setFloat64"](at, value, true);
    // A NaN's sign is the one thing about it that the text can say.
    if (Number.isNaN(value)) view.setUint8(at + size - 1, text[0] === "-" ? 0xFF : 0x7F);
    return;
  }
  const [, sign, digits] = /^(-?)(0x[\da-f]+|0b[01]+|0o[0-7]+|0[0-7]*|[1-9]\d*)$/i.exec(text) ?? [];
  if (!digits || (sign && kind !== "signed")) return "invalid number";
  let value = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign ? -1n : 1n);
  if ((kind === "signed" ? BigInt.asIntN : BigInt.asUintN)(8 * size, value) !== value) {
    return "out of range number";
  }
  for (let byte = 0; byte < size; byte++, value >>= 8n) {
    view.setUint8(at + byte, Number(value & 0xFFn));
  }
}

/** What C's `strtod` takes. */
export function parseCFloat(text: Bytes): number | undefined {
  const sign = text[0] === "-" ? -1 : 1;
  const body = text.replace(/^[-+]/, "").toLowerCase();
  if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/.test(body)) return sign * Number(body);
  if (/^(inf|infinity|nan)$/.test(body)) return body === "nan" ? NaN : sign * Infinity;
  const hex = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([-+]?\d+))?$/.exec(body);
  if (!hex) return undefined;
  const power = Number(hex[3] ?? 0) - 4 * hex[2].length;
  const half = Math.trunc(power / 2);
  return sign * (Number(`0x${hex[1]}${hex[2]}`) * 2 ** half * 2 ** (power - half) || 0);
}

export function bitsAt({ size }: Format, view: DataView, at: number): bigint {
  if (size === 8) return view.getBigUint64(at, true);
  return BigInt(view[size === 4 ? "getUint32" : size === 2 ? "getUint16" : "getUint8"](at, true));
}

export function floatAt({ size }: Format, view: DataView, at: number): number {
  return view[size === 2 ? "getFloat16" : size === 4 ? "getFloat32" : "getFloat64"](at, true);
}

/** The offset of each whole element. */
export function* offsetsIn({ size }: Format, bytes: Uint8Array): Generator<number> {
  for (let at = 0; at + size <= bytes.length; at += size) yield at;
}

/** The elements as a dump prints them. */
export function elementTexts(format: Format, bytes: Uint8Array): IteratorObject<string> {
  const view = viewOf(bytes);
  return offsetsIn(format, bytes).map((at) => {
    if (format.kind === "float") {
      const value = floatAt(format, view, at);
      return Number.isNaN(value) && bytes[at + format.size - 1] >= 0x80
        ? "-nan"
        : shortFloat(value);
    }
    const bits = bitsAt(format, view, at);
    if (format.kind === "signed") return String(BigInt.asIntN(8 * format.size, bits));
    return format.kind === "unsigned" ? String(bits) : `0x${bits.toString(16).toUpperCase()}`;
  });
}
