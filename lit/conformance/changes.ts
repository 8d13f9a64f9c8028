// A run beside its baseline. Only what the run searched can be missing from it, so a subset, a filter
// or a shard leaves the rest of the baseline alone.

import { dirname } from "node:path";
import { UsageError } from "../usage_error.ts";
import type { Baseline, Recorded } from "./baseline.ts";
import { describeStatus, type Entry, LABELS, type Results } from "./results.ts";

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
  const present = new Set([...results.notRun, ...results.tests.map(({ name }) => name)]);
  const searched = new Set(results.searched);
  const removed = [...baseline.tests]
    .filter(([name]) => !present.has(name) && liesIn(searched, name))
    .map(([name, { status }]): Change => ({
      name,
      kind: "removed",
      detail: `recorded as "${LABELS[status]}"`,
    }));
  return [
    ...results.tests.flatMap((test) => changeOf(test, baseline.tests.get(test.name)) ?? []),
    ...removed,
  ];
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
  if (old.status === "pass") return { name, kind: "regression", detail };
  return { name, kind: status === "pass" ? "fixed" : "moved", detail };
}

/** A regression keeps its old record unless it is accepted. */
export function updatedBaseline(
  results: Results,
  old: Baseline,
  acceptsRegressions: boolean,
): Baseline {
  const tests = new Map(old.tests);
  for (const { name, status, hash } of results.tests) tests.set(name, { status, hash });
  for (const { name, kind } of findChanges(results, old)) {
    if (kind === "removed") tests.delete(name);
    if (kind === "regression" && !acceptsRegressions) tests.set(name, old.tests.get(name)!);
  }
  if (old.release !== results.release && tests.size > results.tests.length) {
    throw new UsageError(
      `the baseline's release is ${old.release} and this run's is ${results.release}; ` +
        "only a run of all its tests can change that",
    );
  }
  return { release: results.release, tests };
}
