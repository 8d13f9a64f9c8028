// Which of the discovered tests run, and in what order.

import type { Test } from "./found.ts";
import type { History } from "./history.ts";

export interface Selection {
  readonly filter?: RegExp;
  readonly filterOut?: RegExp;
  readonly onlyFailed?: boolean;
  /** `index` counts from 0. */
  readonly shard?: { readonly index: number; readonly count: number };
  readonly order?: "lexical" | "random" | "smart";
  readonly maxTests?: number;
}

/** Tests to treat otherwise than their files say, by full name or by path in the suite. */
export interface Overrides {
  readonly xfail: ReadonlySet<string>;
  readonly xfailNot: ReadonlySet<string>;
  readonly unsupported: ReadonlySet<string>;
  readonly unsupportedNot: ReadonlySet<string>;
}

export function applyOverrides(tests: readonly Test[], overrides: Overrides): Test[] {
  return tests.map((test) => {
    const isIn = (names: ReadonlySet<string>): boolean =>
      names.has(test.name) || names.has(test.pathInSuite);
    if (isIn(overrides.unsupportedNot)) {
      test = { ...test, settings: { ...test.settings, unsupported: undefined, isForced: true } };
    } else if (isIn(overrides.unsupported)) {
      test = { ...test, settings: { ...test.settings, unsupported: "named by --unsupported" } };
    }
    if (isIn(overrides.xfailNot)) return { ...test, isExpectedToFail: false };
    return isIn(overrides.xfail) ? { ...test, isExpectedToFail: true } : test;
  });
}

export function filterTests(
  tests: readonly Test[],
  selection: Selection,
  history: History,
): Test[] {
  const { filter, filterOut, onlyFailed } = selection;
  return tests.filter((test) =>
    (filter?.test(test.name) ?? true) && !filterOut?.test(test.name) &&
    (!onlyFailed || history.lookUp(test).failed)
  );
}

/** Shards are cut from tests sorted by name, so that every machine cuts the same ones. */
export function scheduleTests(
  tests: readonly Test[],
  { shard, order = "smart", maxTests }: Selection,
  history: History,
): Test[] {
  const rank = (test: Test): number => {
    if (order !== "smart") return order === "random" ? Math.random() : 0;
    const { failed, seconds } = history.lookUp(test);
    return failed ? Number.MAX_VALUE : seconds;
  };
  return tests.filter((_, at) => !shard || at % shard.count === shard.index)
    .map((test) => ({ test, rank: rank(test) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, maxTests)
    .map(({ test }) => test);
}
