// Runs a list of tests in workers, and hands over each result as it comes.

import type { Settings } from "../config/settings.ts";
import { isFailure, type TestResult } from "../result.ts";
import type { Toolbox } from "../toolbox.ts";
import { isObserved } from "./deno_arguments.ts";
import type { Test } from "./found.ts";
import { INTERRUPTED } from "./interruption.ts";
import type { Job, Plan, TestOptions } from "./plan.ts";
import { groupsOf, Scratch } from "./scratch.ts";
import { type PoolOptions, runInWorkers } from "./workers/pool.ts";

/** How a list of tests is run. */
export interface RunOptions extends TestOptions {
  /** How many tests run at once; by default, one a core. */
  readonly workers?: number;
  /** Uses no worker. By default, only under `--inspect`, `--coverage` and `LOWLIT_TRACE`. */
  readonly inCallingThread?: boolean;
  /** Uses no worker of an earlier run, since a config's tools may have changed. */
  readonly reloadsTools?: boolean;
  /** Removes scratch files even if a failed test has some. */
  readonly dropsScratch?: boolean;
  /** Ends the run early. Tests that have not finished get no result. */
  readonly signal?: AbortSignal;
}

/** Starts the tests in the order given. Scratch files are removed unless a failed test has some. */
export async function runTests(
  tests: readonly Test[],
  toolbox: Toolbox,
  runOptions: RunOptions,
  onResult: (test: Test, result: TestResult) => void,
): Promise<void> {
  const { workers, inCallingThread, reloadsTools, dropsScratch, signal, ...options } = runOptions;
  const scratch = new Scratch();
  const indexes = new Map<Settings, number>();
  let keepsScratch = false;

  async function runGroup(group: readonly Test[], workers: number): Promise<void> {
    if (group.length === 0 || signal?.aborted) return;
    const jobs = group.map(({ name, path, settings, isExpectedToFail }): Job => {
      if (!indexes.has(settings)) indexes.set(settings, indexes.size);
      return { name, path, directory: indexes.get(settings)!, isExpectedToFail };
    });
    const plan = { ...options, jobs, settings: [...indexes.keys()], scratchRoot: scratch.root };
    const deliver = (job: number, result: TestResult): void => {
      keepsScratch ||= isFailure(result.code) && result.directories?.scratch !== undefined;
      onResult(group[job], result);
    };
    const { workerUrl } = toolbox;
    const pool = { workerUrl, workers, scratch, reloadsTools, signal, onResult: deliver };
    if (inCallingThread ?? (isObserved() && !reloadsTools)) await runHere(plan, toolbox, pool);
    else await runInWorkers(plan, pool);
  }

  try {
    const atOnce = workers ?? navigator.hardwareConcurrency;
    await runGroup(tests.filter(({ settings }) => !settings.isSerial), atOnce);
    await runGroup(tests.filter(({ settings }) => settings.isSerial), 1);
  } finally {
    const isWanted = !dropsScratch && signal?.reason !== INTERRUPTED;
    await scratch.remove({ keepsTestFiles: keepsScratch && isWanted });
  }
}

async function runHere(
  plan: Plan,
  toolbox: Toolbox,
  { scratch, signal, onResult }: PoolOptions,
): Promise<void> {
  const { Runner } = await import("./runner.ts");
  const directory = scratch.forWorker();
  const runner = new Runner(plan, toolbox, directory, false);
  const stop = (): void => groupsOf(directory).close();
  signal?.addEventListener("abort", stop);
  for (const [index, job] of plan.jobs.entries()) {
    const result = await runner.run(job);
    // Lets timers and signals in.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal?.aborted) break;
    onResult(index, result);
  }
  signal?.removeEventListener("abort", stop);
}
