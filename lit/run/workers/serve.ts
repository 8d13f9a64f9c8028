// A worker's side of a run: claim the next job, run it, report, until none is left.

import { parentPort, workerData } from "node:worker_threads";
import type { Toolbox } from "../../toolbox.ts";
import { Runner } from "../runner.ts";
import { type Assignment, type Finished, IDLE, type Progress } from "./messages.ts";

const BATCH_MILLISECONDS = 5;

/** Runs the tests that this worker was started for, and then those of each later run. */
export function serveTests(toolbox: Toolbox): void {
  // When the heap runs out while a module is still being evaluated, Deno leaves the thread hanging.
  setTimeout(() => serve(workerData, toolbox));
}

async function serve(assignment: Assignment, toolbox: Toolbox): Promise<void> {
  const { plan, directory, counter, job, stopped } = assignment;
  const outbox = new Outbox();
  const runner = new Runner(plan, toolbox, directory, true, () => outbox.send());
  while (!Atomics.load(stopped, 0)) {
    const next = Atomics.add(counter, 0, 1);
    if (next >= plan.jobs.length) {
      Atomics.store(job, 0, IDLE);
      // Not sooner: Deno does not report an exhausted heap while a thread waits for messages.
      parentPort!.once("message", (later) => setTimeout(serve, 0, later, toolbox));
      return outbox.send(true);
    }
    Atomics.store(job, 0, next);
    const result = await runner.run(plan.jobs[next]);
    outbox.add({ job: next, result }, Atomics.load(counter, 0) >= plan.jobs.length);
  }
}

/** A message costs a quarter as much as a quick test, so quick passes are sent together. */
class Outbox {
  readonly #finished: Finished[] = [];
  #sentAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  add(finished: Finished, isLast: boolean): void {
    this.#finished.push(finished);
    // The last result may end the run, which keeps only the workers that it knows to be idle.
    if (isLast) return;
    const isDue = performance.now() - this.#sentAt > BATCH_MILLISECONDS;
    if (isDue || finished.result.code !== "PASS") this.send();
    // It fires only if a later test waits for a program.
    else this.#timer ??= setTimeout(() => this.send(), BATCH_MILLISECONDS);
  }

  send(isIdle = false): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    parentPort!.postMessage({ finished: this.#finished.splice(0), isIdle } satisfies Progress);
    this.#sentAt = performance.now();
  }
}
