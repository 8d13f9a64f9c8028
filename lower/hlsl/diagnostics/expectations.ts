// Reads the `expected-error {{…}}` directives that `-verify` finds in comments.

import type { Bytes } from "../../../support/bytes.ts";
import type { Span } from "../../../support/diagnostic.ts";
import type { SourceFile, SourceMap } from "./location.ts";

/** One directive. */
export interface Expectation {
  readonly severity: string;
  readonly text: Bytes;
  readonly matches: (message: Bytes) => boolean;
  /** The end of the file's name. Undefined for any file. */
  readonly file?: Bytes;
  /** Undefined for any line. */
  readonly line?: number;
  readonly least: number;
  readonly most: number;
  /** Where the directive itself stands. */
  readonly offset: number;
}

/** What the comments of a translation unit ask for. */
export interface Expectations {
  readonly directives: Expectation[];
  /** Whether a comment says `expected-no-diagnostics`. */
  expectsNone: boolean;
  /** Directives that could not be read, each with its place. */
  readonly mistakes: { offset: number; text: Bytes }[];
}

interface Line {
  readonly file?: Bytes;
  readonly line?: number;
}

const DIRECTIVE =
  /(?<![\w-])([A-Za-z][\w-]*?)-(?:no-diagnostics\b|(error|warning|note|remark)(-re)?(?![\w-]))/g;
const TAIL = /(?:@([^\s{]+))?\s*(?:(\d*)(\+)|(\d+)(?:-(\d+))?)?\s*(\{\{+)?/y;

export function readExpectations(
  comments: readonly Span[],
  sources: SourceMap,
  prefixes: readonly string[],
): Expectations {
  const found: Expectations = { directives: [], expectsNone: false, mistakes: [] };
  const markers = readMarkers(comments, sources);
  for (const comment of comments) {
    const file = sources.fileAt(comment.start)!;
    const text = textOf(comment, file).replace(/\\\r?\n/g, "");
    let done = 0;
    for (const match of text.matchAll(DIRECTIVE)) {
      if (match.index < done || !prefixes.includes(match[1])) continue;
      const offset = comment.start + match.index;
      if (!match[2]) {
        found.expectsNone = true;
        continue;
      }
      const here = { file: file.source.name, line: sources.lineAt(offset) };
      const read = readDirective(text, match, (target) => lineNamed(target, here, markers));
      if (typeof read === "string") found.mistakes.push({ offset, text: read });
      else {
        found.directives.push({ ...read.directive, offset });
        done = read.end;
      }
    }
  }
  return found;
}

function textOf({ start, end }: Span, { source, base }: SourceFile): Bytes {
  return source.text.slice(start - base, end - base);
}

/** The lines that `#name` marks. A name that marks two is of no use. */
function readMarkers(comments: readonly Span[], sources: SourceMap): Map<string, Line | undefined> {
  const markers = new Map<string, Line | undefined>();
  for (const comment of comments) {
    const file = sources.fileAt(comment.start)!;
    for (const match of textOf(comment, file).matchAll(/(?<=\s|\/\/|\/\*)#[\w-]+/g)) {
      const line = sources.lineAt(comment.start + match.index);
      markers.set(match[0], markers.has(match[0]) ? undefined : { file: file.source.name, line });
    }
  }
  return markers;
}

function lineNamed(
  target: string | undefined,
  here: Required<Line>,
  markers: Map<string, Line | undefined>,
): Line | undefined {
  if (target === undefined) return here;
  if (target.startsWith("#")) return markers.get(target);
  if (/^[-+]\d+$/.test(target)) return { ...here, line: here.line + Number(target) };
  const [, file = here.file, line] = /^(?:(.+):)?(\d+|\*)$/.exec(target) ?? [];
  if (line === undefined) return undefined;
  return { file: file === "*" ? undefined : file, line: line === "*" ? undefined : Number(line) };
}

/** Gives a complaint for a directive that is malformed. */
function readDirective(
  comment: Bytes,
  { 0: head, 2: severity, 3: isRegex, index }: RegExpExecArray,
  locate: (target: string | undefined) => Line | undefined,
): { directive: Omit<Expectation, "offset">; end: number } | Bytes {
  const kind = isRegex ? "regex" : "string";
  TAIL.lastIndex = index + head.length;
  const [, target, atLeast, plus, exactly, atMost, opening] = TAIL.exec(comment)!;
  const place = locate(target);
  if (!place) return `missing or invalid line number following '@' in expected ${kind}`;
  if (!opening) return `cannot find start ('{{') of expected ${kind}`;
  // In a regex, further braces open its first pattern.
  const braces = isRegex ? 2 : opening.length;
  const start = TAIL.lastIndex - opening.length + braces;
  const end = closingBraces(comment, start, braces);
  if (end < 0) return `cannot find end ('${"}".repeat(braces)}') of expected ${kind}`;
  const text = comment.slice(start, end).replaceAll("\\n", "\n").trim();
  if (isRegex && !text.includes("{{")) return "cannot find start of regex ('{{') in " + text;
  const matches = isRegex ? regexMatcher(text) : (message: Bytes) => message.includes(text);
  if (!matches) return `invalid expected regex: ${text}`;
  const least = Number((plus ? atLeast : exactly) || 1);
  const most = plus ? Infinity : Number(atMost ?? least);
  return { directive: { severity, text, matches, ...place, least, most }, end };
}

function closingBraces(text: Bytes, start: number, count: number): number {
  const [opening, closing] = ["{".repeat(count), "}".repeat(count)];
  for (let at = start, depth = 1; at < text.length;) {
    const step = text.startsWith(opening, at) ? 1 : text.startsWith(closing, at) ? -1 : 0;
    depth += step;
    if (depth === 0) return at;
    at += step === 0 ? 1 : count;
  }
  return -1;
}

function regexMatcher(text: Bytes): ((message: Bytes) => boolean) | undefined {
  const pattern = text.split(/\{\{(.*?)\}\}/s)
    .map((part, index) => index % 2 ? `(?:${part})` : part.replace(/[^\w\s]/g, "\\$&"));
  try {
    const regex = new RegExp(pattern.join(""), "s");
    return (message) => regex.test(message);
  } catch {
    return undefined;
  }
}
