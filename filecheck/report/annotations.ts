// Turns findings into the labelled markers of the input dump.

import type { Bytes } from "../../support/bytes.ts";
import type { Style } from "../../support/colour.ts";
import { reportedPosition, type Span } from "../../support/diagnostic.ts";
import type { Position, Source } from "../../support/source.ts";
import type { Dialect } from "../dialect.ts";
import type { Finding, FindingKind } from "../match/findings.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { details } from "./messages.ts";

type Braces = "{" | "}" | "{}";

interface Marker {
  readonly lead: string;
  readonly style: Style;
  readonly note: Bytes;
  readonly isError: boolean;
}

export interface Annotation extends Marker {
  /** Annotations of one line are shown in this order. */
  readonly order: number;
  readonly label: Bytes;
  readonly start: Position;
  readonly end: Position;
  readonly isGoodMatch: boolean;
  /** Which exclusive bounds of a search range it draws, just outside `start` and at `end`. */
  readonly braces?: Braces;
}

interface Mark {
  kind: FindingKind | "near-miss";
  readonly pattern: Pattern;
  readonly span: Span;
  readonly note?: Bytes;
  readonly braces?: Braces;
}

const MARKERS: Readonly<Record<Mark["kind"], Marker>> = {
  "matched": { lead: "^", style: "green", note: "", isError: false },
  "absent": { lead: "X", style: "green", note: "", isError: false },
  "discarded": {
    lead: "!",
    style: "cyan",
    note: "discard: overlaps earlier match",
    isError: false,
  },
  "missing": { lead: "X", style: "red", note: "error: no match found", isError: true },
  "excluded": { lead: "!", style: "red", note: "error: no match expected", isError: true },
  "wrong-line": { lead: "!", style: "red", note: "error: match on wrong line", isError: true },
  "unusable": {
    lead: "X",
    style: "red",
    note: "error: match failed for invalid pattern",
    isError: true,
  },
  "near-miss": { lead: "?", style: "magenta", note: "possible intended match", isError: true },
};

const BRACE_NOTES: Readonly<Record<Braces, Bytes>> = {
  "{": "search range start (exclusive)",
  "}": "search range end (exclusive)",
  "{}": "search range (exclusive bounds)",
};

/** The annotations, sorted by the line that they start on. */
export function annotate(
  findings: readonly Finding[],
  input: Source,
  implicit: readonly Pattern[],
  { bracesSearchRanges }: Dialect,
): Annotation[] {
  const marks: Mark[] = [];
  for (const finding of findings) {
    const first = addMarks(finding, marks);
    if (bracesSearchRanges) braceSearchRange(finding, marks, first, input);
  }
  const placeOf = ({ pattern }: Mark): unknown =>
    implicit.includes(pattern) ? pattern : pattern.offset;
  const totals = Map.groupBy(marks, placeOf);
  const counts = new Map<unknown, number>();
  return marks.map((mark, order): Annotation => {
    const { kind, pattern, span, note, braces } = mark;
    const place = placeOf(mark);
    const index = counts.get(place) ?? 0;
    counts.set(place, index + 1);
    const marker = MARKERS[kind];
    const end = braces?.endsWith("}")
      ? closingPosition(input, span)
      : reportedPosition(input, span.end);
    return {
      lead: note !== undefined && span.start === span.end ? " " : marker.lead,
      style: marker.style,
      note: note ?? marker.note,
      isError: marker.isError,
      order,
      label: labelOf(pattern, implicit) + (totals.get(place)!.length > 1 ? `'${index}` : ""),
      start: braces === "}" ? end : reportedPosition(input, span.start),
      end,
      braces,
      isGoodMatch: kind === "matched",
    };
  }).sort((a, b) => a.start.line - b.start.line);
}

/** Returns the index of the finding's first mark. */
function addMarks(finding: Finding, marks: Mark[]): number {
  let first = marks.length;
  const { kind, pattern, span, faults = [], nearMiss } = finding;
  if ((kind === "discarded" || kind === "wrong-line") && marks.at(-1)?.pattern === pattern) {
    // The match is already marked, as a good one.
    while (marks[first - 1]?.pattern === pattern && marks[first - 1].kind === "matched") {
      marks[--first].kind = kind;
    }
    return first;
  }
  marks.push({ kind, pattern, span });
  for (const fault of faults) {
    marks.push({ kind, pattern, span: point(span.start), note: fault.message });
  }
  for (const { text, span } of details(finding)) marks.push({ kind, pattern, span, note: text });
  if (nearMiss !== undefined) marks.push({ kind: "near-miss", pattern, span: point(nearMiss) });
  return first;
}

function point(at: number): Span {
  return { start: at, end: at };
}

/** Puts the bounds of the search around the marks of a finding that is no plain match. */
function braceSearchRange(finding: Finding, marks: Mark[], first: number, input: Source): void {
  const { kind, pattern, searched } = finding;
  if (kind === "matched" || kind === "discarded") return;
  const span = searched ?? finding.span;
  // With no match, the first mark drew the range, and only what it had to say is left of it.
  if (kind === "absent") marks.splice(first, 1);
  else if (!searched) {
    const note = MARKERS[kind].note + (kind === "missing" ? " in search range" : "");
    marks[first] = { kind, pattern, span: point(span.start), note };
  }
  const brace = (braces: Braces, span: Span): Mark => ({
    kind,
    pattern,
    span,
    braces,
    note: BRACE_NOTES[braces],
  });
  if (closingPosition(input, span).line === input.position(span.start).line) {
    marks.splice(first, 0, brace("{}", span));
  } else {
    marks.splice(first, 0, brace("{", point(span.start)));
    marks.push(brace("}", span));
  }
}

/** A range that ends with a line break is closed on that line, and not on the next. */
function closingPosition(input: Source, { start, end }: Span): Position {
  if (end === start || input.text[end - 1] !== "\n") return reportedPosition(input, end);
  const { line, column } = reportedPosition(input, end - 1);
  return { line, column: column + 1 };
}

function labelOf(pattern: Pattern, implicit: readonly Pattern[]): Bytes {
  const { role: { kind, count }, source, offset } = pattern;
  const name = count > 1 ? "count" : kind === "plain" ? "check" : kind;
  const option = implicit.indexOf(pattern);
  return `${name}:${option < 0 ? source.position(offset).line : `imp${option + 1}`}`;
}
