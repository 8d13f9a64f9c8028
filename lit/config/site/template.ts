// Fills in a project's `lit.site.cfg.py.in` as its build would have, so that its config can be read
// from the source tree.

import { dirname, join, relative } from "node:path";
import { type Bytes, fromText } from "../../../support/bytes.ts";
import type { ConfigOptions, Toolchain } from "../settings.ts";
import { isOn, type Site } from "./values.ts";

/** What CMake's header defines. It is one line, so that errors keep their line numbers. */
const HEADER = "path = lambda p: p and os.path.join(os.path.dirname(__file__), p)";

/** A line that gives an attribute the value of one variable. */
const ASSIGNMENT = /^\s*config\.(\w+) *= *[\w.(]*["'\\]*@\w+@(["'\\)]|\s*$)/;

const STRING = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g;

/** @param file The template, which lies beside the project's config. */
export function fillTemplate(
  text: Bytes,
  file: string,
  site: Site,
  { directories }: Toolchain,
  { params = new Map() }: ConfigOptions,
): Bytes {
  const own = directories.find((directory) => fromText(directory) !== site.llvm_tools_dir);
  const rules = rulesByName(dirname(file), own ?? directories[0], site);
  const siteValues = new Map<string, Bytes | boolean>(Object.entries(site));
  return text.replace(/^.*@.*$/gm, (line) => {
    const attribute = ASSIGNMENT.exec(line)?.[1] ?? "";
    return line.replace(/@(\w+)@/g, (_, variable: string, at: number) => {
      if (variable === "LIT_SITE_CFG_IN_HEADER") return HEADER;
      const given = params.get(variable) ?? params.get(attribute);
      const plain = variable.toLowerCase();
      const known = [
        attribute,
        plain,
        plain.replace("llvm_", ""),
        plain.replace("llvm_enable", "have"),
      ]
        .map((name) => siteValues.get(name)).find((value) => value !== undefined);
      const value = given === undefined
        ? known ?? rules.find(([name]) => name.test(variable))?.[1]
        : fromText(given);
      return spelled(value ?? "", line.slice(0, at));
    });
  });
}

/** What a variable stands for, by CMake's conventions for names. The first rule that fits counts. */
function rulesByName(directory: string, tools: string, site: Site): [RegExp, Bytes][] {
  const source = /^.*(?=\/tests?(\/|$))/s.exec(directory)?.[0] ?? dirname(directory);
  const build = dirname(tools);
  return [
    [/PYTHON\w*_EXECUTABLE$/i, site.python_executable],
    [/^CMAKE_SIZEOF_VOID_P$/, "8"],
    [/^SHLIBEXT$|SHARED_LIBRARY_SUFFIX$/, site.llvm_shlib_ext],
    [/^(LLVM|MLIR|CLANG)_TOOLS_(BINARY_)?DIR$/, site.llvm_tools_dir],
    [/^CMAKE_CURRENT_SOURCE_DIR$/, fromText(directory)],
    [/^CMAKE_CURRENT_BINARY_DIR$/, fromText(join(build, relative(source, directory)))],
    [/(SOURCE|SRC)_(DIR|ROOT)$/, fromText(source)],
    [/(TOOLS?|TOOLS_BINARY|BIN)_?DIR$|RUNTIME_OUTPUT/, fromText(tools)],
    [/(LIBS?|LIBRARY)_?DIR$|LIBRARY_OUTPUT/, fromText(join(build, "lib"))],
    [/(BINARY|BUILD|OBJ)_(DIR|ROOT)$/, fromText(build)],
  ];
}

/** Outside a string, a variable is a switch or a number. One that nothing sets is empty, or off. */
function spelled(value: Bytes | boolean, before: Bytes): Bytes {
  const opening = /(r?)(["'])/.exec(before.replace(STRING, ""));
  if (typeof value === "boolean") return value ? "1" : "0";
  if (!opening) return /^\d+$/.test(value) ? value : isOn(value) ? "1" : "0";
  if (!/["'\\\n]/.test(value)) return value;
  // The string is closed around the value, since a raw one has no escapes.
  return `${opening[2]} ${JSON.stringify(value)} ${opening[1]}${opening[2]}`;
}
