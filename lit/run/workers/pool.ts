// Workers claim jobs from a shared counter, so none waits behind a slow one and the pool only
// listens. One that dies or sticks costs the test that it was on, and is replaced.

import { join } from "node:path";
import { fromText } from "../../../support/bytes.ts";
import { bareResult, type TestResult } from "../../result.ts";
import { timedOut } from "../cause.ts";
import { type Plan, timeLimit } from "../plan.ts";
import type { Scratch } from "../scratch.ts";
import { IDLE, type Progress, sharedInteger } from "./messages.ts";
import { Worker } from "./worker.ts";

/** A worker costs as much to start as this many quick tests do to run. */
const TESTS_TO_PAY_FOR_A_WORKER = 24;
const TICK_MILLISECONDS = 100;
/** How long past its limit a test gets to stop by itself, which keeps its output. */
const GRACE_SECONDS = 2;
/** How long a stopped worker gets to end a program that it was just starting. */
const STOP_MILLISECONDS = 100;

export interface PoolOptions {
  readonly workerUrl: string;
  readonly workers: number;
  readonly scratch: Scratch;
  readonly reloadsTools?: boolean;
  readonly signal?: AbortSignal;
  readonly onResult: (job: number, result: TestResult) => void;
}

/** Resolves when every job has a result, or on the signal. */
export async function runInWorkers(plan: Plan, options: PoolOptions): Promise<void> {
  const lost = await new Pool(plan, options).run();
  if (lost.length === 0 || options.signal?.aborted) return;
  // A worker was stopped just as it claimed one of these, or before it had sent their results.
  // They must not find what they left in `%t` the first time.
  const scratchRoot = join(plan.scratchRoot, "again");
  await runInWorkers({ ...plan, scratchRoot, jobs: lost.map((job) => plan.jobs[job]) }, {
    ...options,
    onResult: (index, result) => options.onResult(lost[index], result),
  });
}

class Pool {
  readonly #workers = new Set<Worker>();
  readonly #pending: Set<number>;
  readonly #counter = sharedInteger(0);
  readonly #stopping: Promise<void>[] = [];
  readonly #end = Promise.withResolvers<void>();
  #nextStart: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly plan: Plan, readonly options: PoolOptions) {
    this.#pending = new Set(plan.jobs.keys());
  }

  /** Returns the jobs that got no result. */
  async run(): Promise<number[]> {
    const { signal } = this.options;
    const end = (): void => this.#end.resolve();
    signal?.addEventListener("abort", end);
    this.#grow(Math.ceil(this.plan.jobs.length / TESTS_TO_PAY_FOR_A_WORKER));
    const ticker = setInterval(() => this.#tick(), TICK_MILLISECONDS);
    try {
      await this.#end.promise;
      return [...this.#pending];
    } finally {
      clearInterval(ticker);
      clearTimeout(this.#nextStart);
      signal?.removeEventListener("abort", end);
      for (const worker of this.#workers) this.#stop(worker);
      await Promise.all(this.#stopping);
    }
  }

  /** Adds workers until there are as many as wanted, or as allowed. */
  #grow(wanted: number): void {
    const isWorkLeft = Atomics.load(this.#counter, 0) < this.plan.jobs.length;
    if (!isWorkLeft || this.#workers.size >= Math.min(wanted, this.options.workers)) return;
    try {
      this.#start();
    } catch (error) {
      // The system has no room for another, so the run makes do with those that it has.
      if (this.#workers.size === 0) this.#end.reject(error);
      return;
    }
    // Starting a thread holds up this one, so results are let in before the next.
    clearTimeout(this.#nextStart);
    this.#nextStart = setTimeout(() => this.#grow(wanted));
  }

  #start(): void {
    const { workerUrl, reloadsTools = false, scratch } = this.options;
    const part = { plan: this.plan, counter: this.#counter, directory: scratch.forWorker() };
    const worker: Worker = new Worker(workerUrl, reloadsTools, part, {
      onProgress: (progress) => this.#onProgress(worker, progress),
      onDeath: (job, reason) => this.#onDeath(worker, job, reason),
    });
    this.#workers.add(worker);
  }

  #onProgress(worker: Worker, { finished, isIdle }: Progress): void {
    if (!this.#workers.has(worker)) return;
    worker.seconds = 0;
    for (const { job, result } of finished) this.#deliver(job, result);
    if (!isIdle) return;
    this.#workers.delete(worker);
    worker.release();
    if (this.#workers.size === 0) this.#end.resolve();
  }

  #onDeath(worker: Worker, job: number, reason: string): void {
    if (!this.#workers.has(worker)) return;
    if (job === IDLE) this.#end.reject(new Error(`a worker failed outside any test: ${reason}`));
    else this.#replace(worker, job, bareResult("FAIL", "crash", `crashed: ${fromText(reason)}`));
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

  /** Gives up a worker, with this result for the job that it was on. */
  #replace(worker: Worker, job: number, result: TestResult): void {
    this.#stop(worker);
    this.#deliver(job, { ...result, seconds: worker.seconds });
    if (!this.options.signal?.aborted) this.#grow(this.#workers.size + 1);
    if (this.#workers.size === 0) this.#end.resolve();
  }

  #stop(worker: Worker): void {
    this.#workers.delete(worker);
    if (!worker.stop()) return worker.terminate();
    const pause = new Promise((resolve) => setTimeout(resolve, STOP_MILLISECONDS));
    this.#stopping.push(pause.then(() => worker.terminate()));
  }

  /** Catches what a test's own deadline cannot, such as a read that blocks, and adds workers. */
  #tick(): void {
    for (const worker of this.#workers) {
      worker.tick(TICK_MILLISECONDS / 1000);
      if (worker.job === IDLE) continue;
      const limit = timeLimit(this.plan, this.plan.settings[this.plan.jobs[worker.job].directory]);
      if (worker.seconds < limit + GRACE_SECONDS) continue;
      this.#replace(worker, worker.job, bareResult("TIMEOUT", "timeout", timedOut(limit).detail));
    }
    if (this.#workers.values().every(({ job }) => job !== IDLE)) this.#grow(Infinity);
  }
}
