// Deno does not tell a program its own flags, such as `--filter`, `--watch` or `--coverage`.

/** Holds, as JSON, who started `deno test` and its arguments, for systems that have no `/proc`. */
export const TEST_ARGUMENTS_VARIABLE = "LOWLIT_DENO_TEST_ARGS";

/** The arguments that this Deno was started with. None if they cannot be found out. */
export function denoArguments(): string[] {
  const [parent, ...given] = JSON.parse(Deno.env.get(TEST_ARGUMENTS_VARIABLE) ?? "[]");
  // A `deno test` further down inherits the variable, but not the arguments.
  if (parent === Deno.ppid) return given;
  // Reading it takes every permission, and asking for that would prompt.
  if (Deno.permissions.querySync({ name: "ffi" }).state !== "granted") return [];
  try {
    return Deno.readTextFileSync("/proc/self/cmdline").split("\0").slice(1, -1);
  } catch {
    return [];
  }
}

/** Whether a debugger, coverage or a trace wants the tools in the calling thread. */
export function isObserved(): boolean {
  return Boolean(Deno.env.get("LOWLIT_TRACE")) ||
    denoArguments().some((arg) => /^--(inspect|coverage)/.test(arg));
}
