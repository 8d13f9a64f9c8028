// Workers claim jobs from a shared counter, so none waits behind a slow one and the pool only
// listens. One that dies or sticks costs the test that it was on, and is replaced.

import { fromText } from "../../../support/bytes.ts";
import { bareResult, type TestResult } from "../../result.ts";
import { timedOut } from "../cause.ts";
import { type Plan, timeLimit } from "../plan.ts";
import { ProcessGroups } from "../process_groups.ts";
import { type Crew, heapMebibytes, IDLE, type Report } from "./crew.ts";
import { processCrew } from "./processes.ts";
import { canUseProcesses, type Spares, startProcess } from "./start_process.ts";

/** A worker costs as much to start as this many quick tests do to run. */
const TESTS_TO_PAY_FOR_A_WORKER = 24;
/** Starting a thread holds up the pool, which lets results in after this long. */
const HIRING_MILLISECONDS = 50;
const WATCH_MILLISECONDS = 100;
/** How long past its limit a test gets to stop by itself, which keeps its output. */
const GRACE_SECONDS = 2;

interface Seat {
  readonly groups: ProcessGroups;
  readonly stop: ReturnType<Crew["start"]>;
  job: number;
  /** How long it has been on the job. Counted by the watchdog, since the pool itself may stall. */
  seconds: number;
}

export interface PoolOptions {
  readonly workerUrl: string;
  readonly workers: number;
  readonly spares?: Spares;
  readonly signal?: AbortSignal;
  readonly onResult: (job: number, result: TestResult) => void;
}

/** Resolves when every job has a result, or on the signal. */
export async function runInWorkers(plan: Plan, options: PoolOptions): Promise<void> {
  const worthwhile = Math.ceil(plan.jobs.length / TESTS_TO_PAY_FOR_A_WORKER);
  const first = Math.min(
    options.workers,
    plan.jobs.length,
    Math.max(worthwhile, options.spares?.length ?? 0),
  );
  const lost = await new Pool(plan, await crewFor(plan, first, options), options).run(first);
  if (lost.length === 0 || options.signal?.aborted) return;
  // A worker was stopped just as it claimed one of these.
  await runInWorkers({ ...plan, jobs: lost.map((job) => plan.jobs[job]) }, {
    ...options,
    onResult: (index, result) => options.onResult(lost[index], result),
  });
}

async function crewFor(
  plan: Plan,
  size: number,
  { workerUrl, spares }: PoolOptions,
): Promise<Crew> {
  // A process would have neither the caller's import map nor its standard output.
  const hasUsersTools = plan.settings.some(({ toolModule }) => toolModule !== undefined);
  const crew = !hasUsersTools && canUseProcesses(workerUrl) &&
    processCrew(plan, () => spares?.shift() ?? startProcess(workerUrl, size));
  if (crew) return crew;
  const { threadCrew } = await import("./threads.ts");
  return threadCrew(plan, workerUrl);
}

class Pool {
  readonly #seats = new Set<Seat>();
  readonly #pending: Set<number>;
  readonly #stopping: (void | Promise<void>)[] = [];
  readonly #end = Promise.withResolvers<void>();
  #unclaimed: number;
  #growth: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly plan: Plan,
    readonly crew: Crew,
    readonly options: PoolOptions,
  ) {
    this.#pending = new Set(plan.jobs.keys());
    this.#unclaimed = plan.jobs.length;
  }

  /** Starts with so many workers. Returns the jobs that got no result. */
  async run(first: number): Promise<number[]> {
    using _crew = this.crew;
    const { signal } = this.options;
    if (signal?.aborted) return [];
    const stop = (): void => this.#end.resolve();
    signal?.addEventListener("abort", stop);
    this.#grow(first);
    const watchdog = setInterval(() => this.#watch(), WATCH_MILLISECONDS);
    try {
      await this.#end.promise;
      return [...this.#pending];
    } finally {
      clearInterval(watchdog);
      clearTimeout(this.#growth);
      signal?.removeEventListener("abort", stop);
      for (const seat of this.#seats) this.#dismiss(seat);
      // A stopped worker may yet tell of a program that it had started.
      await Promise.all(this.#stopping);
    }
  }

  /** Adds workers until there are as many as wanted, or as allowed. */
  #grow(wanted: number): void {
    const start = performance.now();
    while (this.#seats.size < Math.min(wanted, this.options.workers) && this.#unclaimed > 0) {
      if (performance.now() - start > HIRING_MILLISECONDS) {
        clearTimeout(this.#growth);
        this.#growth = setTimeout(() => this.#grow(wanted));
        return;
      }
      try {
        this.#hire();
      } catch (error) {
        // The system has no room for another, so the run makes do with those that it has.
        if (this.#seats.size === 0) this.#end.reject(error);
        return;
      }
    }
  }

  #hire(): void {
    const stop = this.crew.start({
      onReport: (report) => this.#hear(seat, report),
      onEnd: (job, fault) => this.#bury(seat, job, fault),
    });
    const seat: Seat = { groups: new ProcessGroups(), stop, job: IDLE, seconds: 0 };
    this.#seats.add(seat);
  }

  #hear(seat: Seat, report: Report): void {
    if (report.kind === "group") {
      seat.groups.track(report.id, report.running);
      if (!this.#seats.has(seat)) seat.groups.killAll();
      return;
    }
    if (!this.#seats.has(seat)) return;
    const { done, next } = report;
    seat.job = next;
    seat.seconds = 0;
    const left = next === IDLE ? 0 : this.plan.jobs.length - next - 1;
    this.#unclaimed = Math.min(this.#unclaimed, left);
    if (done) this.#deliver(done.job, done.result);
    if (next === IDLE) this.#replace(seat);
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

  #bury(seat: Seat, job: number, fault: string | undefined): void {
    if (!this.#seats.has(seat)) return;
    const reason = fault ||
      `its worker ran out of memory (LOWLIT_HEAP_MIB is ${heapMebibytes()}) or exited`;
    if (job === IDLE) this.#end.reject(new Error(`a worker failed outside any test: ${reason}`));
    else this.#fail(seat, job, bareResult("FAIL", "crash", `crashed: ${fromText(reason)}`));
  }

  #fail(seat: Seat, job: number, result: TestResult): void {
    this.#deliver(job, { ...result, seconds: seat.seconds });
    this.#replace(seat);
  }

  #replace(seat: Seat): void {
    this.#dismiss(seat);
    if (!this.options.signal?.aborted) this.#grow(this.#seats.size + 1);
    if (this.#seats.size === 0) this.#end.resolve();
  }

  #dismiss(seat: Seat): void {
    this.#seats.delete(seat);
    seat.groups.killAll();
    this.#stopping.push(seat.stop());
  }

  /** Catches what a test's own deadline cannot, such as a read that blocks, and adds workers. */
  #watch(): void {
    for (const seat of this.#seats) {
      if (seat.job === IDLE) continue;
      const limit = timeLimit(this.plan, this.plan.settings[this.plan.jobs[seat.job].directory]);
      seat.seconds += WATCH_MILLISECONDS / 1000;
      if (seat.seconds < limit + GRACE_SECONDS) continue;
      this.#fail(seat, seat.job, bareResult("TIMEOUT", "timeout", timedOut(limit).detail));
    }
    if (this.#seats.values().every(({ job }) => job !== IDLE)) {
      this.#grow(this.#seats.size + this.#unclaimed);
    }
  }
}
