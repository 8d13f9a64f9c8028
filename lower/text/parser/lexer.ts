// The lexer is its own current token, so reading allocates nothing but names. A keyword or a mark
// is its own text, interned so that comparing it is comparing pointers. Every other token is one of
// the bracketed kinds below, with its content in `text` or `number`.
//
//   <local> <global> <comdat> <metadata> <label> <string>    text
//   <local#> <global#> <label#> <group#> <iN>                number
//   <integer>                                                number, inexact past 2^53
//   <float> <record> <end> <invalid>                         `spelling`

import { BYTE_ORDER_MARK, type Bytes } from "../../../support/bytes.ts";
import type { Source } from "../../../support/source.ts";
import { unescaped } from "../escapes.ts";
import { ParseError } from "./parse_error.ts";

const DIGIT = 1;
/** May stand in a keyword. */
const WORD = 2;
/** May stand in a bare name or label. */
const NAME = 4;

const CLASSES = new Uint8Array(256);
CLASSES.fill(DIGIT | WORD | NAME, 0x30, 0x3A).fill(WORD | NAME, 0x41, 0x5B);
CLASSES.fill(WORD | NAME, 0x61, 0x7B).fill(WORD | NAME, 0x5F, 0x60);
CLASSES.fill(NAME, 0x24, 0x25).fill(NAME, 0x2D, 0x2F);

const MARKS: string[] = new Array(256).fill("");
for (const mark of ["=", ",", "(", ")", "[", "]", "{", "}", "<", ">", "*", "|", ":", "^"]) {
  MARKS[mark.charCodeAt(0)] = mark;
}

const FLOAT = new RegExp(
  "[-+]?(?:0x[\\dA-Fa-f]+\\.[\\dA-Fa-f]*[pP][-+]?\\d+|\\d+\\.\\d*(?:[eE][-+]?\\d+)?)|" +
    "(?:f0x|0x[HRKLM]?)[\\dA-Fa-f]+|[-+](?:inf|qnan|s?nan\\(0x[\\dA-Fa-f]+\\))",
  "y",
);

const MAX_INTEGER_BITS = 2 ** 23;

/** Recent keywords by their hash. */
const keywords: string[] = new Array(4096).fill("");

/** Reads IR text one token at a time. */
export class Lexer {
  token = "";
  /** Where the token starts. */
  start = 0;
  /** Where the token before it ends. */
  previousEnd = 0;
  text: Bytes = "";
  number = 0;
  #end: number;
  /** The text and two NULs, so that no loop needs a bounds check. */
  readonly #input: Bytes;
  readonly #hasReturns: boolean;

  constructor(readonly source: Source) {
    this.#input = [source.text, "\0\0"].join("");
    this.#end = source.text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
    this.#hasReturns = source.text.includes("\r");
  }

  /** The token as written. */
  get spelling(): Bytes {
    return this.#input.slice(this.start, this.#end);
  }

  /** The text from the token through the first `mark`. Empty if there is none. */
  textThrough(mark: string): Bytes {
    return this.#input.slice(this.start, this.#input.indexOf(mark, this.start) + 1);
  }

  /** Goes on at an offset. */
  skipTo(offset: number): void {
    this.#end = offset;
    this.next();
  }

  fail(message: Bytes, offset: number = this.start): never {
    throw new ParseError({ severity: "error", message, source: this.source, offset });
  }

  /** Whether the token is this one. Unlike `===`, it leaves the type checker no stale belief. */
  at(token: string): boolean {
    return this.token === token;
  }

