// The results of shards as those of one run.

import { byName } from "../run/found.ts";
import { UsageError } from "../usage_error.ts";
import type { Baseline } from "./baseline.ts";
import { findLostTests } from "./changes.ts";
import { readResults } from "./results_file.ts";
import type { Entry, Results } from "./results.ts";

/** A test that one file left out and another ran counts as run. Throws if a shard is missing. */
export function mergeResults(paths: readonly string[], baseline: Baseline | undefined): Results {
  const parts = paths.map(readResults);
  const [{ release, root }] = parts;
  const tests = new Map<string, Entry>();
  for (const [at, part] of parts.entries()) {
    const clash = (what: string): UsageError =>
      new UsageError(`cannot merge "${paths[at]}": an earlier file has another ${what}`);
    if (part.release !== release) throw clash(`release, ${release} and not ${part.release}`);
    for (const test of part.tests) {
      const { status, hash } = tests.get(test.name) ?? test;
      if (status !== test.status || hash !== test.hash) throw clash(`result for ${test.name}`);
      tests.set(test.name, test);
    }
  }
  requireAllShards(parts, tests);
  if (baseline?.tests.size) {
    parts.forEach((part, at) => requireKnownNames(part, paths[at], baseline));
  }
  const union = (key: "searched" | "notRun"): string[] =>
    [...new Set(parts.flatMap((part) => part[key]))].sort();
  const merged = {
    release,
    root,
    searched: union("searched"),
    notRun: union("notRun").filter((name) => !tests.has(name)),
    tests: [...tests.values()].sort(byName),
  };
  const lost = parts.flatMap(({ lost, root, searched }) =>
    lost ?? (baseline && root ? findLostTests({ ...merged, root, searched }, baseline) : [])
  );
  return { ...merged, lost: baseline && [...new Map(lost.map((one) => [one.name, one])).values()] };
}

function requireAllShards(parts: readonly Results[], tests: ReadonlyMap<string, Entry>): void {
  const shards = parts.flatMap(({ shard }) => shard ?? []);
  for (const [count, given] of Map.groupBy(shards, ({ count }) => count)) {
    const numbers = new Set(given.map(({ number }) => number));
    let first = 1;
    while (numbers.has(first)) first++;
    if (first > count) continue;
    const more = count - numbers.size > 1 ? `, and so are ${count - numbers.size - 1} more` : "";
    throw new UsageError(`cannot merge: shard ${first} of ${count} is missing${more}`);
  }
  // A file without a root is from lowlit 0.1, which did not tell a shard from a filter.
  const owed = parts.flatMap(({ root, shard, notRun }) => root ? shard?.others ?? [] : notRun);
  const unscored = owed.find((name) => !tests.has(name));
  if (unscored === undefined) return;
  throw new UsageError(
    `cannot merge: a shard is missing, since no file has a result for ${unscored}`,
  );
}

/** A run without the baseline may have named its tests from another directory than that does. */
function requireKnownNames(
  { root, lost, tests, notRun }: Results,
  path: string,
  baseline: Baseline,
): void {
  const names = [...tests.map(({ name }) => name), ...notRun];
  if (root === undefined || lost || names.some((name) => baseline.tests.has(name))) return;
  throw new UsageError(`the baseline has no test of "${path}"; give that run the --baseline too`);
}
