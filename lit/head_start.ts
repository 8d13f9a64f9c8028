// Workers take as long to start as lit takes to load and find its tests, so a command line that looks
// like several tests starts some before anything else. A wrong guess only wastes their start.

import { statIfPresent } from "../support/files.ts";
import type { Bundle } from "./toolbox.ts";
import type { Spares } from "./run/workers/start_process.ts";

const NO_WORKERS = / (-j|--workers|--threads)[ =]?1 | --(show-tests|show-suites) /;

/** Runs `work`, and then ends the spare workers that it did not take. */
export async function withHeadStart(
  args: readonly string[],
  bundle: Bundle,
  work: (spares: Spares) => Promise<number>,
): Promise<number> {
  const spares = await sparesFor(args, bundle);
  try {
    return await work(spares);
  } finally {
    await Promise.all(spares.map((spare) => spare[Symbol.asyncDispose]()));
  }
}

async function sparesFor(args: readonly string[], { workerUrl }: Bundle): Promise<Spares> {
  const found = args.values().filter((arg) => arg[0] !== "-").map(statIfPresent)
    .filter((info) => info !== undefined).take(2).toArray();
  const isMany = found.length > 1 || found[0]?.isDirectory;
  if (!isMany || navigator.hardwareConcurrency === 1 || NO_WORKERS.test(` ${args.join(" ")} `)) {
    return [];
  }
  const { startSpares } = await import("./run/workers/start_process.ts");
  return startSpares(workerUrl);
}
