// What passes between the pool and a worker.

import type { TestResult } from "../../result.ts";
import type { Plan } from "../plan.ts";

/** Stands for a job when a worker has none. */
export const IDLE = -1;

/** A worker's part in one run. Each array is one shared integer. */
export interface Assignment {
  readonly plan: Plan;
  /** For the worker's own files. */
  readonly directory: string;
  /** The next job that nobody has claimed. */
  readonly counter: Int32Array;
  /** The job that it is on. */
  readonly job: Int32Array;
  /** Not 0 once the pool has given it up, since nothing can stop a busy thread. */
  readonly stopped: Int32Array;
}

export interface Finished {
  readonly job: number;
  readonly result: TestResult;
}

/** A worker's message. It also starts the clock of the worker's present job afresh. */
export interface Progress {
  readonly finished: readonly Finished[];
  /** Whether no job is left for it. */
  readonly isIdle: boolean;
}

export function sharedInteger(value: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4)).fill(value);
}
