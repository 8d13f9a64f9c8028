// A worker thread shares its counter with the pool in memory, and reports by messages.

import { parentPort, workerData } from "node:worker_threads";
import type { Plan } from "../plan.ts";
import type { Line } from "./serve.ts";

/** Each array is one shared integer. */
export interface ThreadData {
  readonly plan: Plan;
  readonly counter: Int32Array;
  /** The job that it is on. Its last messages may not outlive an exhausted heap. */
  readonly job: Int32Array;
  /** Not 0 once the pool has given it up, since nothing can stop a busy thread. */
  readonly dismissed: Int32Array;
}

export function threadLine(): Line {
  const { plan, counter, job, dismissed }: ThreadData = workerData;
  return {
    plan,
    claim: () => Atomics.load(dismissed, 0) ? plan.jobs.length : Atomics.add(counter, 0, 1),
    report(report): void {
      parentPort!.postMessage(report);
      if (report.kind === "progress") Atomics.store(job, 0, report.next);
    },
  };
}
