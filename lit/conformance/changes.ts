// A run beside its baseline. Only what the run searched can be missing from it, so a subset, a filter
// or a shard leaves the rest of the baseline alone.

import { dirname } from "node:path";
import { UsageError } from "../usage_error.ts";
import type { Baseline, Recorded } from "./baseline.ts";
import { describeStatus, type Entry, LABELS, type Results } from "./results.ts";
import { ancestors } from "./root.ts";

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
  const [notRun, searched] = [new Set(results.notRun), new Set(results.searched)];
  const absences = [...baseline.tests]
    .filter(([name]) => !entries.has(name) && !notRun.has(name) && liesIn(searched, name))
    .map(([name, old]) => absenceOf(name, old, entries));
  return [
    ...results.tests.flatMap((test) => changeOf(test, baseline.tests.get(test.name)) ?? []),
    ...absences,
  ];
}

/** A directory is an entry when its config is faulty. Its tests are then hidden, and not gone. */
function absenceOf(name: string, old: Recorded, entries: ReadonlyMap<string, Entry>): Change {
  const directory = ancestors(name).map((path) => entries.get(path)).find(Boolean);
  if (old.status === "pass" && directory?.status === "crash") {
    return { name, kind: "regression", detail: `${LABELS.pass} -> ${describeStatus(directory)}` };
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
