// V8's defaults suit programs that run for hours, and a whole test run takes about a second. Deno
// takes V8's flags only on its command line, so whatever starts lowlit passes them. None changes a
// result.

const V8_FLAGS = [
  // Optimize less and later: the compilers take cores from the workers.
  "--no-maglev-inlining",
  "--no-maglev-loop-peeling",
  "--invocation-count-for-maglev=2000",
  "--invocation-count-for-turbofan=400000",
  // Most functions run too few times to make up for their first calls going without caches.
  "--no-lazy-feedback-allocation",
  // Start with room, in MiB, instead of collecting garbage at each step of growth.
  "--min-semi-space-size=8",
  "--initial-old-space-size=512",
];

/**
 * The flag for `deno run` and `deno install`, which two tasks in deno.json repeat. It has
 * every function compiled up front, so that Deno's code cache holds them all.
 */
export const ENGINE_FLAG = `--v8-flags=--no-lazy,${V8_FLAGS.join()}`;

/** The flag for `deno test`, which has no code cache. */
export const TEST_ENGINE_FLAG = `--v8-flags=${V8_FLAGS.join()}`;

/**
 * The flag for a worker process. What it adds must not count towards V8's hash of its flags, or the
 * two kinds of process would keep replacing each other's code cache.
 *
 * @param isCrowded Every core has a worker, so V8's own threads would only take turns with them.
 */
export function workerEngineFlag(heapMebibytes: number, isCrowded: boolean): string {
  const alone = ",--no-concurrent-recompilation,--no-concurrent-sparkplug,--single-threaded-gc";
  return `${ENGINE_FLAG},--max-old-space-size=${heapMebibytes}${isCrowded ? alone : ""}`;
}
