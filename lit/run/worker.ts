// A worker's whole life: claim the next job, run it, report, until none is left.

import { parentPort, workerData } from "node:worker_threads";
import type { Bundle } from "../bundle.ts";
import type { Assignment, Report } from "./plan.ts";
import { Runner } from "./runner.ts";

/** Runs the tests that the pool hands to this worker. */
export async function serveTests(bundle: Bundle): Promise<void> {
  const { plan, next, current }: Assignment = workerData;
  const report = (message: Report): void => parentPort!.postMessage(message);
  const runner = new Runner(plan, bundle, (id, running) => report({ kind: "group", id, running }));
  for (let job = Atomics.add(next, 0, 1); job < plan.jobs.length; job = Atomics.add(next, 0, 1)) {
    Atomics.store(current, 0, job);
    report({ kind: "result", job, result: await runner.run(plan.jobs[job]) });
    Atomics.store(current, 0, -1);
  }
}
