// Runs the checks against the input. Labels cut the input into blocks first. Within a block each
// check starts where the last one ended and nothing is ever tried again, so the first failure ends
// the block.

import type { Bytes } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import { LimitExceeded } from "../../support/errors.ts";
import type { Check } from "../read/check_file.ts";
import type { Finding } from "./findings.ts";
import { MAX_EMPTY_REPEATS } from "../limits.ts";
import { findNearMiss } from "./near_miss.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { Searcher } from "./searcher.ts";
import type { Settings } from "../settings.ts";
import type { Variables } from "../pattern/variables.ts";

/** Stands for an offset after a check has failed. */
const FAILED = -1;

const [LINE_FEED, RETURN] = [10, 13];

/** What the checks find in a normalized input. They pass if no finding is a failure. */
export function runChecks(
  checks: readonly Check[],
  input: Bytes,
  variables: Variables,
  settings: Settings,
): Finding[] {
  const verifier = new Verifier(
    new Searcher(input, variables, settings.ignoreCase, settings.dialect.maxBackReference),
    settings,
  );
  let from = 0;
  for (let first = 0; first < checks.length;) {
    let last = first;
    while (last < checks.length - 1 && checks[last].pattern.role.kind !== "label") last++;
    const { pattern } = checks[last];
    const to = pattern.role.kind === "label" ? verifier.findLabel(pattern, from) : input.length;
    if (to === FAILED) break;
    if (first > 0 && settings.enableVarScope) variables.clearLocals();
    for (let index = first; index <= last && from !== FAILED; index++) {
      from = verifier.run(checks[index], from, to);
    }
    first = last + 1;
    from = to;
  }
  return verifier.findings;
}

/** The offset after the first line break in a span, or -1. CR with LF is one break. */
export function afterLineBreak(text: Bytes, from: number, to: number): number {
  for (let at = from; at < to; at++) {
    const byte = text.charCodeAt(at);
    if (byte !== LINE_FEED && byte !== RETURN) continue;
    const isPair = at + 1 < to && text.charCodeAt(at + 1) === LINE_FEED + RETURN - byte;
    return at + (isPair ? 2 : 1);
  }
  return -1;
}

class Verifier {
  readonly findings: Finding[] = [];

  constructor(readonly searcher: Searcher, readonly settings: Settings) {}

  /** Where a label's match ends. */
  findLabel(label: Pattern, from: number): number {
    return this.#expect(label, from, this.searcher.input.length, 1) ? this.searcher.end : FAILED;
  }

