// V8's defaults suit programs that run for hours, and a whole test run takes about a second. Deno
// takes V8's flags only on its command line, so whatever starts lowlit passes them. None changes a
// result.

const V8_FLAGS = [
  // Compile every function up front, so that Deno's code cache holds them all.
  "--no-lazy",
  // Optimize less and later: the compilers take cores from the workers.
  "--no-maglev-inlining",
  "--invocation-count-for-maglev=2000",
  "--invocation-count-for-turbofan=60000",
  // Start with room, in MiB, instead of collecting garbage at each step of growth.
  "--min-semi-space-size=16",
  "--initial-old-space-size=512",
];

/** The flag for `deno run`, `test` and `install`. The `lowlit` task in deno.json repeats it. */
export const ENGINE_FLAG = `--v8-flags=${V8_FLAGS.join()}`;
