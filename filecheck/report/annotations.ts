// Turns findings into the labelled markers of the input dump.

import type { Bytes } from "../../support/bytes.ts";
import type { Style } from "../../support/colour.ts";
import { reportedPosition, type Span } from "../../support/diagnostic.ts";
import type { Position, Source } from "../../support/source.ts";
import type { Finding, FindingKind } from "../findings.ts";
import type { Pattern } from "../pattern.ts";
import { details } from "./messages.ts";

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
}

interface Mark {
  kind: FindingKind | "near-miss";
  readonly pattern: Pattern;
  readonly span: Span;
  readonly note?: Bytes;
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

/** The annotations, sorted by the line that they start on. */
export function annotate(
  findings: readonly Finding[],
  input: Source,
  implicit: readonly Pattern[],
): Annotation[] {
  const marks: Mark[] = [];
  for (const finding of findings) addMarks(finding, marks);
  const placeOf = ({ pattern }: Mark): unknown =>
    implicit.includes(pattern) ? pattern : pattern.offset;
  const totals = Map.groupBy(marks, placeOf);
  const counts = new Map<unknown, number>();
  return marks.map((mark, order): Annotation => {
    const { kind, pattern, span, note } = mark;
    const place = placeOf(mark);
    const index = counts.get(place) ?? 0;
    counts.set(place, index + 1);
    const marker = MARKERS[kind];
    return {
      lead: note !== undefined && span.start === span.end ? " " : marker.lead,
      style: marker.style,
      note: note ?? marker.note,
      isError: marker.isError,
      order,
      label: labelOf(pattern, implicit) + (totals.get(place)!.length > 1 ? `'${index}` : ""),
      start: reportedPosition(input, span.start),
      end: reportedPosition(input, span.end),
      isGoodMatch: kind === "matched",
    };
  }).sort((a, b) => a.start.line - b.start.line);
}

function addMarks(finding: Finding, marks: Mark[]): void {
  const { kind, pattern, span, faults = [], nearMiss } = finding;
  if ((kind === "discarded" || kind === "wrong-line") && marks.at(-1)?.pattern === pattern) {
    // The match is already marked, as a good one.
    for (let at = marks.length - 1; marks[at]?.pattern === pattern; at--) {
      if (marks[at].kind !== "matched") break;
      marks[at].kind = kind;
    }
    return;
  }
  const point = (at: number): Span => ({ start: at, end: at });
  marks.push({ kind, pattern, span });
  for (const fault of faults) {
    marks.push({ kind, pattern, span: point(span.start), note: fault.message });
  }
  for (const { text, span } of details(finding)) marks.push({ kind, pattern, span, note: text });
  if (nearMiss !== undefined) marks.push({ kind: "near-miss", pattern, span: point(nearMiss) });
}

function labelOf(pattern: Pattern, implicit: readonly Pattern[]): Bytes {
  const { role: { kind, count }, source, offset } = pattern;
  const name = count > 1 ? "count" : kind === "plain" ? "check" : kind;
  const option = implicit.indexOf(pattern);
  return `${name}:${option < 0 ? source.position(offset).line : `imp${option + 1}`}`;
}
