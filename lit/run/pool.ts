// Workers claim jobs from a shared counter, so none waits behind a slow one and the main thread only
// listens. They are Node's kind, since a Web Worker that exhausts its heap aborts the process. One
// that dies or sticks costs the test that it was on, and is replaced.

import { Worker } from "node:worker_threads";
import { fromText } from "../../support/bytes.ts";
import { WORKER_HEAP_MEBIBYTES } from "../limits.ts";
import { bareResult, type TestResult } from "../result.ts";
import { timedOut } from "./cause.ts";
import { type Assignment, IDLE, type Plan, type Report, timeLimit } from "./plan.ts";
import { ProcessGroups } from "./process_groups.ts";

/** A worker costs as much to start as this many quick tests do to run. */
const TESTS_TO_PAY_FOR_A_WORKER = 24;
const WATCH_MILLISECONDS = 100;
/** How long past its limit a test gets to stop by itself, which keeps its output. */
const GRACE_SECONDS = 2;

interface Seat {
  readonly worker: Worker;
  readonly current: Int32Array;
  readonly groups: ProcessGroups;
  /** The job that the watchdog last saw it on, and since when. */
  seen: { job: number; since: number };
}

export interface PoolOptions {
  readonly workerUrl: string;
  readonly workers: number;
  readonly signal?: AbortSignal;
  readonly onResult: (job: number, result: TestResult) => void;
}

/** Resolves when every job has a result, or on the signal. */
export function runInWorkers(plan: Plan, options: PoolOptions): Promise<void> {
  return new Pool(plan, options).run();
}

class Pool {
  readonly #seats = new Set<Seat>();
  readonly #next = sharedInteger(0);
  readonly #heapMebibytes = Number(Deno.env.get("LOWLIT_HEAP_MIB")) || WORKER_HEAP_MEBIBYTES;
  readonly #pending: Set<number>;
  readonly #end = Promise.withResolvers<void>();
  #growth: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly plan: Plan, readonly options: PoolOptions) {
    this.#pending = new Set(plan.jobs.keys());
  }

  async run(): Promise<void> {
    const { signal } = this.options;
    const stop = (): void => this.#end.resolve();
    signal?.addEventListener("abort", stop);
    const watchdog = setInterval(() => this.#watch(), WATCH_MILLISECONDS);
    try {
      this.#grow(TESTS_TO_PAY_FOR_A_WORKER);
      await this.#end.promise;
    } finally {
      clearInterval(watchdog);
      clearTimeout(this.#growth);
      signal?.removeEventListener("abort", stop);
      Atomics.store(this.#next, 0, this.plan.jobs.length);
      for (const seat of this.#seats) this.#dismiss(seat);
    }
  }

  /**
   * Adds workers for as long as each would have `share` jobs to claim. Starting one holds up this
   * thread, so they come one at a time, with results let in between.
   */
  #grow(share: number): void {
    clearTimeout(this.#growth);
    const { size } = this.#seats;
    const unclaimed = this.plan.jobs.length - Atomics.load(this.#next, 0);
    if (size >= this.options.workers || unclaimed <= size * share) return;
    this.#start();
    this.#growth = setTimeout(() => this.#grow(share));
  }

  #start(): void {
    const current = sharedInteger(IDLE);
    const workerData: Assignment = { plan: this.plan, next: this.#next, current };
    const resourceLimits = { maxOldGenerationSizeMb: this.#heapMebibytes };
    const worker = new Worker(new URL(this.options.workerUrl), { workerData, resourceLimits });
    const seat = { worker, current, groups: new ProcessGroups(), seen: { job: IDLE, since: 0 } };
    this.#seats.add(seat);
    worker.on("message", (report: Report) => {
      if (report.kind === "result") return this.#deliver(report.job, report.result);
      seat.groups.track(report.id, report.running);
      if (!this.#seats.has(seat)) seat.groups.killAll();
    });
    // Deno reports an exhausted heap as an error or as a plain exit, depending on where it strikes.
    const death =
      `its worker ran out of memory (LOWLIT_HEAP_MIB is ${this.#heapMebibytes}) or exited`;
    worker.on("error", (error: Error & { code?: string }) => {
      this.#bury(seat, error.code === "ERR_WORKER_OUT_OF_MEMORY" ? death : String(error));
    });
    worker.on("exit", () => {
      if (Atomics.load(current, 0) !== IDLE) this.#bury(seat, death);
    });
  }

  #deliver(job: number, result: TestResult): void {
    if (this.options.signal?.aborted || !this.#pending.delete(job)) return;
    try {
      this.options.onResult(job, result);
    } catch (error) {
      this.#end.reject(error);
    }
    if (this.#pending.size === 0) this.#end.resolve();
  }

  #bury(seat: Seat, reason: string): void {
    if (!this.#seats.has(seat)) return;
    const job = Atomics.load(seat.current, 0);
    if (job === IDLE) {
      return this.#end.reject(new Error(`a worker failed outside any test: ${reason}`));
    }
    this.#replace(seat, job, bareResult("FAIL", "crash", `crashed: ${fromText(reason)}`));
  }

  #replace(seat: Seat, job: number, result: TestResult): void {
    const seconds = seat.seen.job === job ? (performance.now() - seat.seen.since) / 1000 : 0;
    this.#dismiss(seat);
    this.#deliver(job, { ...result, seconds });
    this.#grow(0);
  }

  #dismiss(seat: Seat): void {
    this.#seats.delete(seat);
    seat.groups.killAll();
    seat.worker.unref();
    seat.worker.terminate();
  }

  /** Catches what a test's own deadline cannot, such as a read that blocks, and adds workers. */
  #watch(): void {
    const now = performance.now();
    let busy = 0;
    for (const seat of this.#seats) {
      const job = Atomics.load(seat.current, 0);
      if (job !== seat.seen.job) seat.seen = { job, since: now };
      if (job === IDLE) continue;
      busy++;
      const limit = timeLimit(this.plan, this.plan.settings[this.plan.jobs[job].directory]);
      if (now - seat.seen.since < (limit + GRACE_SECONDS) * 1000) continue;
      if (Atomics.compareExchange(seat.current, 0, job, IDLE) !== job) continue;
      this.#replace(seat, job, bareResult("TIMEOUT", "timeout", timedOut(limit).detail));
    }
    if (busy === this.#seats.size) this.#grow(0);
  }
}

function sharedInteger(value: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4)).fill(value);
}
