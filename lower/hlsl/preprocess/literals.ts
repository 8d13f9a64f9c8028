// The values of number, character and string tokens.

import type { Bytes } from "../../../support/bytes.ts";
import type { Location } from "../diagnostics/location.ts";
import type { Reporter } from "../diagnostics/reporter.ts";

export type NumberLiteral =
  | {
    readonly kind: "integer";
    readonly value: bigint;
    readonly isDecimal: boolean;
    readonly suffix: string;
  }
  | { readonly kind: "float"; readonly value: number; readonly suffix: string };

const FLOAT = /^((?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)(.*)$/;
const HEX_FLOAT = /^0x([\da-f]*)\.?([\da-f]*)p([-+]?\d+)(.*)$/;
const INTEGER = /^(0x[\da-f]+|0b[01]+|0[0-7]*|\d+)(.*)$/;

/** The suffix is in lower case, and is the caller's to judge. */
export function readNumber(spelling: Bytes): NumberLiteral {
  const text = spelling.toLowerCase().replaceAll("'", "");
  const float = FLOAT.exec(text);
  if (float) return { kind: "float", value: Number(float[1]), suffix: float[2] };
  const hex = HEX_FLOAT.exec(text);
  if (hex) {
    const value = parseInt(hex[1] + hex[2], 16) * 2 ** (Number(hex[3]) - 4 * hex[2].length);
    return { kind: "float", value, suffix: hex[4] };
  }
  const [, digits, suffix] = INTEGER.exec(text)!;
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  return { kind: "integer", value, isDecimal: digits[0] !== "0", suffix };
}

export function isIntegerSuffix(suffix: string): boolean {
  return /^(u?l{0,2}|l{1,2}u)$/.test(suffix);
}

const ESCAPES: Readonly<Record<string, Bytes>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  a: "\x07",
  b: "\b",
  f: "\f",
  v: "\v",
};

/** What stands between the quotes of a string or character. */
export function unquote(spelling: Bytes): Bytes {
  return spelling.slice(1, -1).replace(
    /\\(\r?\n|x[\da-fA-F]+|[0-7]{1,3}|.)/g,
    (_, escape: string) => {
      if (escape.endsWith("\n")) return "";
      if (/^x./.test(escape)) return String.fromCharCode(parseInt(escape.slice(1), 16) & 0xFF);
      return /^[0-7]/.test(escape)
        ? String.fromCharCode(parseInt(escape, 8) & 0xFF)
        : ESCAPES[escape] ?? escape;
    },
  );
}

export function quote(text: Bytes): Bytes {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

/** Only for one ASCII character, since the compilers need not agree on any other. */
export function characterValue(spelling: Bytes, where: Location, reporter: Reporter): bigint {
  if (!/^'([ -[\]-~]|\\([abfnrtv'"?\\]|[01]?[0-7]{1,2}|x[0-7]?[\da-fA-F]))'$/.test(spelling)) {
    reporter.notImplemented("a character literal that is not one ASCII character", where);
  }
  return BigInt(unquote(spelling).charCodeAt(0));
}
