// What must happen between the start of a process and its program. Deno has no options for it, so a
// shell goes first and then replaces itself.

import type { Bytes } from "../../../support/bytes.ts";
import { statIfPresent } from "../../../support/files.ts";
import { quoteArgv } from "../syntax/quote.ts";
import type { ShellState } from "../state.ts";

export interface Invocation {
  readonly path: Bytes;
  readonly argv: readonly Bytes[];
}

/** Slower to start than sh, which can name no descriptor above 9, and cannot set `argv[0]`. */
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

/**
 * A program under the test's `umask` and `ulimit`, and with no descriptor above 2.
 *
 * @param joinsOutputs Whether its standard error goes to its standard output, in order.
 */
export function withSetup(
  { path, argv }: Invocation,
  { umask, limits }: Pick<ShellState, "umask" | "limits">,
  joinsOutputs = false,
): Invocation {
  inherited ??= inheritedDescriptors();
  const redirections = [
    ...inherited.map((number) => `${number}>&-`),
    ...joinsOutputs ? ["2>&1"] : [],
  ];
  const steps = [
    ...redirections.length === 0 ? [] : [`exec ${redirections.join(" ")}`],
    ...umask === undefined ? [] : [`umask ${umask.toString(8)}`],
    ...limits.values(),
  ];
  if (steps.length === 0) return { path, argv };
  const [name, ...args] = argv;
  const usesBash = inherited.length > 0 || name !== path && statIfPresent(BASH) !== undefined;
  // Deno rewrites what follows an argument that is its own path, so the path goes in the script.
  const program = quoteArgv(usesBash ? ["-a", name, path] : [path]);
  const script = [...steps, "unset PWD OLDPWD", `exec ${program} "$@"`].join(" && ");
  const shell = usesBash ? [BASH, "--posix", "-pc"] : ["/bin/sh", "-c"];
  return { path: shell[0], argv: [...shell, script, "sh", ...args] };
}
