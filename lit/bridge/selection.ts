// Deno does not tell a module which tests `--filter` selects, so that is read from its arguments.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { statIfPresent } from "../../support/files.ts";
import { filesBelow } from "../../support/directories.ts";

const TEST_MODULE = /(^|[/._])test\.(tsx?|m[tj]s|jsx?)$/;

const DENO_FLAGS = {
  filter: { type: "string" },
  config: { type: "string", short: "c" },
} as const;

/** What matters here of Deno's command line. */
export interface DenoCall {
  readonly isTest: boolean;
  readonly isWatching: boolean;
  readonly filter: string | undefined;
  /** The modules and directories to test. */
  readonly paths: readonly string[];
}

export function readDenoCall(args: readonly string[]): DenoCall {
  // What follows `--` is the tests' own.
  const own = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  const { values, positionals } = parseArgs({ args: own, options: DENO_FLAGS, strict: false });
  return {
    isTest: positionals.includes("test"),
    isWatching: "watch" in values,
    filter: typeof values.filter === "string" ? values.filter : undefined,
    paths: positionals.slice(positionals.indexOf("test") + 1),
  };
}

/** Which names `deno test` will run, if that is known. */
export function selectionOf({ isTest, filter }: DenoCall): ((name: string) => boolean) | undefined {
  if (filter === undefined) return isTest ? () => true : undefined;
  if (!/^\/.*\/$/s.test(filter)) return (name) => name.includes(filter);
  // Deno's regexes are Rust's, and only plain ones surely mean the same here.
  if (/\(\?|\[\[|\\[^.dwb]/.test(filter)) return undefined;
  const regex = new RegExp(filter.slice(1, -1));
  return (name) => regex.test(name);
}

/** Whether a filter has no other module than this one to select tests from. */
export function isOnlyFilteredModule({ filter, paths }: DenoCall): boolean {
  if (filter === undefined || !Deno.mainModule.startsWith("file:")) return false;
  const modules = (paths.length > 0 ? paths : ["."]).flatMap((path) => {
    if (!statIfPresent(path)?.isDirectory) return [resolve(path)];
    return filesBelow(resolve(path)).filter((file) => TEST_MODULE.test(file));
  });
  return modules.every((path) => path === fileURLToPath(Deno.mainModule));
}