  /** Steps over the token if it is this one. */
  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: string, complaint: Bytes): void {
    if (this.token !== token) this.fail(complaint);
    this.next();
  }

  /** Steps over the token, and returns it. */
  take(): string {
    const { token } = this;
    this.next();
    return token;
  }

  next(): void {
    const input = this.#input;
    let at = this.previousEnd = this.#end;
    let code = input.charCodeAt(at);
    for (;; code = input.charCodeAt(at)) {
      if (code === 0x20 || code === 0x0A) at++;
      else if (code === 0x3B) at = this.#lineEnd(at);
      else if (code > 0x20 && code !== 0x2F) break;
      else if (code === 0x09 || code === 0x0D || (code === 0 && at < this.source.text.length)) at++;
      else if (code === 0x2F && input.charCodeAt(at + 1) === 0x2A) at = this.#commentEnd(at);
      else break;
    }
    this.start = at;
    const mark = MARKS[code];
    if (mark !== "") {
      this.#end = at + 1;
      this.token = mark;
    } else if (code === 0x25) this.token = this.#name(at + 1, "<local>", "<local#>");
    else if (CLASSES[code] === (WORD | NAME)) this.token = this.#word(at);
    else if (CLASSES[code] & DIGIT || code === 0x2D) this.token = this.#numeric(at);
    else this.token = this.#rare(at, code);
  }

  #lineEnd(at: number): number {
    const input = this.source.text;
    if (this.#hasReturns) {
      while (at < input.length && input[at] !== "\n" && input[at] !== "\r") at++;
      return at;
    }
    const end = input.indexOf("\n", at);
    return end < 0 ? input.length : end;
  }

  #commentEnd(at: number): number {
    const end = this.#input.indexOf("*/", at + 2);
    return end < 0 ? this.fail("unterminated comment", at) : end + 2;
  }

  #skip(at: number, kind: number): number {
    const input = this.#input;
    while (CLASSES[input.charCodeAt(at)] & kind) at++;
    return at;
  }

  /** Reads a run of digits into `number`, and returns its end. */
  #digits(at: number): number {
    const input = this.#input;
    let value = 0;
    for (; CLASSES[input.charCodeAt(at)] & DIGIT; at++) {
      value = value * 10 + (input.charCodeAt(at) - 0x30);
    }
    this.number = value;
    return this.#end = at;
  }

  #name(at: number, named: string, numbered: string): string {
    const code = this.#input.charCodeAt(at);
    if (CLASSES[code] & DIGIT) {
      this.#digits(at);
      if (this.number > 0xFFFFFFFF) this.fail("invalid value number (too large)");
      return numbered;
    }
    if (code === 0x22) {
      this.#quoted(at, "end of file in global variable name");
      if (this.text.includes("\0")) this.fail("NUL character is not allowed in names");
      return named;
    }
    this.text = this.#input.slice(at, this.#end = this.#skip(at, NAME));
    return this.#end > at ? named : "<invalid>";
  }

  #quoted(at: number, complaint: Bytes): void {
    const close = this.#input.indexOf('"', at + 1);
    if (close < 0) this.fail(complaint);
    const raw = this.#input.slice(at + 1, close);
    this.text = unescaped(this.#hasReturns ? raw.replaceAll("\r\n", "\n") : raw);
    this.#end = close + 1;
  }

  /** Whether the name characters from `at` on end in a colon, making the token a label. */
  #label(at: number): boolean {
    const end = this.#skip(at, NAME);
    if (this.#input.charCodeAt(end) !== 0x3A) return false;
    this.text = this.#input.slice(this.start, end);
    this.#end = end + 1;
    return true;
  }

  #word(start: number): string {
    const input = this.#input;
    let end = start;
    let hash = 0;
    for (; CLASSES[input.charCodeAt(end)] & WORD; end++) {
      hash = (hash * 33 + input.charCodeAt(end)) & 0xFFF;
    }
    if (input.charCodeAt(end) !== 0x20 && this.#label(end)) return "<label>";
    if (CLASSES[input.charCodeAt(start + 1)] & DIGIT) {
      const token = this.#wordWithDigits(start, end);
      if (token !== "") return token;
    }
    this.#end = end;
    const known = keywords[hash];
    if (known.length === end - start && this.#input.startsWith(known, start)) return known;
    // A property's key is the engine's one copy of a string.
    return keywords[hash] = Object.keys({ [this.#input.slice(start, end)]: 0 })[0];
  }

  /** `i32`, `u0xFF` or `f0x3C00`. Empty for any other word. */
  #wordWithDigits(start: number, end: number): string {
    if (this.#input.charCodeAt(start) === 0x69) {
      this.#digits(start + 1);
      if (this.number >= 1 && this.number <= MAX_INTEGER_BITS) return "<iN>";
      this.fail("bitwidth for integer type out of range");
    }
    if (this.#float(start)) return "<float>";
    const word = this.#input.slice(start, this.#end = end);
    if (!/^[su]0x[\dA-Fa-f]+$/.test(word)) return "";
    this.number = Number(this.bigInteger);
    return "<integer>";
  }

  /** The exact value of an `<integer>`. */
  get bigInteger(): bigint {
    const { spelling } = this;
    if (spelling[0] !== "s" && spelling[0] !== "u") return BigInt(spelling);
    const value = BigInt(spelling.slice(1));
    // The highest bit that is set is the sign.
    return spelling[0] === "s" ? BigInt.asIntN(value.toString(2).length, value) : value;
  }

  #float(start: number): boolean {
    FLOAT.lastIndex = start;
    if (!FLOAT.test(this.#input)) return false;
    this.#end = FLOAT.lastIndex;
    return true;
  }

  #numeric(start: number): string {
    const negative = this.#input.charCodeAt(start) === 0x2D;
    const first = negative ? start + 1 : start;
    const end = this.#digits(first);
    const after = this.#input.charCodeAt(end);
    if (after === 0x3A && !negative) {
      this.#end++;
      return "<label#>";
    }
    if (after === 0x3A || CLASSES[after] & NAME) {
      if (this.#label(end)) return "<label>";
      if (this.#float(start)) return "<float>";
    }
    if (negative) this.number = 0 - this.number;
    return end > first ? "<integer>" : "<invalid>";
  }

  #rare(at: number, code: number): string {
    const following = this.#input.charCodeAt(at + 1);
    this.#end = at + 1;
    switch (code) {
      case 0x40:
        return this.#name(at + 1, "<global>", "<global#>");
      case 0x21:
        return this.#metadataName(at + 1);
      case 0x22:
        this.#quoted(at, "end of file in string constant");
        if (this.#input.charCodeAt(this.#end) !== 0x3A) return "<string>";
        if (this.text.includes("\0")) this.fail("NUL character is not allowed in names");
        this.#end++;
        return "<label>";
      case 0x23:
        if (CLASSES[following] & DIGIT) return this.#name(at + 1, "", "<group#>");
        this.#end = this.#skip(at + 1, WORD);
        return "<record>";
      case 0x24:
        return this.#label(at) ? "<label>" : this.#name(at + 1, "<comdat>", "<invalid>");
      case 0x2B:
        return this.#float(at) ? "<float>" : "<invalid>";
      case 0x2E:
        if (this.#label(at)) return "<label>";
        this.#end = at + 3;
        return this.#input.startsWith("...", at) ? "..." : "<invalid>";
    }
    if (at < this.source.text.length) return "<invalid>";
    this.#end = at;
    return "<end>";
  }

  #metadataName(start: number): string {
    const input = this.#input;
    if (CLASSES[input.charCodeAt(start)] & DIGIT) return "!";
    let end = start;
    while (CLASSES[input.charCodeAt(end)] & NAME || input.charCodeAt(end) === 0x5C) end++;
    if (end === start) return "!";
    this.text = unescaped(this.#input.slice(start, this.#end = end));
    return "<metadata>";
  }
}
