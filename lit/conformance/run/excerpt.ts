// Cuts long text down to what a report keeps. The cuts are made around what failed, never through it.

import { type Bytes, toText } from "../../../support/bytes.ts";
import { MAX_EXCERPT_BYTES, MAX_EXCERPT_COLUMNS } from "../limits.ts";

/** A line of the input in FileCheck's dump. The others annotate the one above them. */
const INPUT_LINE = /^ *\d+: /;
const MAX_ERRORS = 5;

/** The longest run of blanks that an annotation keeps. Its message comes after them. */
const MAX_GAP = MAX_EXCERPT_COLUMNS / 3;

/** The log of a test. Its start says where it ran, and its end why it failed. */
export function excerptOfLog(log: Bytes): string {
  const lines = log.split("\n");
  const failed = lines.findLastIndex((line) => line.startsWith("# failed ("));
  const error = lines.findIndex((line, at) => at > failed && /\berror\b/i.test(line));
  const command = lines.findLastIndex((line) => line.startsWith("# RUN: "));
  const marks = [0, command, failed, error, lines.length - 1].filter((at) => at >= 0);
  return around(lines.map(clipped), marks);
}

/** FileCheck's annotated input, without its legend. */
export function excerptOfDump(dump: Bytes): string {
  const lines = dump.slice(Math.max(0, dump.indexOf("<<<<<<\n"))).split("\n");
  const isError = (line: Bytes): boolean => !INPUT_LINE.test(line) && line.includes(" error: ");
  const errors = [...lines.keys()].filter((at) => isError(lines[at])).slice(0, MAX_ERRORS);
  // Since LLVM 24.0, a failed search is marked on a line of its own, above the message.
  for (const at of errors) bringNear(lines, / search range /.test(lines[at - 1]) ? at - 1 : at);
  const nearMiss = lines.findIndex((line) => line.endsWith(" possible intended match"));
  const marks = [...errors, nearMiss].filter((at) => at >= 0);
  // An underline may be as long as the input's line, and the message stands after it.
  const short = lines.map((line) =>
    INPUT_LINE.test(line)
      ? line
      : line.replace(/~{200,}/, `${"~".repeat(200)}...`).replace(/ +/g, (gap) =>
        gap.slice(0, MAX_GAP))
  );
  return around(short.map(clipped), marks.length > 0 ? marks : [0]);
}

/** Where an error is marked far along a line, drops the start of that line and of its annotations. */
function bringNear(lines: Bytes[], error: number): void {
  const first = lines.findLastIndex((line, at) => at < error && INPUT_LINE.test(line));
  if (first < 0) return;
  const margin = INPUT_LINE.exec(lines[first])![0].length;
  const dropped = lines[error].slice(margin).search(/\S/) - MAX_EXCERPT_COLUMNS / 4;
  if (dropped <= 0) return;
  for (let at = first; at === first || at < lines.length && !INPUT_LINE.test(lines[at]); at++) {
    const rest = lines[at].slice(margin + dropped + 3);
    if (rest) lines[at] = lines[at].slice(0, margin) + (at === first ? "..." : "   ") + rest;
  }
}

export function clipped(line: Bytes): Bytes {
  const cut = line.length - MAX_EXCERPT_COLUMNS;
  return cut > 0 ? `${line.slice(0, MAX_EXCERPT_COLUMNS)} [${cut} bytes left out]` : line;
}

/** The lines that lie nearest to the marked ones, as many as fit. */
function around(lines: readonly Bytes[], marks: readonly number[]): string {
  const kept = new Set<number>();
  for (
    let distance = 0, size = 0;
    size < MAX_EXCERPT_BYTES && distance < lines.length;
    distance++
  ) {
    for (const at of marks.flatMap((mark) => [mark - distance, mark + distance])) {
      if (at < 0 || at >= lines.length || kept.has(at)) continue;
      kept.add(at);
      size += lines[at].length + 1;
    }
  }
  const shown: Bytes[] = [];
  let next = 0;
  for (const at of [...[...kept].sort((a, b) => a - b), lines.length]) {
    if (at > next) shown.push(`[${at - next} lines left out]`);
    if (at < lines.length) shown.push(lines[at]);
    next = at + 1;
  }
  return toText(shown.join("\n"));
}
