// `lowlit install`. The commands are `deno install` scripts that run a bundle of this copy.

import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { flagsOrHelp, type Usage } from "../lit/options/flags.ts";
import { diagnosticPrinter } from "../lit/output.ts";
import { UsageError } from "../lit/usage_error.ts";
import { RUN_FLAGS } from "../support/engine.ts";
import { statIfPresent } from "../support/files.ts";
import { writeBundle } from "./bundle.ts";
import { configFlag, ENTRIES } from "./locations.ts";

const USAGE: Usage = {
  synopsis: "lowlit install [flags]",
  overview:
    "Puts the commands lowlit, lit and FileCheck in DIR/bin, and a bundle of this copy of\n" +
    "lowlit, which they run, in DIR/lib/lowlit.",
  example: 'lowlit install --root="$HOME/.local"',
  flags: {
    root: { value: "DIR", help: "Where to install; by default, where Deno does" },
    force: { help: "Replace commands that are already there" },
  },
};

/** Each command, and the arguments that it puts before its own. */
const COMMANDS: Readonly<Record<string, readonly string[]>> = {
  lowlit: [],
  lit: ["lit"],
  FileCheck: ["FileCheck"],
};

/** Returns the exit code. */
export function installCommand(args: readonly string[]): number {
  const flags = flagsOrHelp(USAGE, args);
  if (!flags) return 0;
  const [stray] = flags.positionals;
  if (stray !== undefined) throw new UsageError(`unknown argument "${stray}"; see --help`);
  const root = rootOf(flags.value("root") ?? Deno.env.get("DENO_INSTALL_ROOT"));
  const taken = Object.keys(COMMANDS).map((name) => join(root, "bin", name)).find(statIfPresent);
  if (taken && !flags.has("force")) throw new UsageError(`${taken} exists; --force replaces it`);

  const program = installBundle(join(root, "lib", "lowlit"));
  for (const [name, prefix] of Object.entries(COMMANDS)) {
    const options = ["--global", "--force", `--root=${root}`, `--name=${name}`, ...RUN_FLAGS];
    const { success } = new Deno.Command(Deno.execPath(), {
      args: ["install", ...options, ...program, "--", ...prefix],
      stdout: "inherit",
      stderr: "inherit",
    }).outputSync();
    if (!success) return 1;
  }
  return 0;
}

/** As for Deno, a directory named `bin` stands for its parent. */
function rootOf(given: string | undefined): string {
  const root = resolve(given || join(homedir(), ".deno"));
  return basename(root) === "bin" ? dirname(root) : root;
}

/** Returns the arguments with which Deno runs lowlit. A failure leaves an older bundle as it is. */
function installBundle(directory: string): string[] {
  Deno.mkdirSync(dirname(directory), { recursive: true });
  const work = Deno.makeTempDirSync({ dir: dirname(directory), prefix: ".lowlit-" });
  try {
    const complaint = writeBundle(join(work, "new"));
    if (complaint !== undefined) {
      const advice = "the commands will run this copy's sources, so keep it where it is";
      diagnosticPrinter()("warning", `cannot make a bundle (${complaint}); ${advice}`);
      return [configFlag(), ENTRIES.cli];
    }
    if (statIfPresent(join(directory, "cli.js"))) Deno.renameSync(directory, join(work, "old"));
    Deno.renameSync(join(work, "new"), directory);
    return ["--no-config", join(directory, "cli.js")];
  } finally {
    Deno.removeSync(work, { recursive: true });
  }
}
