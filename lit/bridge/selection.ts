// Deno does not tell a module which tests `--filter` selects, so that is read from its arguments.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { statIfPresent } from "../../support/files.ts";
import { filesBelow } from "../../support/directories.ts";

const TEST_MODULE = /(^|[/._])test\.(tsx?|m[tj]s|jsx?)$/;

/** The value of `--filter`, if there is one. */
function filterIn(args: readonly string[]): string | undefined {
  const at = args.findIndex((arg) => /^--filter(=|$)/.test(arg));
  if (at < 0) return undefined;
  return args[at] === "--filter" ? args[at + 1] : args[at].slice("--filter=".length);
}

/** Which names `deno test` will run, if that is known. */
export function selectionOf(args: readonly string[]): ((name: string) => boolean) | undefined {
  const filter = filterIn(args);
  if (filter === undefined) return args.includes("test") ? () => true : undefined;
  if (!/^\/.*\/$/s.test(filter)) return (name) => name.includes(filter);
  // Deno's regexes are Rust's, and only plain ones surely mean the same here.
  if (/\(\?|\[\[|\\[^.dwb]/.test(filter)) return undefined;
  const regex = new RegExp(filter.slice(1, -1));
  return (name) => regex.test(name);
}

/** Whether a filter has no other module than this one to select tests from. */
export function isOnlyFilteredModule(args: readonly string[]): boolean {
  if (filterIn(args) === undefined || !Deno.mainModule.startsWith("file:")) return false;
  const own = args.slice(
    args.indexOf("test") + 1,
    args.includes("--") ? args.indexOf("--") : undefined,
  );
  const paths = own.filter((arg, at) =>
    !/^-(c|-config|-filter)$/.test(own[at - 1]) && arg[0] !== "-"
  );
  const modules = (paths.length > 0 ? paths : ["."]).flatMap((path) => {
    if (!statIfPresent(path)?.isDirectory) return [resolve(path)];
    return filesBelow(resolve(path)).filter((file) => TEST_MODULE.test(file));
  });
  return modules.every((path) => path === fileURLToPath(Deno.mainModule));
}
