// `-verify`: compares the diagnostics with those that the source's comments expect.

import type { Bytes } from "../../../support/bytes.ts";
import type { Span } from "../../../support/diagnostic.ts";
import { type Expectation, readExpectations } from "./expectations.ts";
import { caretOf, type SourceMap } from "./location.ts";
import type { HlslDiagnostic } from "./reporter.ts";

export interface VerifyOptions {
  /** "expected", unless `-verify=` names others. */
  readonly prefixes: readonly string[];
  /** The severities that may be seen without being expected. */
  readonly ignored: readonly string[];
}

export const SEVERITIES = ["error", "warning", "remark", "note"] as const;

/** What is wrong, as Clang words it. Empty when all is as expected. */
export function verifyDiagnostics(
  diagnostics: readonly HlslDiagnostic[],
  comments: readonly Span[],
  sources: SourceMap,
  { prefixes, ignored }: VerifyOptions,
): Bytes {
  const { directives, expectsNone, mistakes } = readExpectations(comments, sources, prefixes);
  const prefix = prefixes[0];
  // To Clang these are errors like any other, and may be ignored as such.
  let problems = mistakes.filter(() => !ignored.includes("error")).map(({ offset, text }) =>
    `${sources.place({ start: offset, end: offset })}: error: ${text}\n`
  ).join("");
  if (directives.length === 0 && !expectsNone) {
    problems += `error: no expected directives found: consider use of '${prefix}-no-diagnostics'\n`;
  } else if (directives.length > 0 && expectsNone) {
    problems +=
      `error: '${prefix}-no-diagnostics' directive cannot follow other expected directives\n`;
  }
  for (const severity of SEVERITIES) {
    const unmatched = new Set(diagnostics.filter((seen) => seen.severity === severity));
    const missing = directives.filter((directive) =>
      directive.severity === severity && !takeMatches(directive, unmatched, sources)
    );
    const list = (what: string, lines: Bytes[]): Bytes =>
      lines.length === 0
        ? ""
        : `error: '${prefix}-${severity}' diagnostics ${what}: \n${lines.join("")}`;
    problems += list(
      "expected but not seen",
      missing.map(({ file, line, text }) => listed(file, line, text)),
    );
    if (ignored.includes(severity)) continue;
    problems += list(
      "seen but not expected",
      [...unmatched].map(({ where, text }) =>
        listed(
          sources.fileAt(caretOf(where))?.source.name,
          sources.lineAt(caretOf(where)) || undefined,
          text,
        )
      ),
    );
  }
  return problems;
}

function listed(file: Bytes | undefined, line: number | undefined, text: Bytes): Bytes {
  return `  File ${file ?? "*"} Line ${line ?? "*"}: ${text}\n`;
}

/** Removes the diagnostics that a directive accounts for, and says whether there were enough. */
function takeMatches(
  directive: Expectation,
  unmatched: Set<HlslDiagnostic>,
  sources: SourceMap,
): boolean {
  let count = 0;
  for (const seen of unmatched) {
    if (count === directive.most) break;
    if (!isAt(directive, caretOf(seen.where), sources) || !directive.matches(seen.text)) continue;
    unmatched.delete(seen);
    count++;
  }
  return count >= directive.least;
}

function isAt({ file, line }: Expectation, offset: number, sources: SourceMap): boolean {
  if (line !== undefined && line !== sources.lineAt(offset)) return false;
  const name = sources.fileAt(offset)?.source.name;
  // What the compiler declares is in no file, and so matches any.
  return file === undefined || name === undefined || name === file || name.endsWith(`/${file}`);
}
