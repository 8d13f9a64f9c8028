// The directory that tests are named from. A baseline stores no path to it, which would tie the file
// to one machine, and a suite with no config has no fixed root. So it is where the names fit best.

import { dirname, join } from "node:path";
import { contentHash, NO_HASH } from "../../content_hash.ts";
import type { Test } from "../../run/found.ts";
import { entriesOf } from "../../../support/directories.ts";
import type { Baseline } from "../baseline.ts";

/** How many recorded tests are looked for under a directory, to see how well it fits. */
const SAMPLE = 64;
const LIKELY_ROOTS = 8;

export function findRoot(tests: readonly Test[], baseline: Baseline | undefined): string {
  const roots = [...new Set(tests.map(({ suite }) => suite.root))];
  const shared = ancestors(roots[0]).filter((path) =>
    roots.every((root) => ancestors(root).includes(path))
  );
  if (!baseline) return shared[0];
  return bestFit([...new Set([...shared, ...likelyRoots(tests, baseline)])], baseline) ??
    bestFit(neighbours(shared[0]), baseline) ?? shared[0];
}

function bestFit(roots: readonly string[], baseline: Baseline): string | undefined {
  const fits = roots.map((root) => fit(root, baseline));
  const best = Math.max(0, ...fits);
  return best > 0 ? roots[fits.indexOf(best)] : undefined;
}

/** The baseline may have been started by a run of the directory next door. */
function neighbours(root: string): string[] {
  try {
    return entriesOf(dirname(root)).map((name) => join(dirname(root), name));
  } catch {
    return [];
  }
}

/** From the path itself outwards. */
export function ancestors(path: string): string[] {
  const paths = [path];
  while (path !== dirname(path)) paths.push(path = dirname(path));
  return paths;
}

/** The directories from which most of the tests have a recorded name. */
function likelyRoots(tests: readonly Test[], baseline: Baseline): string[] {
  const votes = new Map<string, number>();
  for (const { path } of tests) {
    for (let slash = path.indexOf("/", 1); slash > 0; slash = path.indexOf("/", slash + 1)) {
      if (!baseline.tests.has(path.slice(slash + 1))) continue;
      const root = path.slice(0, slash);
      votes.set(root, (votes.get(root) ?? 0) + 1);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1]).slice(0, LIKELY_ROOTS).map(([root]) => root);
}

/** A point for each sampled test that is there, and another if it is unchanged. */
function fit(root: string, { tests }: Baseline): number {
  const stride = Math.ceil(tests.size / SAMPLE);
  let points = 0;
  for (const [name, { hash }] of [...tests].filter((_, at) => at % stride === 0)) {
    const found = contentHash(join(root, name));
    if (found !== NO_HASH) points += found === hash ? 2 : 1;
  }
  return points;
}