  /** Runs one check with the patterns before it, and returns where its match ends. */
  run({ pattern, before }: Check, from: number, to: number): number {
    const { searcher } = this;
    const excluded: Pattern[] = [];
    if (before.length > 0) from = this.#runUnordered(before, excluded, from, to);
    if (from === FAILED || !this.#expect(pattern, from, to, 1)) return FAILED;
    const { start } = searcher;
    const end = pattern.role.count === 1 ? searcher.end : this.#repeat(pattern, to);
    if (end === FAILED) return FAILED;

    const { kind } = pattern.role;
    if (kind === "next" || kind === "empty" || kind === "same") {
      const nextLine = afterLineBreak(searcher.input, from, start);
      const isOnNextLine = nextLine >= 0 && afterLineBreak(searcher.input, nextLine, start) < 0;
      if (kind === "same" ? nextLine >= 0 : !isOnNextLine) {
        const other = { start: from, end: start };
        this.findings.push({
          kind: "wrong-line",
          pattern,
          span: { start, end },
          other,
          searched: { start: from, end: to },
        });
        return FAILED;
      }
    }
    return excluded.length === 0 || this.#exclude(excluded, from, start) ? end : FAILED;
  }

  /** Finds the rest of a CHECK-COUNT's matches. */
  #repeat(pattern: Pattern, to: number): number {
    let emptyMatches = 0;
    for (let repeat = 2; repeat <= pattern.role.count; repeat++) {
      const from = this.searcher.end;
      if (!this.#expect(pattern, from, to, repeat)) return FAILED;
      if (this.searcher.end === from && ++emptyMatches > MAX_EMPTY_REPEATS) {
        const what = `count of over ${MAX_EMPTY_REPEATS} empty matches`;
        throw new LimitExceeded(what, pattern.source.place(pattern.offset));
      }
    }
    return this.searcher.end;
  }

  /**
   * Matches each group of CHECK-DAGs, with the CHECK-NOTs between groups, and returns where the
   * last group ends. CHECK-NOTs after that are left in `excluded`.
   */
  #runUnordered(
    patterns: readonly Pattern[],
    excluded: Pattern[],
    from: number,
    to: number,
  ): number {
    let taken: Span[] = [];
    for (let index = 0; index < patterns.length; index++) {
      const pattern = patterns[index];
      if (pattern.role.kind === "not") {
        excluded.push(pattern);
        continue;
      }
      if (!this.#place(pattern, taken, from, to)) return FAILED;
      if (patterns[index + 1]?.role.kind === "dag") continue;
      if (!this.#exclude(excluded.splice(0), from, taken[0].start)) return FAILED;
      from = taken.at(-1)!.end;
      taken = [];
    }
    return from;
  }

  /** Adds a CHECK-DAG's first free match to the sorted spans of its group. */
  #place(pattern: Pattern, taken: Span[], from: number, to: number): boolean {
    const { searcher, settings: { verbosity, allowDagOverlap } } = this;
    for (let index = 0;; from = taken[index++].end) {
      if (!searcher.find(pattern, from, to)) return this.#miss(pattern, from, to, 1);
      const { start, end } = searcher;
      index = firstEndingAfter(taken, index, start);
      const overlaps = !allowDagOverlap && index < taken.length && taken[index].start < end;
      if (verbosity > (overlaps ? 1 : 0)) this.#recordMatch("matched", pattern, 1);
      if (!overlaps) {
        if (allowDagOverlap && taken.length > 0) {
          taken[0] = { start: Math.min(start, taken[0].start), end: Math.max(end, taken[0].end) };
        } else taken.splice(index, 0, { start, end });
        return true;
      }
      if (verbosity > 1) {
        this.findings.push({
          kind: "discarded",
          pattern,
          span: { start, end },
          other: taken[index],
        });
      }
    }
  }

  #expect(pattern: Pattern, from: number, to: number, repeat: number): boolean {
    if (!this.searcher.find(pattern, from, to)) return this.#miss(pattern, from, to, repeat);
    if (this.settings.verbosity > (pattern.role.kind === "eof" ? 1 : 0)) {
      this.#recordMatch("matched", pattern, repeat);
    }
    return true;
  }

  /** Whether none of the patterns matches. Every one is tried, so that all are reported. */
  #exclude(patterns: readonly Pattern[], from: number, to: number): boolean {
    let clean = true;
    for (let index = 0; index < patterns.length; index++) {
      const pattern = patterns[index];
      const found = this.searcher.find(pattern, from, to);
      if (found || this.searcher.faults) clean = false;
      if (found) this.#recordMatch("excluded", pattern, 1, { start: from, end: to });
      else if (this.searcher.faults || this.settings.verbosity > 1) {
        this.#miss(pattern, from, to, 1);
      }
    }
    return clean;
  }

  #recordMatch(
    kind: "matched" | "excluded",
    pattern: Pattern,
    repeat: number,
    searched?: Span,
  ): void {
    const { searcher } = this;
    this.findings.push({
      kind,
      pattern,
      span: { start: searcher.start, end: searcher.end },
      searched,
      repeat,
      values: searcher.values(pattern),
      captures: searcher.captures(pattern),
    });
  }

  #miss(pattern: Pattern, start: number, end: number, repeat: number): false {
    const { faults, input } = this.searcher;
    const isWanted = pattern.role.kind !== "not";
    this.findings.push({
      kind: faults ? "unusable" : isWanted ? "missing" : "absent",
      pattern,
      span: { start, end },
      repeat,
      values: this.searcher.values(pattern),
      attempted: this.settings.dialect.listsAttemptedCaptures ? capturedNames(pattern) : [],
      faults,
      nearMiss: isWanted ? findNearMiss(pattern, input, { start, end }) : undefined,
    });
    return false;
  }
}

/** Strings first, and then numbers. */
function capturedNames({ template }: Pattern): Bytes[] {
  const variables = [...new Set(template?.captures.map(({ variable }) => variable))];
  return [false, true].flatMap((isNumber) =>
    variables.filter(({ format }) => (format !== undefined) === isNumber).map(({ name }) => name)
      .sort()
  );
}

/** The index of the first of the sorted spans, from `low` on, that ends after an offset. */
function firstEndingAfter(spans: readonly Span[], low: number, offset: number): number {
  for (let high = spans.length; low < high;) {
    const middle = (low + high) >> 1;
    if (spans[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}
