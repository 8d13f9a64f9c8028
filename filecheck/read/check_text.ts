// A check file's text. A test may call FileCheck on itself from each of thousands of RUN lines, so the
// last long text is kept, and once it has been used often its lines are indexed by prefix.

import type { Bytes } from "../../support/bytes.ts";
import { Source } from "../../support/source.ts";
import { type Directive, type Scan, scanDirectives } from "./directives.ts";
import { normalizeWhitespace } from "../whitespace.ts";

/** A shorter text is quick to scan, and a longer one would hold on to too much memory. */
const KEPT_BYTES = { least: 2 ** 12, most: 2 ** 24 };

/** An index costs about as much as this many scans. */
const SCANS_BEFORE_INDEX = 32;

const SUFFIX = /[-_](?=NEXT|SAME|EMPTY|NOT|DAG|LABEL|COUNT)/g;

/** The one directive that can span lines. */
const SPLIT_MODIFIER = /\{[\s,]*LITERAL[\s,LITERA]*\}/g;

/** The starts and ends of the lines on which each prefix may have a directive. */
type Index = Map<Bytes, (readonly [start: number, end: number])[]>;

/** With and without `--strict-whitespace`. */
const kept = new Map<boolean, { raw: Bytes; text: CheckText }>();

export function checkTextOf(name: Bytes, raw: Bytes, isStrict: boolean): CheckText {
  const last = kept.get(isStrict);
  if (last?.raw === raw && last.text.source.name === name) return last.text;
  const text = new CheckText(new Source(name, normalizeWhitespace(raw, isStrict)));
  if (raw.length >= KEPT_BYTES.least && raw.length <= KEPT_BYTES.most) {
    kept.set(isStrict, { raw, text });
  }
  return text;
}

export class CheckText {
  #scans = 0;
  /** By the comment prefixes, which decide what part of a line is hidden. */
  readonly #indexes = new Map<Bytes, Index | undefined>();

  constructor(readonly source: Source) {}

  /** As `scanDirectives`, but comments may be left out. */
  scan(prefixes: readonly Bytes[], comments: readonly Bytes[], readsFinal: boolean): Scan {
    const { text } = this.source;
    const scan = (part: Bytes): Scan => scanDirectives(part, prefixes, comments, readsFinal);
    const index = this.#indexFor(comments);
    if (!index) return scan(text);
    const lines = new Set(prefixes.flatMap((prefix) => index.get(prefix) ?? []));
    const directives = [...lines].sort(([left], [right]) => left - right)
      .flatMap(([start, end]) =>
        scan(text.slice(start, end)).directives.map((one) => moved(one, start))
      );
    let end: number | undefined;
    return {
      directives,
      get end(): number {
        return end ??= scan(text).end;
      },
    };
  }

  #indexFor(comments: readonly Bytes[]): Index | undefined {
    if (++this.#scans <= SCANS_BEFORE_INDEX) return undefined;
    const key = comments.join();
    if (!this.#indexes.has(key)) {
      this.#indexes.set(key, indexOf(this.source.text, comments));
    }
    return this.#indexes.get(key);
  }
}

function indexOf(text: Bytes, comments: readonly Bytes[]): Index | undefined {
  if (text.match(SPLIT_MODIFIER)?.some((modifier) => /[\n\r]/.test(modifier))) return undefined;
  const index: Index = new Map();
  for (const { 0: line, index: start } of text.matchAll(/[^\n\r]+[\n\r]?/g)) {
    const [comment] = scanDirectives(line, [], comments).directives;
    const range = [start, start + line.length] as const;
    for (const prefix of possiblePrefixes(line.slice(0, comment?.start))) {
      if (!index.get(prefix)?.push(range)) index.set(prefix, [range]);
    }
  }
  return index;
}

/** Each word before a colon or brace, and each part of a word before what looks like a suffix. */
function* possiblePrefixes(line: Bytes): Generator<Bytes> {
  for (const [, word, mark] of line.matchAll(/([\w-]+)([:{]?)/g)) {
    if (mark) yield word;
    for (const suffix of word.matchAll(SUFFIX)) yield word.slice(0, suffix.index);
  }
}

function moved(directive: Directive, by: number): Directive {
  const { start, patternStart, end } = directive;
  return { ...directive, start: start + by, patternStart: patternStart + by, end: end + by };
}
