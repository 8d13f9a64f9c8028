// A worker's side of a run: claim the next job, run it, report, until none is left.

import { parentPort, workerData } from "node:worker_threads";
import type { Toolbox } from "../../toolbox.ts";
import { Runner } from "../runner.ts";
import { type Assignment, IDLE, type Progress } from "./messages.ts";

/** Runs the tests that this worker was started for, and then those of each later run. */
export function serveTests(toolbox: Toolbox): void {
  // When the heap runs out while a module is still being evaluated, Deno leaves the thread hanging.
  setTimeout(() => serve(workerData, toolbox));
}

async function serve(assignment: Assignment, toolbox: Toolbox): Promise<void> {
  const { plan, directory, counter, job, stopped } = assignment;
  const restart = (): void =>
    parentPort!.postMessage({ next: Atomics.load(job, 0) } satisfies Progress);
  const runner = new Runner(plan, toolbox, directory, true, restart);
  let done: Progress["done"];
  while (!Atomics.load(stopped, 0)) {
    const claimed = Atomics.add(counter, 0, 1);
    const next = claimed < plan.jobs.length ? claimed : IDLE;
    Atomics.store(job, 0, next);
    // Not sooner: Deno does not report an exhausted heap while a thread waits for messages.
    if (next === IDLE) parentPort!.once("message", (later) => setTimeout(serve, 0, later, toolbox));
    parentPort!.postMessage({ done, next } satisfies Progress);
    if (next === IDLE) return;
    done = { job: next, result: await runner.run(plan.jobs[next]) };
  }
}
