// A child program finds lowlit's tools through PATH. One that resets PATH and then names an LLVM
// tool would run whatever the machine has, and nothing can step in by then. So the commands that a
// program is given are searched for the usual ways of doing that, before it starts.

import { delimiter, dirname, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { filesAt, statIfPresent } from "../../support/files.ts";
import { readIfPossible } from "../../support/tool_files.ts";
import { isLlvmTool } from "./names.ts";
import { DEFAULT_PATH } from "./places.ts";

/** Larger files are taken for binaries. */
const MAX_SCRIPT_BYTES = 2 ** 18;

/** Where a shell looks when it has no PATH, and where a profile's PATH leads. */
const SYSTEM_DIRECTORIES = ["/usr/local/bin", "/usr/bin", "/bin"];

/** The group of each holds the commands that run without the test's PATH. */
const RESETS = [
  /\benv +(?:-i?|--ignore-environment|-u *PATH|--unset[= ]PATH) (?![^\n;|&]*\bPATH=)((?:[^\n;|&'"]|'[^']*'|"[^"]*")*)/g,
  /\b(?:command +-p|exec +-c) ([^\n;|&]*)/g,
  /\bunset +(?:\w+ +)*PATH\b(.*)/gs,
];

/** An assignment, with the directories that it puts before the old PATH. */
const ASSIGNMENT = /\bPATH=["']?([^\s"';]*?)(?=\$\{?PATH\b|[\s"';]|$)/g;

/** A word that is no part of a path, a flag, a variable or an assignment. */
const BARE_WORD = /(?<![\w+./${%=-])[\w+.-]+(?![\w+./=-])/g;

/** The directories whose LLVM tools are the machine's, and were named by nobody. */
function machineDirectories(): string[] {
  const inherited = (Deno.env.get("PATH") ?? DEFAULT_PATH).split(delimiter);
  return [...SYSTEM_DIRECTORIES, ...inherited].map((directory) => resolve(directory));
}

/** The text of the test's own shell scripts among a program and its arguments, less comments. */
export function scriptsAmong(program: string | undefined, words: readonly Bytes[]): Bytes[] {
  const named = words.filter((word) => /^\/.*\.(ba)?sh$/s.test(word)).map(toText);
  const isOwn = program !== undefined && !machineDirectories().includes(dirname(program));
  return [...isOwn ? [program] : [], ...named].flatMap((path) => {
    const text = textOf(path);
    const isScript = named.includes(path) || /^#!.*sh\b/.test(text);
    return isScript ? text.replace(/^[ \t]*#.*/gm, "") : [];
  });
}

function textOf(path: string): Bytes {
  const info = statIfPresent(path);
  if (!info?.isFile || info.size > MAX_SCRIPT_BYTES) return "";
  return readIfPossible(filesAt("/"), fromText(path)) ?? "";
}

/** The first LLVM tool that some commands would look for among the machine's programs. */
export function toolAfterReset(commands: Bytes): string | undefined {
  const affected = RESETS.flatMap((reset) => [...commands.matchAll(reset)].map(([, rest]) => rest));
  const assignment = commands.matchAll(ASSIGNMENT).find(([, first]) =>
    first.split(delimiter).some((directory) =>
      directory.startsWith("/") && machineDirectories().includes(resolve(directory))
    )
  );
  if (assignment) affected.push(commands.slice(assignment.index));
  // These two are more often English words, and they judge nothing.
  return affected.flatMap((rest) => rest.match(BARE_WORD) ?? [])
    .find((word) => isLlvmTool(word) && word !== "not" && word !== "count");
}
