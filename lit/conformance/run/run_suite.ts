// Finds, selects and runs tests as lit does, and scores each as its result comes in.

import { dirname, join, relative, resolve } from "node:path";
import { readFile } from "../../../support/files.ts";
import { contentHash, NO_HASH } from "../../content_hash.ts";
import { findTests } from "../../options/find_tests.ts";
import type { Flags } from "../../options/flags.ts";
import { runOptionsFrom, selectionFrom } from "../../options/request.ts";
import type { TestResult } from "../../result.ts";
import { byName, type Test } from "../../run/found.ts";
import { History } from "../../run/history.ts";
import type { Interruption } from "../../run/interruption.ts";
import { runTests } from "../../run/run_tests.ts";
import { filterTests, scheduleTests } from "../../run/select.ts";
import type { Toolbox } from "../../toolbox.ts";
import { UsageError } from "../../usage_error.ts";
import type { Baseline } from "../baseline.ts";
import { findLostTests } from "../changes.ts";
import { isFailing, type Results } from "../results.ts";
import { compareWithReal, findRealTools } from "./against.ts";
import { commandFor } from "./reproduce.ts";
import { ancestors, findRoot } from "./root.ts";
import { type Score, scoreResult } from "./score.ts";
import { ValueTally } from "./values.ts";

/** A finished run. Its tests get their names from a baseline, which may change while it runs. */
export interface Run {
  readonly found: readonly Test[];
  /** Those that the filters leave, in all shards. */
  readonly matching: readonly Test[];
  readonly scores: ReadonlyMap<Test, Score>;
  /** Only with `--verify-values`. */
  readonly values?: ValueTally;
}

export async function runSuite(
  flags: Flags,
  toolbox: Toolbox,
  baseline: Baseline | undefined,
  interruption: Interruption,
): Promise<Run> {
  const real = flags.has("against") ? findRealTools(flags.value("against")!, toolbox) : undefined;
  const options = {
    ...runOptionsFrom(flags),
    ...interruption,
    keepOutput: real !== undefined,
    keepPipes: real !== undefined,
    observed: real?.names,
    dropsScratch: true,
    triesEveryLine: true,
    verifiesValues: flags.has("verify-values"),
  };
  const found = withRecordedRelease(await findTests(flags, toolbox), baseline, toolbox);
  refuseTwins(found);
  const { matching, selected } = select(found, flags);

  const subjectsOf = await toolbox.loadSubjects();
  const scores = new Map<Test, Score>();
  const results = new Map<Test, TestResult>();
  const values = options.verifiesValues ? new ValueTally() : undefined;
  await runTests(selected, toolbox, options, (test, result) => {
    const hash = contentHash(test.path);
    const score = scoreResult(result, subjectsOf(hash === NO_HASH ? "" : readFile(test.path)));
    const command = isFailing(score.status) ? commandFor(test, result, flags) : undefined;
    scores.set(test, { hash, ...score, command });
    values?.add(test.name, result);
    if (real) results.set(test, result);
  });
  const likenesses = real ? await compareWithReal(results, real, toolbox, options) : [];
  for (const [test, against] of likenesses) scores.set(test, { ...scores.get(test)!, against });
  return { found, matching, scores, values };
}

export function resultsOf(
  { found, matching, scores }: Run,
  flags: Flags,
  baseline: Baseline | undefined,
): Results {
  const root = findRoot(found, baseline);
  const nameOf = (path: string): string => relative(root, resolve(path)) || ".";
  const notRun = (tests: readonly Test[]): string[] =>
    tests.filter((test) => !scores.has(test)).map(({ path }) => nameOf(path));
  const { shard } = selectionFrom(flags);
  const results = {
    release: releaseOf(found),
    root: relative(".", root) || ".",
    searched: [...new Set(flags.positionals.flatMap((path) => sourcesOf(path, found)).map(nameOf))]
      .sort(),
    notRun: notRun(found),
    shard: shard && { number: shard.index + 1, count: shard.count, others: notRun(matching) },
    tests: [...scores].map(([{ path }, score]) => ({ name: nameOf(path), ...score })).sort(byName),
  };
  return { ...results, lost: baseline && findLostTests(results, baseline) };
}

/** A path, and what it stands for among the sources if it is in a build tree or holds one. */
function sourcesOf(given: string, tests: readonly Test[]): string[] {
  const path = resolve(given);
  const oneEach = new Map(tests.map((test) => [test.suite, test])).values();
  return [
    path,
    ...oneEach.flatMap(({ suite, pathInSuite, settings: { execDirectory } }) => {
      if (execDirectory === undefined) return [];
      const build = join(
        execDirectory,
        relative(dirname(join(suite.root, pathInSuite)), suite.root),
      );
      if (ancestors(path).includes(build)) return [join(suite.root, relative(build, path))];
      return ancestors(build).includes(path) ? [suite.root] : [];
    }),
  ];
}

/** Where nothing else chooses a release, the one that the baseline was recorded under does. */
function withRecordedRelease(
  tests: readonly Test[],
  baseline: Baseline | undefined,
  { nearestRelease }: Toolbox,
): readonly Test[] {
  const name = baseline && nearestRelease(baseline.release);
  if (!name) return tests;
  const chosen = new Map([...new Set(tests.map(({ settings }) => settings))].map((settings) => {
    const isOpen = settings.usesBundledTools && !settings.release;
    return [settings, isOpen ? { ...settings, release: { name, isChosen: true } } : settings];
  }));
  return tests.map((test) => ({ ...test, settings: chosen.get(test.settings)! }));
}

/** Two build trees may share their sources, and one result would then hide the other. */
function refuseTwins(tests: readonly Test[]): void {
  const paths = new Set<string>();
  for (const { path } of tests) {
    if (paths.has(path)) throw new UsageError(`two suites run "${path}"; score them apart`);
    paths.add(path);
  }
}

function select(found: readonly Test[], flags: Flags): Record<"matching" | "selected", Test[]> {
  const [selection, history] = [selectionFrom(flags), new History()];
  const matching = filterTests(found, selection, history);
  if (matching.length === 0) {
    throw new UsageError(`the filters leave none of the ${found.length} tests`);
  }
  return { matching, selected: scheduleTests(matching, selection, history) };
}

function releaseOf(tests: readonly Test[]): string {
  const names = new Set(
    tests.map(({ settings }) =>
      settings.usesBundledTools ? settings.release?.name ?? "auto" : "external"
    ),
  );
  return names.size === 1 ? [...names][0] : "auto";
}
