// Each test file as one `Deno.test`. Deno runs its tests one after another, so the first of ours to
// be called starts all that are selected, in workers, and each then only waits for its result. When
// the selection cannot be found out, each runs as it is called.

import { dirname, relative } from "node:path";
import { diagnosticPrinter } from "../output.ts";
import type { TestResult } from "../result.ts";
import { denoArguments, isObserved } from "../run/deno_arguments.ts";
import { discoverTests } from "../run/discover.ts";
import type { Test } from "../run/found.ts";
import { type RunOptions, runTests } from "../run/run_tests.ts";
import type { Toolbox } from "../toolbox.ts";
import { caseOf, errorWithoutTrace, register } from "./register.ts";
import { type DenoCall, isOnlyFilteredModule, readDenoCall, selectionOf } from "./selection.ts";
import { hasChangedSince, rerunOnChange, treesOf } from "./watch.ts";

/**
 * Options of `registerTests`.
 *
 * @example
 * ```ts
 * import type { RegisterOptions } from "@lowlit/lowlit";
 *
 * const options: RegisterOptions = { release: "22.1", tools: { llc: "build/bin/llc" } };
 * ```
 */
export interface RegisterOptions {
  /** The LLVM release that the bundled tools behave as, such as "21.1". */
  readonly release?: string;
  /** Directories to take compiler tools from, instead of the bundled ones. */
  readonly toolDirectories?: readonly string[];
  /** Programs that replace single tools, by the tool's name. The other bundled ones stay. */
  readonly tools?: Readonly<Record<string, string>>;
  /** Features to add, for REQUIRES, UNSUPPORTED and XFAIL. */
  readonly features?: readonly string[];
  /** How many tests run at once; by default, one a core. */
  readonly workers?: number;
  /** The seconds that one test may take, or 0 for no limit. */
  readonly timeoutSeconds?: number;
}

/** Whether any test of this module is selected, be it one of ours or not. */
let hasAnyTest = false;

/** Registers the tests in `paths`. Throws if one of them has none. */
export async function bridgeTests(
  paths: readonly string[],
  toolbox: Toolbox,
  { workers, timeoutSeconds, ...config }: RegisterOptions,
): Promise<void> {
  const call = readDenoCall(denoArguments());
  const tests: Test[] = [];
  if (call.isWatching) watch(paths, tests, toolbox);
  const onDiagnostic = diagnosticPrinter();
  const onEmptyPath = (path: string): never => {
    throw errorWithoutTrace(`Found no tests in ${path}`);
  };
  if (paths.length === 0) onEmptyPath("an empty list of paths");
  const found = await discoverTests(paths, toolbox, { ...config, onDiagnostic, onEmptyPath });
  for (const test of found) tests.push(test);

  const cwd = Deno.cwd();
  const cases = tests.map((test) => caseOf(test, relative(cwd, test.path)));
  const isSelected = selectionOf(call);
  const selected = cases.filter(({ name }) => isSelected?.(name) ?? true);
  if (selected.length > 0) hasAnyTest = true;
  else refuseEmptyRun(call);
  if (selected.length > 0 && selected.every(({ isSkipped }) => isSkipped)) {
    onDiagnostic("warning", `every test in ${paths.join(", ")} is skipped`);
  }
  const ahead = isSelected && !isObserved() ? selected.filter(({ isSkipped }) => !isSkipped) : [];
  const options = { workers, timeoutSeconds };
  let started: Map<Test, Promise<TestResult>> | undefined;
  for (const one of cases) {
    register(one, () => {
      started ??= start(ahead.map(({ test }) => test), toolbox, options);
      return started.get(one.test) ?? start([one.test], toolbox, options).get(one.test)!;
    });
  }
}

/** Deno calls a run of no tests a success. */
function refuseEmptyRun(call: DenoCall): void {
  Deno.test.beforeEach(() => void (hasAnyTest = true));
  addEventListener("unload", () => {
    if (hasAnyTest || !isOnlyFilteredModule(call)) return;
    throw errorWithoutTrace("The filter selects no test");
  });
}

/** `tests` is read only when the module ends. */
function watch(paths: readonly string[], tests: readonly Test[], toolbox: Toolbox): void {
  const readAt = Date.now();
  addEventListener("unload", () => {
    const folders = tests.flatMap(({ suite, settings }) => [
      suite.root,
      ...Object.values(settings.programs ?? {}).map(dirname),
    ]);
    const watched = { trees: treesOf(paths), folders: [...new Set(folders)] };
    rerunOnChange(watched, tests.some(({ path }) => hasChangedSince(readAt, path)), toolbox);
  });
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
