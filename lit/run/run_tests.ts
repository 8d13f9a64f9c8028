// Runs a list of tests, in workers or in the calling thread, and hands over each result as it comes.

import { resolve } from "node:path";
import { statIfPresent } from "../../support/files.ts";
import type { Toolbox } from "../toolbox.ts";
import type { Settings } from "../config/settings.ts";
import { isFailure, type TestResult } from "../result.ts";
import type { Test } from "./found.ts";
import type { Job, Plan, TestOptions } from "./plan.ts";
import { ProcessGroups } from "./process_groups.ts";
import type { Spares } from "./workers/start_process.ts";

/** How a list of tests is run. */
export interface RunOptions extends TestOptions {
  /** How many tests run at once; by default, one a core. With 1, they run in the calling thread. */
  readonly workers?: number;
  /** Worker processes that have been started already. */
  readonly spares?: Spares;
  /** Never uses the calling thread, so that tools are loaded afresh and cannot bring it down. */
  readonly isIsolated?: boolean;
  /** Removes scratch files even if a failed test has some. */
  readonly dropsScratch?: boolean;
  /** Ends the run early. Tests that have not finished get no result. */
  readonly signal?: AbortSignal;
  /** Called when a sudden death would first cost something: results, or a program left running. */
  readonly onExposed?: (areToolsHere: boolean) => void;
}

/** How long the calling thread runs tests before it lets timers and signals in. */
const BREATH_MILLISECONDS = 50;

/** Starts the tests in the order given. Scratch files are removed unless a failed test has some. */
export async function runTests(
  tests: readonly Test[],
  toolbox: Toolbox,
  { workers = navigator.hardwareConcurrency, spares, isIsolated, signal, onExposed, ...options }:
    RunOptions,
  onResult: (test: Test, result: TestResult) => void,
): Promise<void> {
  const temporary = Deno.env.get("TEST_TMPDIR") || Deno.env.get("TMPDIR") || "/tmp";
  const unique = Math.random().toString(36).slice(2, 12);
  const scratchRoot = resolve(temporary, `lowlit-${unique}`);
  const indexes = new Map<Settings, number>();
  let keepsScratch = false;
  const isHere = !isIsolated && (workers === 1 || tests.length === 1);
  if (!isHere || tests.length > 1) onExposed?.(isHere);

  async function runGroup(group: readonly Test[], atOnce: number): Promise<void> {
    if (group.length === 0 || signal?.aborted) return;
    const jobs = group.map(({ name, path, settings, isExpectedToFail }): Job => {
      if (!indexes.has(settings)) indexes.set(settings, indexes.size);
      return { name, path, directory: indexes.get(settings)!, isExpectedToFail };
    });
    const plan: Plan = { ...options, jobs, settings: [...indexes.keys()], scratchRoot };
    const deliver = (job: number, result: TestResult): void => {
      keepsScratch ||= isFailure(result.code) && result.directories?.scratch !== undefined;
      onResult(group[job], result);
    };
    if (isHere) return await runHere(plan, toolbox, deliver, { signal, onExposed });
    const { runInWorkers } = await import("./workers/pool.ts");
    const { workerUrl } = toolbox;
    await runInWorkers(plan, { workerUrl, workers: atOnce, spares, signal, onResult: deliver });
  }

  try {
    await runGroup(tests.filter(({ settings }) => !settings.isSerial), workers);
    await runGroup(tests.filter(({ settings }) => settings.isSerial), 1);
  } finally {
    if (!keepsScratch || options.dropsScratch) removeScratch(scratchRoot);
  }
}

async function runHere(
  plan: Plan,
  toolbox: Toolbox,
  onResult: (job: number, result: TestResult) => void,
  { signal, onExposed }: RunOptions,
): Promise<void> {
  const { Runner } = await import("./runner.ts");
  const groups = new ProcessGroups();
  const runner = new Runner(plan, toolbox, (id, running) => {
    onExposed?.(true);
    groups.track(id, running);
    if (signal?.aborted) groups.killAll();
  });
  const stop = (): void => groups.killAll();
  signal?.addEventListener("abort", stop);
  let lastBreath = performance.now();
  for (const [index, job] of plan.jobs.entries()) {
    if (index > 0 && performance.now() - lastBreath > BREATH_MILLISECONDS) {
      await new Promise((resolve) => setTimeout(resolve));
      lastBreath = performance.now();
    }
    const result = signal?.aborted ? undefined : await runner.run(job);
    if (!result || signal?.aborted) break;
    onResult(index, result);
  }
  signal?.removeEventListener("abort", stop);
}

function removeScratch(path: string): void {
  try {
    if (statIfPresent(path)) Deno.removeSync(path, { recursive: true });
  } catch {
    // A test may leave a directory that nobody can enter. That must not cost the run its verdicts.
  }
}
