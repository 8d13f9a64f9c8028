// What port, update and lint have in common: their suite flags, and reading and running one test.

import { relative } from "node:path";
import { type Bytes, fromText } from "../../support/bytes.ts";
import { readFile } from "../../support/files.ts";
import type { Toolbox } from "../toolbox.ts";
import type { Flag } from "../options/flags.ts";
import { cannotRead } from "../output.ts";
import { describeCause, type TestResult } from "../result.ts";
import type { RunOptions } from "../run/run_tests.ts";
import { SUITE_FLAGS } from "../options/usage.ts";

/** What tests are run with. */
export interface Context {
  readonly toolbox: Toolbox;
  readonly options: RunOptions;
}

/** The flags that choose the tools and configs. */
export const TOOL_FLAGS: Readonly<Record<string, Flag>> = Object.fromEntries(
  ["llvm", "tools", "tool", "feature", "python", "param", "path", "pass-env", "config-prefix"]
    .map((name) => [name, SUITE_FLAGS[name]]),
);

export function readUserFile(path: string): Bytes {
  try {
    return readFile(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** A path as reports show it: relative if it lies below the working directory. */
export function displayPath(path: string): Bytes {
  const near = relative(Deno.cwd(), path);
  return fromText(near.startsWith("../") ? path : near || ".");
}

/** Why a test did not pass, in one line. */
export function failureReason({ code, cause, attempts }: TestResult): Bytes {
  const last = attempts.at(-1)?.at(-1);
  const stage = last?.stages[last.failedStage ?? -1];
  const said = cause?.kind === "wrong-output" && stage?.stderr.match(/^.*error.*$|^.+$/m)?.[0];
  const reason = cause ? describeCause(cause) : code;
  return `${last ? `line ${last.line}: ` : ""}${reason}${said ? ` (${said})` : ""}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
