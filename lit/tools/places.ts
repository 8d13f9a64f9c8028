// The programs in places that the user named: `--tool`, `--path`, `--tools` and a config. They win
// over the bundled tools, and are the only other source of an LLVM tool.

import { delimiter, join, resolve } from "node:path";
import { type Bytes, toText } from "../../support/bytes.ts";
import { memoized } from "../../support/memo.ts";
import type { ConfigOptions, Settings } from "../config/settings.ts";
import type { Substitution } from "../script/definitions.ts";
import { utilities } from "../shell/utilities/index.ts";
import type { Toolbox } from "../toolbox.ts";
import { isLlvmTool, SHELL_BUILT_INS } from "./names.ts";

/** What tests search when the caller has no PATH. */
export const DEFAULT_PATH = "/usr/bin:/bin";

/** The directories of `path` that are not there just because `inherited` has them. */
export function addedDirectories(path: Bytes | undefined, inherited: Bytes): Bytes[] {
  const split = (list: Bytes): Bytes[] => list.split(delimiter).map((one) => resolve("/", one));
  const directories = (path ?? "").split(delimiter).map((text) => ({ text, key: split(text)[0] }));
  for (const key of split(inherited)) {
    const at = directories.findLastIndex((directory) => directory.key === key);
    if (at >= 0) directories.splice(at, 1);
  }
  return directories.map(({ text }) => text).filter(Boolean);
}

/** The directories that flags and configs have added to a test's PATH, as host paths. */
export function namedDirectories(path: Bytes | undefined, options: ConfigOptions): string[] {
  const added = addedDirectories(toText(path ?? ""), Deno.env.get("PATH") ?? DEFAULT_PATH);
  // A config may drop a directory that occurs twice.
  const flagged = [...options.path ?? [], ...options.toolDirectories ?? []];
  return [...new Set([...added, ...flagged].map((directory) => resolve(directory)))];
}

/** The names in a directory, or none if it cannot be listed. */
export function namesIn(directory: string): string[] {
  try {
    return [...Deno.readDirSync(directory)].filter((entry) => !entry.isDirectory)
      .map(({ name }) => name);
  } catch {
    return [];
  }
}

/** Returns a function that fills in the `programs` of settings. */
export function programFinder(
  { checkers, compilerTools }: Toolbox,
  options: ConfigOptions,
): (settings: Settings) => Settings {
  const chosen = Object.fromEntries(
    Object.entries(options.tools ?? {}).map(([name, path]) => [name, resolve(path)]),
  );
  const toolDirectories = (options.toolDirectories ?? []).map((directory) => resolve(directory));
  const bundled = { ...checkers, ...compilerTools };
  const isHelper = (name: string): boolean =>
    name === "FileCheck" || Object.hasOwn(utilities, name);

  function programsIn(directory: string): [string, string][] {
    // These name the compiler, and a build's `bin` has FileCheck in it whether it is wanted or not.
    const keepsHelpers = options.python !== undefined || toolDirectories.includes(directory);
    return namesIn(directory).filter((name) =>
      isHelper(name)
        ? !keepsHelpers && !SHELL_BUILT_INS.has(name)
        : isLlvmTool(name) || Object.hasOwn(bundled, name) || name === "lowlit"
    ).map((name) => [name, join(directory, name)]);
  }

  const onPath = memoized((path: Bytes) =>
    namedDirectories(path, options).toReversed().flatMap(programsIn)
  );
  return (settings) => {
    const found = onPath(settings.environment.PATH ?? "");
    const isDefined = ([name]: [string, string]) => settings.definedTools?.includes(name);
    const programs = Object.fromEntries(found.filter((entry) => !isDefined(entry)));
    const wrappedPrograms = Object.fromEntries(found.filter(isDefined));
    const substitutions = settings.substitutions.map((one) => withoutPathOf(chosen, one));
    const renamed = substitutions.filter((one, at) => one !== settings.substitutions[at]);
    const toolArguments = [
      ...settings.toolArguments ?? [],
      ...renamed.map(([, text]) => text.split(" ")[0]),
    ];
    return {
      ...settings,
      substitutions,
      toolArguments,
      programs: { ...programs, ...chosen },
      wrappedPrograms,
    };
  };
}

/** Python configs spell a tool by its full path, which would get past `--tool`. */
function withoutPathOf(chosen: Record<string, string>, substitution: Substitution): Substitution {
  const [pattern, replacement] = substitution;
  const [directory, name] = /^\/\S*\/(?=([^\s/]+)(?: |$))/.exec(replacement) ?? [];
  const isChosen = name !== undefined && Object.hasOwn(chosen, name);
  return isChosen ? [pattern, replacement.slice(directory!.length)] : substitution;
}
