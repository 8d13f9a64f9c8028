// A run beside its baseline. Only what the run searched can be missing from it, so a subset, a filter
// or a shard leaves the rest of the baseline alone.

import { dirname, join } from "node:path";
import { isUtf16, toText } from "../../support/bytes.ts";
import { errorReason, linkStatIfPresent, readFile, statIfPresent } from "../../support/files.ts";
import { UsageError } from "../usage_error.ts";
import type { Baseline, Recorded } from "./baseline.ts";
import { describeStatus, type Entry, LABELS, type LostTest, type Results } from "./results.ts";
import { ancestors } from "./run/root.ts";

export const CHANGE_HEADINGS = {
  regression: "Regressions",
  fixed: "New passes",
  moved: "Other changes of status",
  added: "Added tests",
  changed: "Changed tests",
  removed: "Removed tests",
} as const;

export interface Change {
  readonly name: string;
  readonly kind: keyof typeof CHANGE_HEADINGS;
  readonly detail: string;
}

export function findChanges(results: Results, baseline: Baseline): Change[] {
  const entries = new Map(results.tests.map((test) => [test.name, test]));
  const lost = new Map(results.lost?.map(({ name, reason }) => [name, reason]));
  return [
    ...results.tests.flatMap((test) => changeOf(test, baseline.tests.get(test.name)) ?? []),
    ...absentees(results, baseline).map(([name, old]) => absenceOf(name, old, entries, lost)),
  ];
}

/** The records of tests that the run looked for and did not find. */
function absentees(results: Results, baseline: Baseline): [string, Recorded][] {
  const found = new Set([...results.tests.map(({ name }) => name), ...results.notRun]);
  const searched = new Set(results.searched);
  return [...baseline.tests].filter(([name]) => !found.has(name) && liesIn(searched, name));
}

/** Looks for the file of each recorded pass that was not found as a test. */
export function findLostTests(results: Results & { root: string }, baseline: Baseline): LostTest[] {
  return absentees(results, baseline).flatMap(([name, { status }]) => {
    if (status !== "pass") return [];
    if (!statIfPresent(results.root)) {
      throw new UsageError(
        `cannot tell whether ${name} was removed, since there is no "${results.root}" here; ` +
          "give each shard the --baseline too",
      );
    }
    const path = join(results.root, name);
    return linkStatIfPresent(path) ? [{ name, reason: whyLost(path) }] : [];
  });
}

function whyLost(path: string): string {
  try {
    const text = readFile(path);
    if (isUtf16(text)) return "it is UTF-16; save it as UTF-8";
    return text.includes("RUN:") ? "see the suite's suffixes and excludes" : "it has no RUN line";
  } catch (error) {
    return toText(errorReason(error));
  }
}

/** A directory is an entry when its config is faulty. Its tests are then hidden, and not gone. */
function absenceOf(
  name: string,
  old: Recorded,
  entries: ReadonlyMap<string, Entry>,
  lost: ReadonlyMap<string, string>,
): Change {
  const directory = ancestors(name).map((path) => entries.get(path)).find(Boolean);
  if (old.status === "pass" && directory?.status === "crash") {
    return { name, kind: "regression", detail: `${LABELS.pass} -> ${describeStatus(directory)}` };
  }
  if (old.status === "pass" && lost.has(name)) {
    const detail = `${LABELS.pass} -> still there, but not found as a test: ${lost.get(name)}`;
    return { name, kind: "regression", detail };
  }
  return { name, kind: "removed", detail: `recorded as "${LABELS[old.status]}"` };
}

function liesIn(searched: ReadonlySet<string>, name: string): boolean {
  let path = name;
  for (; path !== dirname(path) && !/^(\.\.\/?)+$/.test(path); path = dirname(path)) {
    if (searched.has(path)) return true;
  }
  // What is left is the root or a directory above it, which any directory further up holds.
  return [...searched].some((above) => /^(\.\.?\/?)+$/.test(above) && above.length >= path.length);
}

function changeOf(test: Entry, old: Recorded | undefined): Change | undefined {
  const { name, status } = test;
  const now = describeStatus(test);
  if (!old) return { name, kind: "added", detail: now };
  const isEdited = old.hash !== test.hash;
  if (old.status === status) return isEdited ? { name, kind: "changed", detail: now } : undefined;
  const detail = `${LABELS[old.status]} -> ${now}${isEdited ? " (the test changed too)" : ""}`;
  // A test that demands wrong code passed only while the compiler wrote it.
  if (old.status === "pass" && !test.isWrongTest) return { name, kind: "regression", detail };
  return { name, kind: status === "pass" ? "fixed" : "moved", detail };
}

/** A regression keeps its old record unless it is accepted. */
export function updatedBaseline(
  results: Results,
  old: Baseline,
  acceptsRegressions: boolean,
): Baseline {
  const tests = new Map(old.tests);
  const kept = new Set<string>();
  for (const { name, kind } of findChanges(results, old)) {
    if (kind === "regression" && !acceptsRegressions) kept.add(name);
    else tests.delete(name);
  }
  for (const { name, status, hash } of results.tests) {
    if (!kept.has(name)) tests.set(name, { status, hash });
  }
  if (old.release !== results.release && tests.size > results.tests.length) {
    throw new UsageError(
      `the baseline's release is ${old.release} and this run's is ${results.release}; ` +
        "only a run of all its tests can change that",
    );
  }
  return { release: results.release, tests };
}
