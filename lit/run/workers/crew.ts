// What the pool asks of its workers, whether they are processes or threads.

import { WORKER_HEAP_MEBIBYTES } from "../../limits.ts";
import type { TestResult } from "../../result.ts";

/** Stands for a job when a worker has none. */
export const IDLE = -1;

/** What a worker tells the pool. */
export type Report =
  /** It has finished a job, or just begun, and has claimed the next. */
  | { kind: "progress"; done?: { job: number; result: TestResult }; next: number }
  | { kind: "group"; id: number; running: boolean };

export interface Listener {
  onReport(report: Report): void;
  /** It has died. No fault is given if it exited or ran out of memory. */
  onEnd(job: number, fault?: string): void;
}

/** The workers of one plan. They claim its jobs from a shared counter, in order. */
export interface Crew extends Disposable {
  /** Starts a worker, and returns what stops it. */
  start(listener: Listener): () => void | Promise<void>;
}

/** The heap of one worker. */
export function heapMebibytes(): number {
  return Number(Deno.env.get("LOWLIT_HEAP_MIB")) || WORKER_HEAP_MEBIBYTES;
}
