// A worker's whole life: claim the next job, run it, report, until none is left.

import { parentPort, workerData } from "node:worker_threads";
import type { Bundle } from "../bundle.ts";
import { type Assignment, IDLE, type Report } from "./plan.ts";
import { Runner } from "./runner.ts";

/**
 * Runs the tests that the pool hands to this worker. It starts from a timer and is not awaited:
 * when the heap runs out while a module is still being evaluated, Deno leaves the worker hanging.
 */
export function serveTests(bundle: Bundle): void {
  setTimeout(() => serve(workerData, bundle));
}

async function serve({ plan, next, current }: Assignment, bundle: Bundle): Promise<void> {
  const report = (message: Report): void => parentPort!.postMessage(message);
  const onGroup = (id: number, running: boolean): void => report({ kind: "group", id, running });
  const runner = new Runner(plan, bundle, onGroup, true);
  for (let job = Atomics.add(next, 0, 1); job < plan.jobs.length; job = Atomics.add(next, 0, 1)) {
    Atomics.store(current, 0, job);
    report({ kind: "result", job, result: await runner.run(plan.jobs[job]) });
    // If the pool has taken the job away, it has given this worker up.
    if (Atomics.compareExchange(current, 0, job, IDLE) !== job) return;
  }
}
