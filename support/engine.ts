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

/** The flag for `deno test`, which has no code cache. */
export const TEST_ENGINE_FLAG = `--v8-flags=${V8_FLAGS.join()}`;

/** The flags for `deno run` and `deno install`. */
export const RUN_FLAGS: readonly string[] = [
  "-A",
  // Every function is compiled up front, so that Deno's code cache holds them all.
  `${TEST_ENGINE_FLAG},--no-lazy`,
  // Else each thread reads every module that any `import()` names. deno.json sets it too.
  "--unstable-lazy-dynamic-imports",
];

// For `deno task lowlit`.
if (import.meta.main) console.log(RUN_FLAGS.join(" "));
