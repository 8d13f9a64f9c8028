// Finds, selects and runs tests as lit does, and scores each as its result comes in.

import { relative, resolve } from "node:path";
import type { Toolbox } from "../toolbox.ts";
import { findTests } from "../options/find_tests.ts";
import { contentHash } from "../content_hash.ts";
import type { Flags } from "../options/flags.ts";
import type { Interruption } from "../run/interruption.ts";
import { runOptionsFrom, selectionFrom } from "../options/request.ts";
import type { TestResult } from "../result.ts";
import { byName, type Test } from "../run/found.ts";
import { History } from "../run/history.ts";
import { runTests } from "../run/run_tests.ts";
import { filterTests, scheduleTests } from "../run/select.ts";
import { UsageError } from "../usage_error.ts";
import { compareWithReal, findRealTools } from "./against.ts";
import type { Baseline } from "./baseline.ts";
import type { Entry, Results } from "./results.ts";
import { findRoot } from "./root.ts";
import { scoreResult } from "./score.ts";

export async function runSuite(
  flags: Flags,
  toolbox: Toolbox,
  baseline: Baseline | undefined,
  interruption: Interruption,
): Promise<Results> {
  const real = flags.has("against") ? findRealTools(flags.value("against")!, toolbox) : undefined;
  const kept = { keepOutput: real !== undefined, keepPipes: real !== undefined };
  const options = { ...runOptionsFrom(flags), ...interruption, ...kept, dropsScratch: true };
  const found = await findTests(flags, toolbox);
  const root = findRoot(found, baseline);
  const nameOf = (path: string): string => relative(root, resolve(path)) || ".";
  refuseTwins(found);

  const entries = new Map<Test, Entry>();
  const results = new Map<Test, TestResult>();
  await runTests(select(found, flags), toolbox, options, (test, result) => {
    const { path } = test;
    entries.set(test, { name: nameOf(path), hash: contentHash(path), ...scoreResult(result) });
    if (real) results.set(test, result);
  });
  const likenesses = real && await compareWithReal(results, real, toolbox, options);
  return {
    release: releaseOf(found),
    searched: flags.positionals.map(nameOf).sort(),
    notRun: found.filter((test) => !entries.has(test)).map(({ path }) => nameOf(path)),
    tests: [...entries].map(([test, entry]) => ({ ...entry, against: likenesses?.get(test) }))
      .sort(byName),
  };
}

/** Two build trees may share their sources, and one result would then hide the other. */
function refuseTwins(tests: readonly Test[]): void {
  const paths = new Set<string>();
  for (const { path } of tests) {
    if (paths.has(path)) throw new UsageError(`two suites run "${path}"; score them apart`);
    paths.add(path);
  }
}

function select(found: readonly Test[], flags: Flags): Test[] {
  const [selection, history] = [selectionFrom(flags), new History()];
  const matching = filterTests(found, selection, history);
  if (matching.length === 0) {
    throw new UsageError(`the filters leave none of the ${found.length} tests`);
  }
  return scheduleTests(matching, selection, history);
}

function releaseOf(tests: readonly Test[]): string {
  const names = new Set(
    tests.map(({ settings }) =>
      settings.usesBundledTools ? settings.release?.name ?? "auto" : "external"
    ),
  );
  return names.size === 1 ? [...names][0] : "auto";
}
