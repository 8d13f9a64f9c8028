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
  const byHash = Map.groupBy(results.tests, ({ hash }) => hash);

  /** What has become of a recorded pass that was not found, unless it was simply removed. */
  function fateOf(name: string, { hash }: Recorded): string | undefined {
    // A directory is an entry when its config is faulty. Its tests are then hidden, and not gone.
    const directory = ancestors(name).map((path) => entries.get(path)).find(Boolean);
    if (directory?.status === "crash") return describeStatus(directory);
    if (lost.has(name)) return `still there, but not found as a test: ${lost.get(name)}`;
    const copies = byHash.get(hash) ?? [];
    if (copies.length === 0 || copies.some(isAcceptable)) return undefined;
    return `moved to ${copies[0].name}, ${describeStatus(copies[0])}`;
  }

  return [
    ...results.tests.flatMap((test) => changeOf(test, baseline.tests.get(test.name)) ?? []),
    ...absentees(results, baseline).map(([name, old]): Change => {
      const fate = old.status === "pass" && fateOf(name, old);
      if (fate) return { name, kind: "regression", detail: `${LABELS.pass} -> ${fate}` };
      return { name, kind: "removed", detail: `recorded as "${LABELS[old.status]}"` };
    }),
  ];
}

/** For a test that once passed. One that demands wrong code did only while the compiler wrote it. */
function isAcceptable({ status, isWrongTest }: Entry): boolean {
  return status === "pass" || isWrongTest === true;
}

/** How many recorded tests lie outside the paths that the run searched. */
export function countUnsearched(results: Results, baseline: Baseline): number {
  const [found, searched] = [namesFound(results), new Set(results.searched)];
  return [...baseline.tests.keys()].filter((name) => !found.has(name) && !liesIn(searched, name))
    .length;
}

function namesFound({ tests, notRun }: Results): Set<string> {
  return new Set([...tests.map(({ name }) => name), ...notRun]);
}

/** The records of tests that the run looked for and did not find. */
function absentees(results: Results, baseline: Baseline): [string, Recorded][] {
  const [found, searched] = [namesFound(results), new Set(results.searched)];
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
  if (old.status === "pass" && !isAcceptable(test)) return { name, kind: "regression", detail };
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
