// Finds the directives in a text, without reading their patterns.
//
//   directive = prefix ["-" suffix] ["{" "LITERAL" ("," "LITERAL")* "}"] ":" pattern
//   suffix    = "NEXT" | "SAME" | "EMPTY" | "NOT" | "DAG" | "LABEL" | "COUNT-" count
//
// A prefix counts only at the start of a word, and a comment prefix hides the rest of its line.

import type { Bytes } from "../../support/bytes.ts";
import { Cursor } from "../cursor.ts";
import { Lookahead } from "./lookahead.ts";
import { isWordByte } from "../regex/tree.ts";

export const DEFAULT_CHECK_PREFIXES: readonly Bytes[] = ["CHECK"];
export const DEFAULT_COMMENT_PREFIXES: readonly Bytes[] = ["COM", "RUN"];

/** A CHECK-COUNT is "plain" with a count. */
export type CheckKind = "plain" | "next" | "same" | "empty" | "not" | "dag" | "label";

/** One directive. Offsets are into the scanned text. */
export interface Directive {
  readonly kind: CheckKind | "comment" | "malformed";
  readonly prefix: Bytes;
  readonly count: number;
  readonly literal: boolean;
  /** Where the prefix starts. */
  readonly start: number;
  /** Just after the colon; for a malformed directive, where LLVM points. */
  readonly patternStart: number;
  /** The end of the line. */
  readonly end: number;
  /** For a malformed directive, LLVM's complaint. */
  readonly complaint: Bytes | undefined;
}

export interface Scan {
  readonly directives: Directive[];
  /** The end of the last directive, or of a later word that held a prefix. */
  readonly end: number;
}

type Draft = { -readonly [Key in keyof Directive]: Directive[Key] };

const SUFFIXES: readonly (readonly [Bytes, CheckKind])[] = [
  ["NEXT", "next"],
  ["LABEL", "label"],
  ["DAG", "dag"],
  ["NOT", "not"],
  ["SAME", "same"],
  ["EMPTY", "empty"],
];

const MAX_COUNT = 2 ** 31 - 1;

/** Every directive and comment with one of the prefixes, in order. No prefix may be empty. */
export function scanDirectives(
  text: Bytes,
  checkPrefixes = DEFAULT_CHECK_PREFIXES,
  commentPrefixes = DEFAULT_COMMENT_PREFIXES,
  readsFinalDirective = true,
): Scan {
  const prefixes = checkPrefixes.concat(commentPrefixes);
  const lookaheads = prefixes.map((prefix) => new Lookahead(text, prefix));
  const hasReturns = text.includes("\r");
  const cursor = new Cursor(text);
  const directives: Directive[] = [];
  for (let from = 0;;) {
    const index = earliestPrefix(lookaheads, from, text.length);
    if (index < 0) return { directives, end: from };
    const start = lookaheads[index].from(from);
    const prefix = prefixes[index];
    cursor.at = start + prefix.length;
    const directive = start > from && continuesWord(text.charCodeAt(start - 1))
      ? undefined
      : readDirective(cursor, prefix, index >= checkPrefixes.length, readsFinalDirective);
    if (directive) {
      from = directive.end = lineEnd(text, cursor.at, hasReturns);
      directives.push(directive);
    } else {
      from = start + prefix.length;
      while (continuesWord(text.charCodeAt(from))) from++;
    }
  }
}

/** Which prefix comes next before `end`, the longest of a tie, or -1. */
function earliestPrefix(prefixes: readonly Lookahead[], from: number, end: number): number {
  let best = -1;
  for (let index = 0; index < prefixes.length; index++) {
    const at = prefixes[index].from(from);
    const winsTie = at === end && best >= 0 &&
      prefixes[index].word.length > prefixes[best].word.length;
    if (at < end || winsTie) {
      best = index;
      end = at;
    }
  }
  return best;
}

function continuesWord(byte: number): boolean {
  return byte === 45 || isWordByte(byte);
}

function lineEnd(text: Bytes, from: number, hasReturns: boolean): number {
  if (hasReturns) return from + text.slice(from).search(/[\n\r]|$/);
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

/** Reads what follows a prefix, up to the pattern. */
function readDirective(
  cursor: Cursor,
  prefix: Bytes,
  isComment: boolean,
  readsFinal: boolean,
): Draft | undefined {
  const start = cursor.at - prefix.length;
  const directive: Draft = {
    kind: isComment ? "comment" : "plain",
    prefix,
    count: 1,
    literal: false,
    start,
    patternStart: 0,
    end: 0,
    complaint: undefined,
  };
  if (isComment && !cursor.sees(":")) return undefined;
  const separator = cursor.text[cursor.at];
  if (separator === "-" || separator === "_") {
    cursor.at++;
    if (!readSuffix(cursor, directive)) return undefined;
  }
  if (directive.complaint === undefined && !cursor.take(":")) {
    directive.literal =
      cursor.takeMatch(/\{[\t-\r ]*LITERAL[\t-\r ]*(,[\t-\r ]*LITERAL[\t-\r ]*)*\}:/y) !== "";
    if (!directive.literal) return undefined;
  }
  // If the text ends here, older releases read the pattern from just after the prefix.
  directive.patternStart = cursor.done && !readsFinal ? start + prefix.length : cursor.at;
  if (separator === "_") {
    directive.complaint = `misspelled directive '${cursor.text.slice(start, cursor.at)}'`;
    directive.patternStart = start;
  }
  if (directive.complaint !== undefined) directive.kind = "malformed";
  return directive;
}

function readSuffix(cursor: Cursor, directive: Draft): boolean {
  const start = cursor.at;
  for (let index = 0; index < SUFFIXES.length; index++) {
    if (!cursor.take(SUFFIXES[index][0])) continue;
    directive.kind = SUFFIXES[index][1];
    if (!cursor.sees("-")) return true;
    cursor.at = start;
    directive.complaint = `unsupported -NOT combo on prefix '${directive.prefix}'`;
    return /^((DAG|NEXT|SAME|EMPTY)-NOT|NOT-(DAG|NEXT|SAME|EMPTY)):/.test(cursor.rest);
  }
  if (!cursor.take("COUNT-")) return false;
  const digits = cursor.takeMatch(/-?\d+/y);
  const count = directive.count = Number(digits);
  if (Math.abs(count) >= 2 ** 63) cursor.at -= digits.length;
  if (count < 1 || count > MAX_COUNT || !(cursor.sees(":") || cursor.sees("{"))) {
    directive.complaint = `invalid count in -COUNT specification on prefix '${directive.prefix}'`;
  }
  return true;
}
