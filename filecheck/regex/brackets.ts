// Bracket expressions. A backslash is an ordinary member here.
//
//   brackets = "[" ["^"] ["]" | "-"] term* ["-"] "]"
//   term     = "[:" class ":]" | "[=" name "=]" | symbol ["-" symbol]
//   symbol   = byte | "[." name ".]"

import type { Cursor } from "../cursor.ts";
import { type ByteSet, NEWLINE, RegexError } from "./tree.ts";

const UNBALANCED = "brackets ([ ]) not balanced";
const BAD_CLASS = "invalid character class";
const BAD_ELEMENT = "invalid collating element";
const BAD_RANGE = "invalid character range";

/** Each class as the first and last bytes of its ranges. */
const CLASSES: ReadonlyMap<string, string> = new Map([
  ["alnum", "09AZaz"],
  ["alpha", "AZaz"],
  ["blank", "\t\t  "],
  ["cntrl", "\x01\x1F\x7F\x7F"],
  ["digit", "09"],
  ["graph", "!~"],
  ["lower", "az"],
  ["print", " ~"],
  ["punct", "!/:@[`{~"],
  ["space", "\t\r  "],
  ["upper", "AZ"],
  ["xdigit", "09AFaf"],
]);

/** POSIX's names for characters, in runs from a first code. A slash parts synonyms. */
const NAMED_RUNS: readonly (readonly [number, string])[] = [
  [0, "NUL SOH STX ETX EOT ENQ ACK BEL/alert BS/backspace HT/tab LF/newline VT/vertical-tab"],
  [12, "FF/form-feed CR/carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC"],
  [28, "IS4/FS IS3/GS IS2/RS IS1/US space exclamation-mark quotation-mark number-sign"],
  [36, "dollar-sign percent-sign ampersand apostrophe left-parenthesis right-parenthesis"],
  [42, "asterisk plus-sign comma hyphen/hyphen-minus period/full-stop slash/solidus"],
  [48, "zero one two three four five six seven eight nine colon semicolon less-than-sign"],
  [61, "equals-sign greater-than-sign question-mark commercial-at"],
  [91, "left-square-bracket backslash/reverse-solidus right-square-bracket"],
  [94, "circumflex/circumflex-accent underscore/low-line grave-accent"],
  [123, "left-brace/left-curly-bracket vertical-line right-brace/right-curly-bracket tilde DEL"],
];

/** Parses from just after the "[". A negated set never holds the line break. */
export function parseBrackets(cursor: Cursor, ignoreCase: boolean): ByteSet {
  const set = new Uint8Array(256);
  const negated = cursor.take("^");
  if (cursor.sees("]") || cursor.sees("-")) set[cursor.next().charCodeAt(0)] = 1;
  while (!cursor.done && !cursor.sees("]") && !cursor.sees("-]")) addTerm(cursor, set);
  if (cursor.take("-")) set["-".charCodeAt(0)] = 1;
  if (!cursor.take("]")) throw new RegexError(UNBALANCED);
  if (ignoreCase) {
    for (let upper = 65; upper <= 90; upper++) set[upper] = set[upper + 32] |= set[upper];
  }
  if (!negated) return set;
  set[NEWLINE] = 1;
  return set.map((member) => member ^ 1);
}

function addTerm(cursor: Cursor, set: ByteSet): void {
  if (cursor.sees("-")) throw new RegexError(BAD_RANGE);
  if (cursor.take("[:")) return addClass(cursor, set);
  if (cursor.take("[=")) {
    if (cursor.sees("-") || cursor.sees("]")) throw new RegexError(BAD_ELEMENT);
    set[namedByte(cursor, "=]")] = 1;
    return;
  }
  const first = signedSymbol(cursor);
  const isRange = cursor.at + 1 < cursor.end && !cursor.sees("-]") && cursor.take("-");
  const last = isRange ? signedSymbol(cursor) : first;
  if (first > last) throw new RegexError(BAD_RANGE);
  for (let byte = first; byte <= last; byte++) set[byte & 255] = 1;
}

function addClass(cursor: Cursor, set: ByteSet): void {
  if (cursor.done) throw new RegexError(UNBALANCED);
  const ranges = CLASSES.get(cursor.takeMatch(/[A-Za-z]*/y));
  if (ranges === undefined) throw new RegexError(BAD_CLASS);
  if (!cursor.take(":]")) throw new RegexError(cursor.done ? UNBALANCED : BAD_CLASS);
  for (let index = 0; index < ranges.length; index += 2) {
    set.fill(1, ranges.charCodeAt(index), ranges.charCodeAt(index + 1) + 1);
  }
}

/** LLVM orders the ends of a range as signed chars. */
function signedSymbol(cursor: Cursor): number {
  const byte = cursor.take("[.") ? namedByte(cursor, ".]") : cursor.next().charCodeAt(0);
  return byte << 24 >> 24;
}

function namedByte(cursor: Cursor, closer: string): number {
  const length = cursor.rest.indexOf(closer);
  if (length < 0) throw new RegexError(UNBALANCED);
  const name = cursor.rest.slice(0, length);
  cursor.at += length + closer.length;
  if (length === 1) return name.charCodeAt(0);
  for (const [first, run] of NAMED_RUNS) {
    const index = run.split(" ").findIndex((names) => names.split("/").includes(name));
    if (index >= 0) return first + index;
  }
  throw new RegexError(BAD_ELEMENT);
}
