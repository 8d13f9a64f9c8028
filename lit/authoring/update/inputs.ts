// Whether a file that `diff` is given is also an input. Refreshing that would lose it, so any
// doubt counts as a yes.

import { basename, dirname, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { entriesOf } from "../../../support/directories.ts";
import { readFile, statIfPresent } from "../../../support/files.ts";
import { MAX_DETECTED_TEST_BYTES } from "../../limits.ts";
import type { TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import { parseLine } from "../../shell/syntax/parser.ts";

/** These name a file or its folder without reading it, or read it as the expected output. */
const NO_READERS = /^(diff|split-file|cd|pushd|rm|mkdir|touch|echo)$/;

/** A command as it ran. */
export interface Step {
  readonly argv: readonly Bytes[];
  /** The absolute path that a word of it stands for. */
  readonly pathOf: (word: Bytes) => string;
}

/** The commands of the last attempt. What a line reads through `<` is a command of its own. */
export function stepsOf({ attempts, directories }: TestResult): Step[] {
  const folders = [toText(directories?.working ?? "/")];
  return (attempts.at(-1) ?? []).flatMap(({ text, stages }) => {
    const redirected = stages.length > 0 ? redirectedIn(text) : [];
    return stages.flatMap(({ argv }) => {
      const [cwd] = folders;
      const pathOf = (word: Bytes): string => resolve(cwd, toText(word));
      if (argv[0] === "cd" || argv[0] === "popd") folders.shift();
      if (argv[0] === "cd" || argv[0] === "pushd") folders.unshift(pathOf(argv[1]));
      return [{ argv: ["<", ...redirected], pathOf }, { argv, pathOf }];
    });
  });
}

function redirectedIn(line: Bytes): Bytes[] {
  try {
    return parseLine(line, {}).flatMap(({ commands }) => commands)
      .flatMap(({ redirections }) => redirections)
      .flatMap((one) => one.kind === "read" ? [one.path.text] : []);
  } catch {
    // It is a line for bash, whose every word might be read.
    return [line];
  }
}

/** Whether a command could read the file: by any name, through its folder, or from a script. */
export function isReadBy(steps: readonly Step[], path: string): boolean {
  const file = statIfPresent(path);
  if (!file) return false;
  const real = Deno.realPathSync(path);
  const reaches = (named: string): boolean => {
    const info = statIfPresent(named);
    if (!info) return false;
    if (info.dev === file.dev && info.ino === file.ino) return true;
    if (!info.isDirectory) return mentions(named, info, path);
    const holds = (folder: string, path: string): boolean => path.startsWith(`${folder}/`);
    return holds(named, path) || holds(Deno.realPathSync(named), real);
  };
  return steps.some(({ argv, pathOf }) =>
    !NO_READERS.test(argv[0]) && pathsIn(argv).map(pathOf).some(reaches)
  );
}

/** Each word whole, and in the parts that a flag or an inner shell would take it in. */
function pathsIn(argv: readonly Bytes[]): Bytes[] {
  const isShell = argv.some((word) => /(^|\/)(ba)?sh$/.test(word));
  return argv.flatMap((word) => {
    const parts = [
      word,
      word.replace(/^-[^=]*=|^-[A-Za-z]|^@/, ""),
      ...word.split(/%\{readfile:|[ \t"'<>|;&=,()}]+/),
    ];
    const globbed = isShell ? parts.filter((part) => /[*?]/.test(part)) : [];
    return [...parts, ...globbed.map((part) => dirname(part.replace(/[*?].*/s, "_")))];
  }).filter((part) => part !== "" && !part.includes("\0"));
}

/** Whether a script or a source names the file, as an `#include` does. */
function mentions(source: string, info: Deno.FileInfo, path: string): boolean {
  if (!info.isFile || info.size > MAX_DETECTED_TEST_BYTES) return false;
  const name = RegExp.escape(fromText(basename(path)));
  return new RegExp(`(?<![\\w.-])${name}(?![\\w.-])`).test(textOf(source).replace(/RUN:.*/g, ""));
}

function textOf(path: string): Bytes {
  try {
    return readFile(path);
  } catch {
    return "";
  }
}

/**
 * The test that is this file, or whose RUN lines give it to a command other than `diff`.
 * @param tests The paths of tests, or of files that may be tests.
 */
export function testNeeding(tests: readonly string[], path: string): string | undefined {
  const name = fromText(basename(path));
  return tests.find((test) => {
    const commands = textOf(test).match(/(?<=RUN:).*/g)?.flatMap((line) => line.split(/[|;&]/));
    return commands?.some((command) =>
      test === path ||
      command.includes(name) && !/^\s*diff /.test(command) &&
        pathsIn([command]).some((word) =>
          resolve(dirname(test), toText(word).replace(/^%\/?[Sp]\//, "")) === path
        )
    );
  });
}

/** The files beside a test that could be tests, which a run of that test alone does not find. */
export function neighboursOf({ path }: Test): string[] {
  return entriesOf(dirname(path)).map((name) => resolve(dirname(path), name)).filter((other) => {
    const info = statIfPresent(other);
    return info?.isFile && info.size <= MAX_DETECTED_TEST_BYTES;
  });
}
