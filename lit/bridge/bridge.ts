// Each test file as one `Deno.test`. Deno runs its tests one after another, so the first of ours to
// be called starts all that are selected, in workers, and each then only waits for its result. When
// the selection cannot be found out, each runs as it is called.

import type { Toolbox } from "../toolbox.ts";
import type { ConfigOptions } from "../config/settings.ts";
import type { TestResult } from "../result.ts";
import type { Test } from "../run/found.ts";
import { type RunOptions, runTests } from "../run/run_tests.ts";
import { caseOf, nameTests, verdictOf } from "./cases.ts";
import { register } from "./register.ts";
import { denoArguments, selectionOf } from "./selection.ts";

/** Options of `registerTests`. */
export interface RegisterOptions {
  /** The LLVM release that the bundled tools behave as, such as "21.1". */
  readonly release?: string;
  /** Directories to take compiler tools from, instead of the bundled ones. */
  readonly toolDirectories?: readonly string[];
  /** How many tests run at once. With 1, they run in this thread, where breakpoints work. */
  readonly workers?: number;
  /** The seconds that one test may take, or 0 for no limit. */
  readonly timeoutSeconds?: number;
}

/** Registers the tests in `paths`. Throws if there are none. */
export async function bridgeTests(
  paths: readonly string[],
  toolbox: Toolbox,
  { workers, timeoutSeconds, ...config }: RegisterOptions & ConfigOptions,
): Promise<void> {
  const names = await nameTests(paths, toolbox, config);
  const isSelected = workers === 1 ? undefined : selectionOf(denoArguments());
  const ahead = [...names.keys()].filter((test) => isSelected?.(names.get(test)!));
  const options = { workers, timeoutSeconds };
  let started: Map<Test, Promise<TestResult>> | undefined;
  for (const [test, name] of names) {
    register(caseOf(test, name), async () => {
      started ??= start(ahead, toolbox, options);
      return verdictOf(await (started.get(test) ?? start([test], toolbox, options).get(test)!));
    });
  }
}

/** The last result is held back until the run has cleaned up, since Deno may exit on it. */
function start(
  tests: readonly Test[],
  toolbox: Toolbox,
  options: RunOptions,
): Map<Test, Promise<TestResult>> {
  const results = new Map(tests.map((test) => [test, Promise.withResolvers<TestResult>()]));
  let left = tests.length;
  const run: Promise<void> = runTests(tests, toolbox, options, (test, result) => {
    results.get(test)!.resolve(--left > 0 ? result : run.then(() => result));
  });
  run.catch((error) => results.forEach(({ reject }) => reject(error)));
  return new Map([...results].map(([test, { promise }]) => {
    promise.catch(() => {});
    return [test, promise];
  }));
}
