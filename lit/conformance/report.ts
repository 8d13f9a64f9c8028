// Everything that a report says, worked out once so that the four formats cannot disagree.

import { dirname } from "node:path";
import { byName } from "../run/found.ts";
import type { Baseline } from "./baseline.ts";
import { type Change, countUnsearched, findChanges } from "./changes.ts";
import {
  type Entry,
  isAllSkipped,
  LABELS,
  type Results,
  type Status,
  STATUSES,
} from "./results.ts";

export type Counts = Readonly<Record<Status, number>>;

/** The tests of one directory, pass or op. */
export interface Group {
  readonly name: string;
  readonly counts: Counts;
}

/** Something that tests need, and how many of them stopped at it. */
export interface Blocker {
  readonly name: string;
  readonly tests: number;
}

export interface Report extends Results {
  /** All that ran for each tool. */
  readonly tools: Readonly<Record<string, readonly string[]>>;
  readonly totals: Counts;
  readonly directories: readonly Group[];
  readonly passes: readonly Group[];
  readonly ops: readonly Group[];
  /** Those that block most tests come first. */
  readonly missing: readonly Blocker[];
  readonly skipReasons: readonly Blocker[];
  /** With `--against`. */
  readonly against?: { readonly identical: number; readonly compared: number };
  /** With a baseline. */
  readonly baseline?: {
    readonly release: string;
    readonly changes: readonly Change[];
    /** How many of its tests lie outside the paths that were searched. */
    readonly unsearched: number;
  };
}

export function makeReport(results: Results, baseline?: Baseline): Report {
  const { tests, ...run } = results;
  const verdicts = tests.flatMap(({ against }) => against?.verdict ?? []);
  const against = {
    identical: verdicts.filter((verdict) => verdict === "identical").length,
    compared: verdicts.filter((verdict) => verdict !== "not-compared").length,
  };
  return {
    ...run,
    tools: toolsOf(tests),
    totals: countsOf(tests),
    directories: groups(tests, ({ name }) => [dirname(name)]),
    passes: groups(tests, ({ passes }) => passes),
    ops: groups(tests, ({ ops }) => ops),
    missing: blockers(tests, "not-implemented"),
    skipReasons: blockers(tests, "skipped"),
    against: verdicts.length > 0 ? against : undefined,
    baseline: baseline &&
      {
        release: baseline.release,
        changes: findChanges(results, baseline),
        unsearched: countUnsearched(results, baseline),
      },
    tests,
  };
}

function toolsOf(tests: readonly Entry[]): Report["tools"] {
  const uses = Map.groupBy(
    tests.flatMap(({ tools = {} }) => Object.entries(tools)),
    ([name]) => name,
  );
  return Object.fromEntries(
    [...uses.keys()].sort().map((name) => {
      const programs = new Set(uses.get(name)!.map(([, ran]) => ran));
      return [name, [...programs].sort()];
    }),
  );
}

function countsOf(tests: readonly Entry[]): Counts {
  const counts = Object.fromEntries(STATUSES.map((status) => [status, 0]));
  for (const { status } of tests) counts[status]++;
  return counts as Counts;
}

function groups(tests: readonly Entry[], namesOf: (test: Entry) => readonly string[]): Group[] {
  const pairs = tests.flatMap((test) => namesOf(test).map((name) => ({ name, test })));
  return [...Map.groupBy(pairs, ({ name }) => name)]
    .map(([name, members]) => ({ name, counts: countsOf(members.map(({ test }) => test)) }))
    .sort(byName);
}

function blockers(tests: readonly Entry[], status: Status): Blocker[] {
  return groups(tests, (test) => test.status === status ? [test.detail ?? ""] : [])
    .map(({ name, counts }) => ({ name, tests: counts[status] }))
    .sort((a, b) => b.tests - a.tests);
}

/** Rounded down, so that 100% means every test. */
function share(part: number, whole: number): string {
  return `${part} of ${whole}${whole ? ` (${Math.floor(1000 * part / whole) / 10}%)` : ""}`;
}

/** The run in a few sentences. */
export function headlines(report: Report): string[] {
  const { totals, tests, notRun, against, baseline, release } = report;
  const others = STATUSES.filter((status) => status !== "pass" && totals[status] > 0)
    .map((status) => `, ${totals[status]} ${LABELS[status]}`);
  const lines = [`Tests that pass: ${share(totals.pass, tests.length)}${others.join("")}`];
  if (against) {
    const { identical, compared } = against;
    const rest = tests.length > compared ? `, ${tests.length - compared} not compared` : "";
    lines.push(`Byte-identical to the real tools: ${share(identical, compared)}${rest}`);
  }
  const [passed, total] = (["passed", "total"] as const)
    .map((key) => tests.reduce((sum, { runLines }) => sum + (runLines?.[key] ?? 0), 0));
  if (passed < total) lines.push(`RUN lines that pass: ${share(passed, total)}`);
  const tools = Object.entries(report.tools).map(([name, ran]) => `${name} (${ran.join(", ")})`);
  if (tools.length > 0) lines.push(`Tools: ${tools.join(", ")}`);
  if (isAllSkipped(report)) lines.push("No test ran: every test was skipped");
  if (notRun.length > 0) lines.push(`Left out by a filter or a shard: ${notRun.length}`);
  if (baseline?.unsearched) {
    lines.push(`Recorded tests outside the paths of this run: ${baseline.unsearched}`);
  }
  if (baseline && baseline.release !== release) {
    lines.push(`The baseline's release is ${baseline.release}, but this run's is ${release}`);
  }
  return lines;
}

/** The line that matters most, which each format puts where it is read first. */
export function regressionsLine(report: Report): string[] {
  return report.baseline ? [`Regressions: ${regressionsOf(report).length || "none"}`] : [];
}

export function regressionsOf({ baseline }: Report): Change[] {
  return baseline?.changes.filter(({ kind }) => kind === "regression") ?? [];
}
