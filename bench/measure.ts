// Times whole processes from outside. GNU time reports the CPU time and the peak memory.

import { join } from "node:path";

/** One side of a comparison. */
export interface Command {
  readonly argv: readonly string[];
  readonly cwd?: string;
  /** What must be equal on both sides for their times to be comparable, from the output. */
  readonly verdict?: (stdout: string) => string;
  /** Whether tests may fail. Otherwise any exit code but 0 stops the benchmark. */
  readonly mayFail?: boolean;
}

/** Two commands, and how the first one's time must relate to the second one's. */
export interface Comparison {
  readonly name: string;
  /** The most that the ratio of the times may be. Without one, the ratio is only reported. */
  readonly target?: number;
  /** By default, wall time. */
  readonly clock?: "seconds" | "cpuSeconds";
  /** How many times to run it, if it is too close to its target for a few runs to tell. */
  readonly runs?: number;
  readonly memoryTarget?: { readonly ratio: number } | { readonly megabytes: number };
  /** Writes the inputs into a fresh directory. */
  prepare(directory: string): readonly [subject: Command, baseline: Command];
}

export interface Measurement {
  readonly seconds: number;
  /** Of all threads and child processes, in user and system mode. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
  readonly verdict: string;
}

/** Runs a command once. */
export function measure({ argv, cwd, verdict, mayFail }: Command, scratch: string): Measurement {
  const usageFile = join(scratch, "usage");
  const start = performance.now();
  const output = new Deno.Command("time", {
    args: ["-o", usageFile, "-f", "%M %U %S", ...argv],
    cwd,
    env: { NO_COLOR: "1" },
  }).outputSync();
  const seconds = (performance.now() - start) / 1000;
  const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) =>
    new TextDecoder().decode(bytes)
  );
  if (output.code !== 0 && !mayFail) {
    throw new Error(
      `"${argv.join(" ")}" exited with ${output.code}:\n${stderr}${stdout.slice(-2000)}`,
    );
  }
  const usage = Deno.readTextFileSync(usageFile).trim().split("\n").at(-1)!;
  const [kilobytes, user, system] = usage.split(" ").map(Number);
  return {
    seconds,
    cpuSeconds: user + system,
    megabytes: kilobytes / 1024,
    verdict: `${output.code} ${verdict?.(stdout)}`,
  };
}
