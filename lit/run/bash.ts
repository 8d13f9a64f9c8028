// For a suite that asks for an external shell. As in lit, all the RUN lines of a test are one script,
// so that its variables and functions last from line to line.

import { join } from "node:path";
import { type Bytes, fromText, toArray } from "../../support/bytes.ts";
import { readFile } from "../../support/files.ts";
import type { CommandResult } from "../result.ts";
import { featuresIn } from "../script/conditions.ts";
import type { Script } from "../script/parse.ts";
import type { Command } from "../script/substitutions.ts";
import { parseLine } from "../shell/syntax/parser.ts";
import { quoteArgv } from "../shell/syntax/quote.ts";
import type { Shell } from "../shell/shell.ts";
import { ShellSyntaxError } from "../shell/syntax/tree.ts";

/** Whether a test says `REQUIRES: shell`, and uses what only a real shell has. */
export function needsBash({ requires }: Script, lines: readonly Command[]): boolean {
  if (!requires.flatMap(featuresIn).includes("shell")) return false;
  return lines.some(({ text }) => {
    try {
      parseLine(text, {});
      return /[$`]/.test(text.replace(/'[^']*'/g, ""));
    } catch (error) {
      if (error instanceof ShellSyntaxError) return true;
      throw error;
    }
  });
}

/** Returns the lines that were reached. The last has the output of them all. */
export async function runWithBash(
  lines: readonly Command[],
  shell: Shell,
  { directory, pipefail }: { directory: string; pipefail: boolean },
): Promise<CommandResult[]> {
  const [script, progress, absent] = ["script", "progress", "absent"]
    .map((name) => join(directory, name));
  const quoted = (path: string): Bytes => quoteArgv([fromText(path)]);
  const steps = lines.map(({ text }) => {
    const command = text.replace(/%\{readfile:([^}]*)\}/g, "$$(cat $1)") || ":";
    return `{ builtin echo >>${quoted(progress)}; ${command}; }`;
  });
  // Bash calls the function for a command that it cannot find, however that was to be inverted.
  const text = `${pipefail ? "set -o pipefail\n" : ""}` +
    `command_not_found_handle() { builtin echo "$1" >>${quoted(absent)}; return 127; }\n` +
    `${steps.join(" &&\n")}\n`;
  Deno.mkdirSync(directory, { recursive: true, mode: 0o700 });
  Deno.writeFileSync(script, toArray(text));
  for (const path of [progress, absent]) Deno.writeTextFileSync(path, "");

  const { stages: [stage], failedStage } = await shell.run(`bash ${quoted(script)}`, text);
  const [program] = readFile(absent).split("\n");
  const last = program === ""
    ? { stages: [stage], failedStage }
    : { stages: [{ ...stage, outcome: { kind: "missing" as const, program } }], failedStage: 0 };
  const reached = lines.slice(0, Math.max(1, readFile(progress).length));
  return reached.map(({ line, text }, at) => ({
    line,
    text,
    ...at === reached.length - 1 ? last : { stages: [] },
  }));
}
