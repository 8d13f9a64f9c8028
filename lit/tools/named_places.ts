// A misspelled `--path`, `--tools` or `--tool` would leave the verdict to a bundled tool, while the
// user believes that their own was tested. So each is checked before any test runs.

import { resolve } from "node:path";
import { fromText, toText } from "../../support/bytes.ts";
import { errorReason, filesAt, isExecutable, statIfPresent } from "../../support/files.ts";
import { nearest } from "../../support/suggest.ts";
import { readIfPossible } from "../../support/tool_files.ts";
import type { ConfigOptions } from "../config/settings.ts";
import type { Test } from "../run/found.ts";
import type { Toolbox } from "../toolbox.ts";
import { UsageError } from "../usage_error.ts";
import { COMMON_LLVM_TOOLS } from "./names.ts";

/** Throws `UsageError` unless the directories can be listed and the programs run. */
export function checkPlaces({ path = [], toolDirectories = [], tools = {} }: ConfigOptions): void {
  for (const directory of path) checkDirectory("--path", directory);
  for (const directory of toolDirectories) checkDirectory("--tools", directory);
  for (const [name, program] of Object.entries(tools)) {
    if (!/^\w[\w+.-]*$/.test(name) || name === "not" || name === "env") {
      throw new UsageError(`--tool: "${name}" is not a tool that can be replaced`);
    }
    if (!isExecutable(program)) {
      throw new UsageError(`--tool ${name}: "${program}" is not an executable file`);
    }
  }
}

/** @param source The flag or key that names it. */
export function checkDirectory(source: string, directory: string): void {
  const named = `${source}: "${resolve(directory)}"`;
  if (!statIfPresent(resolve(directory))?.isDirectory) {
    throw new UsageError(`${named} is not a directory`);
  }
  try {
    Array.from(Deno.readDirSync(resolve(directory)));
  } catch (error) {
    throw new UsageError(`${named} cannot be read: ${toText(errorReason(error))}`);
  }
}

/**
 * Throws `UsageError` for a `--tool` that is no well-known tool and that no test names. A well-known
 * one may go unused, since the same flags serve a suite and any part of it.
 */
export function checkToolNames(
  { tools = {} }: ConfigOptions,
  tests: readonly Test[],
  { checkers, compilerTools }: Toolbox,
): void {
  const bundled = Object.keys({ ...checkers, ...compilerTools });
  for (const [name, program] of Object.entries(tools)) {
    // The `dxc` that tests run here is `clang-dxc`.
    const longer = bundled.find((other) => other.endsWith(`-${name}`));
    if (!longer && [...bundled, ...COMMON_LLVM_TOOLS].includes(name)) continue;
    const mention = new RegExp(
      `(?<![\\w+.=-])(${RegExp.escape(name)}|${RegExp.escape(resolve(program))})(?![\\w+.-])`,
    );
    if (tests.length === 0 || tests.some((test) => mention.test(commandsOf(test)))) continue;
    const near = longer ?? bundled.find((other) => other.toLowerCase() === name.toLowerCase()) ??
      nearest(name, [...bundled, ...COMMON_LLVM_TOOLS], 3);
    const advice = near ? `did you mean ${near}?` : "use --path for a program that scripts run";
    throw new UsageError(`--tool: no test names "${name}"; ${advice}`);
  }
}

/** All the text from which a test's commands are made. */
function commandsOf({ path, settings }: Test): string {
  const text = readIfPossible(filesAt("/"), fromText(path)) ?? "";
  return toText([
    ...text.match(/(?<=RUN:|DEFINE:).*/g) ?? [],
    ...settings.preamble ?? [],
    ...settings.substitutions.map(([, replacement]) => replacement),
  ].join("\n"));
}
