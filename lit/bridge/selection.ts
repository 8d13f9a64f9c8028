// Deno does not tell a module which tests `--filter` selects, so that is read from its arguments.

/** Holds, as JSON, who started `deno test` and its arguments, for systems that have no `/proc`. */
export const TEST_ARGUMENTS_VARIABLE = "LOWLIT_DENO_TEST_ARGS";

/** Which names `deno test` will run, if that is known. A debugger or coverage wants no workers. */
export function selectionOf(args: readonly string[]): ((name: string) => boolean) | undefined {
  if (args.some((arg) => /^--(inspect|coverage)/.test(arg))) return undefined;
  const at = args.findIndex((arg) => /^--filter(=|$)/.test(arg));
  if (at < 0) return args.includes("test") ? () => true : undefined;
  const filter = args[at] === "--filter" ? args[at + 1] : args[at].slice("--filter=".length);
  if (!/^\/.*\/$/s.test(filter)) return (name) => name.includes(filter);
  // Deno's regexes are Rust's, and only plain ones surely mean the same here.
  if (/\(\?|\[\[|\\[^.dwb]/.test(filter)) return undefined;
  const regex = new RegExp(filter.slice(1, -1));
  return (name) => regex.test(name);
}

/** The arguments that this `deno test` was started with. None if they cannot be found out. */
export function denoArguments(): string[] {
  const [parent, ...given] = JSON.parse(Deno.env.get(TEST_ARGUMENTS_VARIABLE) ?? "[]");
  // A `deno test` further down inherits the variable, but not the arguments.
  if (parent === Deno.ppid) return given;
  // Reading it takes every permission, and asking for that would prompt.
  if (Deno.permissions.querySync({ name: "ffi" }).state !== "granted") return [];
  try {
    return Deno.readTextFileSync("/proc/self/cmdline").split("\0");
  } catch {
    return [];
  }
}
