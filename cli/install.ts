// `lowlit install`. The commands are `deno install` scripts that run this copy of lowlit.

import { fileURLToPath } from "node:url";
import { UsageError } from "../lit/usage_error.ts";
import { ENGINE_FLAG } from "../support/engine.ts";
import { statIfPresent } from "../support/files.ts";
import { ENTRIES } from "./locations.ts";

const HELP = `Usage: lowlit install [--root=DIR] [--force]

Puts the commands lowlit, lit and FileCheck in DIR/bin, by default Deno's own. They run this copy
of lowlit, so keep it where it is. --force replaces commands that are already there.

Example:
  lowlit install --root="$HOME/.local"`;

/** Each command, and the arguments that it puts before its own. */
const COMMANDS: Readonly<Record<string, readonly string[]>> = {
  lowlit: [],
  lit: ["lit"],
  FileCheck: ["FileCheck"],
};

/** Installs the commands, given the URL of the command-line module. Returns the exit code. */
export function installCommand(args: readonly string[]): number {
  const cliUrl = ENTRIES.cli;
  if (args.includes("--help") || args.includes("-h")) {
    console.log(HELP);
    return 0;
  }
  const stray = args.find((arg, at) =>
    !/^--(force$|root(=|$))/.test(arg) && args[at - 1] !== "--root"
  );
  if (stray !== undefined) throw new UsageError(`unknown argument "${stray}"\n\n${HELP}`);
  // A built package has no config, and needs none.
  const config = fileURLToPath(new URL("deno.json", cliUrl));
  const flags = [
    ...args,
    ENGINE_FLAG,
    statIfPresent(config) ? `--config=${config}` : "--no-config",
  ];
  for (const [name, prefix] of Object.entries(COMMANDS)) {
    const { success } = new Deno.Command(Deno.execPath(), {
      args: ["install", "--global", "-A", `--name=${name}`, ...flags, cliUrl, "--", ...prefix],
      stdout: "inherit",
      stderr: "inherit",
    }).outputSync();
    if (!success) return 1;
  }
  return 0;
}
