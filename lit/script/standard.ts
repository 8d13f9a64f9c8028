// The substitutions that every test has: lit's own, and those that LLVM's suites take for granted.
// No value holds a live `%`, so one pass over the line does for all of them.

import { basename, dirname } from "node:path";
import type { Bytes } from "../../support/bytes.ts";
import { type Style, STYLES } from "../../support/colour.ts";
import { realPath } from "../../support/directories.ts";
import { literal } from "./literal.ts";

/** Where a test lives. Both paths are absolute. */
export interface TestPaths {
  /** What `%s` stands for. */
  readonly sourcePath: Bytes;
  /** `%t` without its `.tmp`. */
  readonly tempBase: Bytes;
}

export const LIBRARY_SUFFIX: string = Deno.build.os === "darwin" ? ".dylib" : ".so";

/** What the tests of FileCheck's colours call each escape sequence. */
const ESCAPE_NAMES: Readonly<Record<Style, string>> = {
  reset: "reset",
  bold: "bold",
  black: "bold-black",
  grey: "bold-bright-black",
  red: "bold-red",
  green: "bold-green",
  blue: "bold-blue",
  magenta: "bold-magenta",
  cyan: "bold-cyan",
  onCyan: "bg-bold-cyan",
};

const REVEAL_ESCAPES = Object.entries(ESCAPE_NAMES)
  .map(([style, name]) => `-e 's/${STYLES[style as Style].replace("[", "[[]")}/<${name}>/g'`);

const CONSTANTS: ReadonlyMap<Bytes, Bytes> = new Map([
  ["%{pathsep}", ":"],
  ["%{fs-src-root}", "/"],
  ["%{fs-tmp-root}", "/"],
  ["%{fs-sep}", "/"],
  ["%errc_ENOENT", "'No such file or directory'"],
  ["%errc_EISDIR", "'Is a directory'"],
  ["%errc_EINVAL", "'Invalid argument'"],
  ["%errc_EACCES", "'Permission denied'"],
  ["%shlibext", LIBRARY_SUFFIX],
  ["%pluginext", LIBRARY_SUFFIX],
  ["%exeext", ""],
  ["%python", "python3"],
  ["%split-file", "split-file"],
  ["%{reveal-ansi-escapes}", `sed ${REVEAL_ESCAPES.join(" ")}`],
  ["%offloader", "offloader"],
  ["%dxc_target_lib", "clang-dxc"],
  ["%dxc_target", "clang-dxc"],
  ["%clang_cc1", "clang -cc1"],
  ["%clang_dxc", "clang-dxc"],
  ["%clang", "clang"],
]);

const STANDARD = new RegExp(
  [
    ...CONSTANTS.keys(),
    "%/et|%basename_t|%{t:stem}|%{s:basename}|%{s:stem}",
    "%[/:]?[sSptT]|%{/?[sSptT]:real}|%{/[sSptT]:regex_replacement}",
  ].join("|"),
  "g",
);

/** Whether a name such as `%{pathsep}` is one of the standard substitutions. */
export function isStandard(name: Bytes): boolean {
  return name.match(STANDARD)?.[0] === name;
}

/** Expands the standard substitutions. Paths come out as {@link literal} text. */
export function expandStandard(line: string, paths: TestPaths): string {
  return line.replace(STANDARD, (name) => CONSTANTS.get(name) ?? literal(pathFor(name, paths)));
}

function pathFor(name: Bytes, paths: TestPaths): Bytes {
  if (name === "%basename_t" || name === "%{t:stem}") return basename(paths.tempBase);
  if (name === "%{s:basename}") return basename(paths.sourcePath);
  if (name === "%{s:stem}") return basename(paths.sourcePath).replace(/(?<=.)\.[^.]*$/, "");
  if (name[1] !== "{") return plainPath(name.at(-1)!, paths).slice(name[1] === ":" ? 1 : 0);
  const path = plainPath(name[name.indexOf(":") - 1], paths);
  return name.endsWith(":real}") ? realPath(path) : path.replace(/[@&\\]/g, "\\$&");
}

function plainPath(letter: string, { sourcePath, tempBase }: TestPaths): Bytes {
  if (letter === "s") return sourcePath;
  if (letter === "t") return `${tempBase}.tmp`;
  return dirname(letter === "T" ? tempBase : sourcePath);
}
