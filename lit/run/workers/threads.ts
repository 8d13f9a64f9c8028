// Workers as threads, which need no permission to start programs and share the caller's import map.
// They are Node's kind, since a Web Worker that exhausts its heap aborts the process.

import { Worker } from "node:worker_threads";
import type { Plan } from "../plan.ts";
import { type Crew, heapMebibytes, IDLE } from "./crew.ts";
import type { ThreadData } from "./thread_line.ts";

export function threadCrew(plan: Plan, workerUrl: string): Crew {
  const counter = sharedInteger(0);
  return {
    start({ onReport, onEnd }) {
      const [job, dismissed] = [sharedInteger(IDLE), sharedInteger(0)];
      const worker = new Worker(new URL(workerUrl), {
        workerData: { plan, counter, job, dismissed } satisfies ThreadData,
        resourceLimits: { maxOldGenerationSizeMb: heapMebibytes() },
      });
      worker.on("message", onReport);
      // Deno reports an exhausted heap as an error or as a plain exit, depending on where it strikes.
      worker.on("error", (error: Error & { code?: string }) => {
        const isHeap = error.code === "ERR_WORKER_OUT_OF_MEMORY";
        onEnd(Atomics.load(job, 0), isHeap ? undefined : String(error));
      });
      worker.on("exit", () => {
        if (Atomics.load(job, 0) !== IDLE) onEnd(Atomics.load(job, 0));
      });
      return () => {
        Atomics.store(dismissed, 0, 1);
        worker.unref();
        worker.terminate();
      };
    },
    [Symbol.dispose]: () => void Atomics.store(counter, 0, plan.jobs.length),
  };
}

function sharedInteger(value: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4)).fill(value);
}
