// What a report shows of a failed test: its log, its failed checks, and the values that differ.

import { resolve } from "node:path";
import { type Bytes, toText } from "../../../support/bytes.ts";
import { readFile } from "../../../support/files.ts";
import type { Note } from "../../../support/tool.ts";
import { renderTranscript } from "../../report/transcript.ts";
import type { TestResult } from "../../result.ts";
import { MAX_COMPARED_ROWS } from "../limits.ts";
import type { Comparison, Entry, Mismatch } from "../results.ts";
import { clipped, excerptOfDump, excerptOfLog } from "./excerpt.ts";

/** How many lines of the check file are shown on each side of a failed directive. */
const CONTEXT_LINES = 8;
const SHOWN_DIRECTIVES = 10;

/** How many elements are shown on each side of one that differs. */
const CONTEXT_ELEMENTS = 4;

/** Must be called while the test's scratch files exist, since a check file may be one. */
export function evidenceOf(
  result: TestResult,
): Pick<Entry, "transcript" | "mismatch" | "comparisons"> {
  const log = renderTranscript(result);
  const scratch = result.directories?.scratch;
  const stages = result.attempts.at(-1)?.at(-1)?.stages ?? [];
  const comparisons = stages.flatMap(({ notes }) => notes)
    .filter((note) => note.kind === "values").map(comparisonOf);
  return {
    // The scratch folder is gone by the time that anyone reads this.
    transcript: excerptOfLog(scratch ? log.replaceAll(scratch, "%T") : log),
    mismatch: mismatchOf(result),
    comparisons: comparisons.length > 0 ? comparisons : undefined,
  };
}

/** FileCheck need not be the first stage that failed: `not opt` fails before it does. */
function mismatchOf({ attempts, directories }: TestResult): Mismatch | undefined {
  for (const { outcome, notes, argv } of attempts.at(-1)?.at(-1)?.stages ?? []) {
    const note = notes.find((note) => note.kind === "mismatch");
    if (!note || outcome.kind === "exit" && outcome.code === 0) continue;
    const failed = note.lines.slice(0, SHOWN_DIRECTIVES);
    const inFile = linesOf(resolve(toText(directories!.working), toText(note.checkFile)))
      .map((text, at) => ({ line: at + 1, text, failed: failed.includes(at + 1) }))
      .filter(({ line }) => failed.some((near) => Math.abs(near - line) <= CONTEXT_LINES));
    const checks = [...failedFlags(argv, note.annotatedInput), ...inFile];
    return {
      checks: checks.map((check) => ({ ...check, text: toText(clipped(check.text)) })),
      output: excerptOfDump(note.annotatedInput),
    };
  }
}

/** The `--implicit-check-not` flags, if one of them failed. The dump calls them imp1, imp2... */
function failedFlags(argv: readonly Bytes[], dump: Bytes): Mismatch["checks"] {
  const failed = new Set(dump.match(/(?<=^not:imp)\d+(?=\b.* error: )/gm)?.map(Number));
  const patterns = argv.flatMap((word, at) => {
    const flag = /^--?implicit-check-not(?:=(.*))?$/s.exec(word);
    return flag ? [flag[1] ?? argv[at + 1]] : [];
  });
  return (failed.size > 0 ? patterns : []).map((pattern, at) => (
    { line: 0, text: `--implicit-check-not=${pattern}`, failed: failed.has(at + 1) }
  ));
}

function linesOf(path: string): Bytes[] {
  try {
    return readFile(path).replace(/\r?\n$/, "").split(/\r?\n/);
  } catch {
    // The checks came from a pipe, or the test has removed them. The output still tells much.
    return [];
  }
}

function comparisonOf(
  { label, expected, actual, differing }: Note & { kind: "values" },
): Comparison {
  const elements = Math.max(expected.length, actual.length);
  const differs = new Set(differing);
  const shown = new Set<number>();
  for (const index of differing.length > 0 ? differing : [0]) {
    const end = Math.min(index + CONTEXT_ELEMENTS + 1, elements);
    for (let at = Math.max(0, index - CONTEXT_ELEMENTS); at < end; at++) shown.add(at);
    if (shown.size >= MAX_COMPARED_ROWS) break;
  }
  const rows = [...shown].map((index) => ({
    index,
    expected: toText(expected[index] ?? ""),
    actual: toText(actual[index] ?? ""),
    differs: differs.has(index),
  }));
  return { label: toText(label), elements, differing: differs.size, rows };
}
