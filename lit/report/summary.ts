// The end of a run, in lit's layout so that scripts still read it, with the causes added.

import { type Bytes, fromText } from "../../support/bytes.ts";
import { describeCause, describeTools, isFailure, type ResultCode } from "../result.ts";
import type { Test } from "../run/found.ts";
import type { Row, Tally } from "./tally.ts";

export interface SummaryOptions {
  /** The codes whose tests are listed, beside the failures. */
  readonly listed: ReadonlySet<string>;
  readonly isTerse: boolean;
  /** How many of the slowest tests to list. */
  readonly slowest: number;
  readonly nameOf: (test: Test) => string;
}

const LABELS: Readonly<Record<ResultCode, string>> = {
  EXCLUDED: "Excluded",
  SKIPPED: "Skipped",
  UNSUPPORTED: "Unsupported",
  PASS: "Passed",
  FLAKYPASS: "Passed With Retry",
  XFAIL: "Expectedly Failed",
  UNRESOLVED: "Unresolved",
  TIMEOUT: "Timed Out",
  FAIL: "Failed",
  XPASS: "Unexpectedly Passed",
};

const NOT_RUN: readonly ResultCode[] = ["EXCLUDED", "SKIPPED", "UNSUPPORTED"];

export const RULE = "*".repeat(20);

export function renderSummary({ rows, seconds }: Tally, options: SummaryOptions): Bytes {
  const byCode = Map.groupBy(rows, ({ code }) => code);
  const codes = (Object.keys(LABELS) as ResultCode[]).filter((code) => byCode.has(code));
  let text = options.slowest > 0 ? slowestTests(rows, options) : "";
  for (const code of codes.filter((code) => isFailure(code) || options.listed.has(code))) {
    const listed = byCode.get(code)!;
    text += `${RULE}\n${LABELS[code]} Tests (${listed.length}):\n`;
    text += `${listed.map((row) => listing(row, options)).join("")}\n`;
  }
  text += causes(rows, options.isTerse);
  if (byCode.has("UNSUPPORTED") && codes.every((code) => NOT_RUN.includes(code))) {
    text += "\nNo test ran: every test was skipped\n";
  }
  const counted = codes.filter((code) => isFailure(code) || !options.isTerse);
  if (counted.length === 0) return text;
  if (!options.isTerse) text += toolsUsed(rows);
  if (!options.isTerse) text += `\nTesting Time: ${seconds.toFixed(2)}s\n`;
  text += `\nTotal Discovered Tests: ${rows.length}\n`;
  const labelWidth = Math.max(...counted.map((code) => LABELS[code].length));
  const countWidth = Math.max(...counted.map((code) => String(byCode.get(code)!.length).length));
  for (const code of counted) {
    const count = byCode.get(code)!.length;
    const share = (100 * count / rows.length).toFixed(2);
    const label = LABELS[code].padEnd(labelWidth);
    text += `  ${label}: ${String(count).padStart(countWidth)} (${share}%)\n`;
  }
  return text;
}

/** The tests that `--update-tests` has made pass. */
export function renderFixed(tests: readonly Test[], { nameOf }: SummaryOptions): Bytes {
  if (tests.length === 0) return "";
  const names = tests.map((test) => `  ${fromText(nameOf(test))}\n`).join("");
  return `${RULE}\nPassed After Update Tests (${tests.length}):\n${names}`;
}

function toolsUsed(rows: readonly Row[]): Bytes {
  const lines = new Set(rows.flatMap(({ tools }) => describeTools(tools)));
  return lines.size === 0
    ? ""
    : `\nTools:\n${[...lines].sort().map((line) => `  ${line}\n`).join("")}`;
}

function listing({ test, code, cause, hints = [] }: Row, { nameOf }: SummaryOptions): Bytes {
  const isToldOnce = cause?.kind === "missing-tool" || code === "EXCLUDED" || code === "SKIPPED";
  const lines = [...cause && !isToldOnce ? [describeCause(cause)] : [], ...hints];
  const told = lines.map((line) => `      ${line.split("\n", 1)[0]}\n`);
  return `  ${fromText(nameOf(test))}\n${told.join("")}`;
}

/** Causes that many tests share are told once, with a count. */
function causes(rows: readonly Row[], isTerse: boolean): Bytes {
  const missing = counts(
    "Missing tools (name them with --tool NAME=PATH, --path=DIR or --tools=DIR)",
    rows.flatMap(({ code, cause }) =>
      cause?.kind === "missing-tool" && (isFailure(code) || !isTerse) ? [cause.detail] : []
    ),
  );
  if (isTerse) return missing;
  const described = (keep: (row: Row) => boolean): Bytes[] =>
    rows.filter(keep).map(({ cause }) => describeCause(cause!));
  return missing +
    counts("Unsupported", described(({ code }) => code === "UNSUPPORTED")) +
    counts(
      "Upstream tests that demand wrong code",
      described(({ cause }) => cause?.kind === "wrong-test"),
    ) +
    counts(
      "Expected to fail, but not for wrong output",
      described(({ code, cause }) =>
        code === "XFAIL" && cause?.kind !== "wrong-output" && cause?.kind !== "wrong-test"
      ),
    );
}

function counts(heading: string, reasons: readonly Bytes[]): Bytes {
  if (reasons.length === 0) return "";
  const groups = [...Map.groupBy(reasons, (reason) => reason)];
  const lines = groups.sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, { length }]) => `  ${length} ${length === 1 ? "test" : "tests"}: ${reason}\n`);
  return `\n${heading}:\n${lines.join("")}`;
}

function slowestTests(rows: readonly Row[], { slowest, nameOf }: SummaryOptions): Bytes {
  const lines = rows.filter(({ endedAt }) => endedAt !== undefined)
    .sort((a, b) => b.seconds - a.seconds).slice(0, slowest)
    .map(({ test, seconds }) => `${seconds.toFixed(2)}s: ${fromText(nameOf(test))}\n`);
  return `Slowest Tests:\n${"-".repeat(74)}\n${lines.join("")}\n`;
}
