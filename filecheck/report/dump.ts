// The annotated input. A failed search can span millions of lines of which few are shown, so the
// lines are swept once with the annotations that are open, and hidden ones are not rendered.

import type { Bytes } from "../../support/bytes.ts";
import { paint, type Style, STYLES } from "../../support/colour.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { MAX_FILE_BYTES, mebibytes } from "../../support/limits.ts";
import type { Dialect } from "../dialect.ts";
import { MAX_LABEL_WIDTH } from "../limits.ts";
import type { Annotation } from "./annotations.ts";

/** From the most lines to the fewest. */
export const DUMP_FILTERS = ["all", "annotation-full", "annotation", "error"] as const;

export interface DumpOptions {
  readonly filter: typeof DUMP_FILTERS[number];
  /** How many lines to show around each that the filter selects. */
  readonly context: number;
  /** The least width of the column of labels and line numbers. */
  readonly labelWidth: number;
  readonly colour: boolean;
  /** Whether good matches are annotated, so that text outside them can be highlighted. */
  readonly verbose: boolean;
}

export const DEFAULT_DUMP: DumpOptions = {
  filter: "error",
  context: 5,
  labelWidth: 0,
  colour: false,
  verbose: false,
};

/** How a release draws the lines. */
interface Layout {
  readonly width: number;
  /** The columns kept free after a line's end, for a closing brace. */
  readonly noteGap: number;
  /** Of line numbers and dots. */
  readonly dim: Style;
  /** Starts input that is not highlighted. */
  readonly plain: Bytes;
}

/** Hidden lines are shown after all if they take no more room than the dots that replace them. */
const ELLIPSIS_HEIGHT = 3;

/** The input's lines with their annotations, which are sorted by line. */
export function dumpInput(
  text: Bytes,
  all: readonly Annotation[],
  options: DumpOptions,
  dialect: Dialect,
): Bytes {
  const lineCount = countLines(text);
  const longest = all.reduce(
    (most, { label }) => Math.max(most, label.length),
    `${lineCount}`.length,
  );
  if (options.labelWidth > MAX_LABEL_WIDTH) {
    throw new LimitExceeded(`a label width over ${MAX_LABEL_WIDTH}`);
  }
  const width = Math.max(longest + 3, options.labelWidth);
  const layout: Layout = dialect.bracesSearchRanges
    ? { width, noteGap: 1, dim: "grey", plain: STYLES.reset }
    : { width, noteGap: 0, dim: "black", plain: "" };
  const ellipsis = `${paint(".".padStart(width), layout.dim, options.colour)}\n`.repeat(
    ELLIPSIS_HEIGHT,
  );
  const isShown = lineFilter(all, options);
  let dump = paint("", "bold", options.colour);
  let hidden = "";
  let hiddenHeight = 0;
  let open: Annotation[] = [];
  for (let line = 1, at = 0, next = 0; at < text.length || next < all.length; line++) {
    const end = text.indexOf("\n", at) + 1 || text.length;
    if (open.some((annotation) => lastLine(annotation) < line)) {
      open = open.filter((annotation) => lastLine(annotation) >= line);
    }
    if (all[next]?.start.line === line) {
      while (all[next]?.start.line === line) open.push(all[next++]);
      open.sort((a, b) => a.order - b.order);
    }
    if (isShown(line)) {
      dump += hidden + renderLine(line, text.slice(at, end), open, layout, options);
      hidden = "";
      hiddenHeight = 0;
    } else {
      hiddenHeight += 1 + open.length;
      hidden = hiddenHeight > ELLIPSIS_HEIGHT
        ? ellipsis
        : hidden + renderLine(line, text.slice(at, end), open, layout, options);
    }
    refuseIfTooLong(dump);
    at = end;
  }
  return dump + hidden;
}

function refuseIfTooLong(dump: Bytes): void {
  if (dump.length > MAX_FILE_BYTES) {
    throw new LimitExceeded(`input dump over ${mebibytes(MAX_FILE_BYTES)}`);
  }
}

function countLines(text: Bytes): number {
  let count = 0;
  for (let at = 0; at < text.length; at = text.indexOf("\n", at) + 1 || text.length) count++;
  return count;
}

function lastLine({ start, end }: Annotation): number {
  return end.line > start.line && end.column === 1 ? end.line - 1 : end.line;
}

/** Says whether a line is shown. It must be asked in the order of the lines. */
function lineFilter(
  all: readonly Annotation[],
  { filter, context }: DumpOptions,
): (line: number) => boolean {
  const selected = filter === "error" ? all.filter(({ isError }) => isError) : all;
  let next = 0;
  let shownUpTo = filter === "all" ? Infinity : 0;
  return (line) => {
    for (; next < selected.length && selected[next].start.line - context <= line; next++) {
      const last = filter === "annotation-full"
        ? lastLine(selected[next])
        : selected[next].start.line;
      shownUpTo = Math.max(shownUpTo, last + context);
    }
    return line <= shownUpTo;
  };
}

function renderLine(
  line: number,
  text: Bytes,
  annotations: readonly Annotation[],
  { width, noteGap, dim, plain }: Layout,
  { colour, verbose }: DumpOptions,
): Bytes {
  const visible = text.replace("\n", " ");
  const body = colour && verbose
    ? highlightUnmatched(visible, line, annotations)
    : (colour ? plain : "") + visible;
  let rows = paint(`${String(line).padStart(width)}: `, dim, colour) +
    `${paint(body, "bold", colour)}\n`;
  for (const annotation of annotations) {
    let marker = markerOn(line, annotation, text.length);
    if (annotation.start.line === line && annotation.note) {
      marker = `${marker.padEnd(1 + text.length + noteGap)} ${annotation.note}`;
    }
    rows += paint(`${annotation.label.padEnd(width)} ${marker}\n`, annotation.style, colour);
    refuseIfTooLong(rows);
  }
  return rows;
}

/** It starts one column before the line does, where an opening brace may stand. */
function markerOn(line: number, annotation: Annotation, length: number): Bytes {
  const { braces, start, end, lead } = annotation;
  if (braces) {
    const opening = braces === "}" ? "" : "{".padStart(start.column);
    return braces === "{" ? opening : `${opening.padEnd(end.column)}}`;
  }
  const [from, to] = columnsOn(line, annotation);
  const marker = " ".repeat(from) + (start.line === line ? lead : "~");
  return ` ${marker.padEnd(Math.min(to, length), "~")}`;
}

/** The half-open range of columns, from 0, that an annotation covers on a line. */
function columnsOn(line: number, { start, end }: Annotation): [number, number] {
  const from = start.line === line ? start.column - 1 : 0;
  return [from, end.line === line ? Math.max(from + 1, end.column - 1) : Infinity];
}

function highlightUnmatched(text: Bytes, line: number, annotations: readonly Annotation[]): Bytes {
  const matched = new Uint8Array(text.length);
  for (const annotation of annotations) {
    if (annotation.isGoodMatch) matched.fill(1, ...columnsOn(line, annotation));
  }
  let painted: Bytes = STYLES.onCyan;
  for (let at = 0; at < text.length; at++) {
    if (matched[at] !== (matched[at - 1] ?? 0)) {
      painted += matched[at] ? STYLES.reset : STYLES.onCyan;
    }
    painted += text[at];
  }
  return painted;
}
