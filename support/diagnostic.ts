// Located messages in LLVM's form: the place and the message, the source line, then a caret.

import type { Bytes } from "./bytes.ts";
import type { Source } from "./source.ts";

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

/** The diagnostic as LLVM prints it. */
export function renderDiagnostic({ severity, message, source, offset, span }: Diagnostic): Bytes {
  const { text } = source;
  let start = offset;
  let end = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  while (end < text.length && text[end] !== "\n" && text[end] !== "\r") end++;

  let line = "";
  let marks = "";
  for (let at = start; at <= end; at++) {
    const underlined = span !== undefined && at >= span.start && at < Math.min(span.end, end);
    const mark = at === offset ? "^" : underlined ? "~" : " ";
    const width = at < end && text[at] === "\t" ? TAB_STOP - line.length % TAB_STOP : 1;
    marks += mark.repeat(width);
    if (at < end) line += text[at] === "\t" ? " ".repeat(width) : text[at];
  }
  // Columns mean nothing once a character spans several bytes.
  const caret = /[\x80-\xFF]/.test(line) ? "" : `${marks.trimEnd()}\n`;
  return `${source.place(offset)}: ${severity}: ${message}\n${line}\n${caret}`;
}
