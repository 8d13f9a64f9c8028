// What must happen between the start of a process and its program. Deno has no options for it, so a
// shell goes first and then replaces itself.

import type { Bytes } from "../../../support/bytes.ts";
import { quoteArgv } from "../syntax/quote.ts";
import type { ShellState } from "../state.ts";

export interface Invocation {
  readonly path: Bytes;
  readonly argv: readonly Bytes[];
}

/** Only bash can name a descriptor above 9. */
const BASH = "/bin/bash";

let inherited: string[] | undefined;

/** The descriptors above 2 that lowlit's caller left open, and that a program would inherit. */
function inheritedDescriptors(): string[] {
  const script = 'for path in /dev/fd/*; do test -e "$path" && echo "${path##*/}"; done';
  try {
    const { stdout } = new Deno.Command(BASH, { args: ["-pc", script] }).outputSync();
    return new TextDecoder().decode(stdout).split("\n").filter((number) => Number(number) > 2);
  } catch {
    return [];
  }
}

/** A program under the test's `umask` and `ulimit`, and with no descriptor above 2. */
export function withSetup(
  { path, argv }: Invocation,
  { umask, limits }: Pick<ShellState, "umask" | "limits">,
): Invocation {
  inherited ??= inheritedDescriptors();
  const steps = [...umask === undefined ? [] : [`umask ${umask.toString(8)}`], ...limits.values()];
  const [name, ...args] = argv;
  // Deno rewrites what follows an argument that is its own path, so the path goes in the script.
  const program = `${quoteArgv([path])} "$@"`;
  if (inherited.length > 0) {
    const closing = `exec ${inherited.map((number) => `${number}>&-`).join(" ")}`;
    const script = [
      closing,
      "unset PWD OLDPWD",
      ...steps,
      `exec -a ${quoteArgv([name])} ${program}`,
    ].join(" && ");
    return { path: BASH, argv: [BASH, "--posix", "-pc", script, "bash", ...args] };
  }
  if (steps.length === 0) return { path, argv };
  const script = [...steps, `exec ${program}`].join(" && ");
  return { path: "/bin/sh", argv: ["/bin/sh", "-c", script, "sh", ...args] };
}
