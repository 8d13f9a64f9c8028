// Located messages in LLVM's form: the place and the message, the source line, then a caret.

import type { Bytes } from "./bytes.ts";
import { paint } from "./colour.ts";
import type { Position, Source } from "./source.ts";

/** A half-open range of offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A message about a place in a source. */
export interface Diagnostic {
  readonly severity: "error" | "warning" | "note" | "remark";
  readonly message: Bytes;
  readonly source: Source;
  /** Where the caret points. */
  readonly offset: number;
  /** What to underline on the caret's line. */
  readonly span?: Span;
}

const TAB_STOP = 8;

const SEVERITY_STYLES = {
  error: "red",
  warning: "magenta",
  note: "black",
  remark: "blue",
} as const;

/** The diagnostic as LLVM prints it. */
export function renderDiagnostic(diagnostic: Diagnostic, { colour = false } = {}): Bytes {
  const { severity, message, source, offset } = diagnostic;
  const { line, column } = reportedPosition(source, offset);
  return paint(`${source.name}:${line}:${column}: `, "bold", colour) +
    paint(`${severity}: `, SEVERITY_STYLES[severity], colour) +
    paint(`${message}\n`, "bold", colour) +
    excerpt(diagnostic, offset - column + 1, colour);
}

/** The position as LLVM counts it: a lone carriage return restarts the column but not the line. */
export function reportedPosition(source: Source, offset: number): Position {
  const { line, column } = source.position(offset);
  const before = source.text.slice(offset - column + 1, offset);
  return {
    line,
    column: before.includes("\r") ? before.length - before.lastIndexOf("\r") : column,
  };
}

/** The source line that begins at `start`, and the caret under it. */
function excerpt({ source, offset, span }: Diagnostic, start: number, colour: boolean): Bytes {
  const length = source.text.slice(start).search(/[\n\r]|$/);
  const line = source.text.slice(start, start + length);
  const shown = `${expandTabs(line, line)}\n`;
  // Columns mean nothing once a character spans several bytes.
  if (/[\x80-\xFF]/.test(line)) return shown;

  const clamp = (at: number): number => Math.max(0, Math.min(at - start, length));
  const [from, to] = span ? [clamp(span.start), clamp(span.end)] : [0, 0];
  const caret = offset - start;
  const underline = (from < to ? " ".repeat(from).padEnd(to, "~") : "").padEnd(caret);
  const marks = `${underline.slice(0, caret)}^${underline.slice(caret + 1)}`;
  return shown + paint(`${expandTabs(marks, line)}\n`, "green", colour);
}

/** Widens each char of `row` that stands under a tab of `line`. */
function expandTabs(row: Bytes, line: Bytes): Bytes {
  let expanded = "";
  let done = 0;
  for (let tab = line.indexOf("\t"); tab >= 0 && tab < row.length; tab = line.indexOf("\t", done)) {
    expanded += row.slice(done, tab);
    expanded += (row[tab] === "\t" ? " " : row[tab]).repeat(TAB_STOP - expanded.length % TAB_STOP);
    done = tab + 1;
  }
  return expanded + row.slice(done);
}
