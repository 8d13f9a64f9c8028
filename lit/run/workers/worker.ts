// One worker, as the pool sees it. Workers are threads, so they share the caller's import map and
// permissions. They are Node's kind, since a Web Worker that exhausts its heap aborts the process.

import { Worker as Thread } from "node:worker_threads";
import { WORKER_HEAP_MEBIBYTES } from "../../limits.ts";
import { groupsOf } from "../scratch.ts";
import { type Assignment, IDLE, type Progress, sharedInteger } from "./messages.ts";

export interface WorkerListener {
  onProgress(progress: Progress): void;
  /** The thread has died, in this job or in none. */
  onDeath(job: number, reason: string): void;
}

/** Threads that have finished a run, by their entry. `update` makes several runs for each test. */
const idleThreads = new Map<string, Thread[]>();

export class Worker {
  /** The job that it was on when the pool last looked. */
  job = IDLE;
  /** How long it has been on that job. The pool counts it in ticks, since it may itself stall. */
  seconds = 0;
  readonly #thread: Thread;
  readonly #assignment: Assignment;

  /** @param isFresh Loads every module anew, and serves no later run. */
  constructor(
    readonly url: string,
    readonly isFresh: boolean,
    part: Pick<Assignment, "plan" | "directory" | "counter">,
    { onProgress, onDeath }: WorkerListener,
  ) {
    const job = sharedInteger(IDLE);
    this.#assignment = { ...part, job, stopped: sharedInteger(0) };
    const idle = isFresh ? undefined : idleThreads.get(url)?.pop();
    idle?.postMessage(this.#assignment);
    this.#thread = idle ?? startThread(url, this.#assignment);
    this.#thread.removeAllListeners("exit").removeAllListeners("error").ref();
    this.#thread.on("message", onProgress);
    // Deno reports an exhausted heap as an error or as a plain exit, depending on where it strikes.
    const unknown =
      `its worker ran out of memory (LOWLIT_HEAP_MIB is ${heapMebibytes()}) or exited`;
    this.#thread.on("exit", () => onDeath(Atomics.load(job, 0), unknown));
    this.#thread.on("error", (error: Error & { code?: string }) => {
      onDeath(
        Atomics.load(job, 0),
        error.code === "ERR_WORKER_OUT_OF_MEMORY" ? unknown : `${error}`,
      );
    });
  }

  /** Counts time that has passed towards the job that it is on. */
  tick(seconds: number): void {
    const job = Atomics.load(this.#assignment.job, 0);
    this.seconds = job === this.job ? this.seconds + seconds : 0;
    this.job = job;
  }

  /** Keeps the thread, which has reported that it has no job, for a later run. */
  release(): void {
    if (this.isFresh) return this.terminate();
    const idle = idleThreads.get(this.url) ?? [];
    idleThreads.set(this.url, idle);
    idle.push(this.#thread.removeAllListeners("message"));
    const forget = (): void => {
      if (idle.includes(this.#thread)) idle.splice(idle.indexOf(this.#thread), 1);
    };
    this.#thread.on("exit", forget).on("error", forget).unref();
  }

  /** Ends its programs, and has it claim no more jobs. Says whether it was on one. */
  stop(): boolean {
    const { stopped, job, directory } = this.#assignment;
    Atomics.store(stopped, 0, 1);
    const isBusy = Atomics.load(job, 0) !== IDLE;
    if (isBusy) groupsOf(directory).close();
    return isBusy;
  }

  terminate(): void {
    this.#thread.unref();
    this.#thread.terminate();
  }
}

/** Node's threads take only `file:` and `data:` URLs, and lowlit may have come from a server. */
function startThread(url: string, workerData: Assignment): Thread {
  const script = encodeURIComponent(`import ${JSON.stringify(url)}`);
  return new Thread(new URL(`data:text/javascript,${script}`), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: heapMebibytes() },
  });
}

function heapMebibytes(): number {
  return Number(Deno.env.get("LOWLIT_HEAP_MIB")) || WORKER_HEAP_MEBIBYTES;
}
