// `lit.config.ts`. It may be written with no imports and so with no type checks, which is why every
// key is checked here. Functions cannot be sent to workers, so each loads the file for its tools.

import { delimiter, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { fromText, toText } from "../../support/bytes.ts";
import { nearest } from "../../support/suggest.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import type { Substitution } from "../script/definitions.ts";
import { checkDirectory } from "../tools/named_places.ts";
import type { Settings } from "./settings.ts";

/**
 * A tool of your own. If it takes a bundled tool's name, `replaced` is that tool.
 *
 * @example
 * ```ts
 * import type { ConfigTool } from "@lowlit/lowlit";
 *
 * const checkedOpt: ConfigTool = (call, opt) => opt({ ...call, args: ["-verify-each", ...call.args] });
 * ```
 */
export type ConfigTool = (call: ToolCall, replaced: Tool) => number;

/**
 * The default export of `lit.config.ts`.
 *
 * @example
 * ```ts
 * import type { LitConfig } from "@lowlit/lowlit";
 *
 * const config: LitConfig = { suffixes: [".ll"], substitutions: { "%lower": "opt -S -dxil-op-lower" } };
 * ```
 */
export interface LitConfig {
  /** The suite's name in reports. By default, that of its directory. */
  readonly name?: string;
  /** The endings of test files. By default `.ll`, `.test`, and any text file with a RUN line. */
  readonly suffixes?: readonly string[];
  /** Names of files and directories that hold no tests, beside `Inputs`. */
  readonly excludes?: readonly string[];
  /** Features for REQUIRES, UNSUPPORTED, XFAIL and `%if`, beside the default ones. */
  readonly features?: readonly string[];
  /** Words to replace in RUN lines, in order. A replacement may use later ones, and `%s`. */
  readonly substitutions?: Readonly<Record<string, string>>;
  /** Variables to set for every test. */
  readonly environment?: Readonly<Record<string, string>>;
  /** Directories to search for programs before `PATH`, relative to the config. */
  readonly path?: readonly string[];
  /** Tools that run in process, by the name that RUN lines call them. */
  readonly tools?: Readonly<Record<string, ConfigTool>>;
  /** The LLVM release that the bundled tools behave as, such as "21.1". */
  readonly release?: string;
  /** Whether a pipeline fails when any stage does. True by default. */
  readonly pipefail?: boolean;
  /** The seconds that one test may take, or 0 for no limit. */
  readonly timeout?: number;
}

type Shape = readonly [description: string, fits: (value: unknown) => boolean];

const isString = (value: unknown): boolean => typeof value === "string";
const isRecord = (value: unknown): value is object =>
  Object.prototype.toString.call(value) === "[object Object]";
const STRING: Shape = ["a string", isString];
const STRINGS: Shape = ["an array of strings", (v) => Array.isArray(v) && v.every(isString)];

function recordOf(type: "string" | "function"): Shape {
  return [
    `an object of ${type}s`,
    (value) =>
      isRecord(value) &&
      Object.values(value).map((item) => typeof item).every((found) => found === type),
  ];
}

const SHAPES: Readonly<Record<keyof LitConfig, Shape>> = {
  name: STRING,
  suffixes: STRINGS,
  excludes: STRINGS,
  features: STRINGS,
  substitutions: recordOf("string"),
  environment: recordOf("string"),
  path: STRINGS,
  tools: recordOf("function"),
  release: STRING,
  pipefail: ["true or false", (value) => typeof value === "boolean"],
  timeout: ["a number of seconds", (value) => typeof value === "number" && value >= 0],
};

/** Loads a `lit.config.ts` over the default settings. Throws if it is faulty. */
export async function loadNativeConfig(
  file: string,
  base: Settings,
): Promise<{ name?: string; settings: Settings }> {
  const url = pathToFileURL(file).href;
  // Modules are cached by URL, and under --watch the file may have changed since it was last read.
  const config = checked((await import(`${url}?${Deno.statSync(file).mtime?.getTime()}`)).default);
  const environment = { ...base.environment };
  for (const [name, value] of Object.entries(config.environment ?? {})) {
    environment[fromText(name)] = fromText(value);
  }
  const path = (config.path ?? []).map((directory) => fromText(resolve(dirname(file), directory)));
  for (const directory of path) checkDirectory("path", toText(directory));
  environment.PATH = [...path, environment.PATH].join(delimiter);
  const settings: Settings = {
    ...base,
    suffixes: config.suffixes ?? base.suffixes,
    detectsTests: config.suffixes === undefined,
    excludes: [...base.excludes, ...config.excludes ?? []],
    features: [...base.features, ...(config.features ?? []).map(fromText)],
    substitutions: Object.entries(config.substitutions ?? {}).map(wordSubstitution),
    environment,
    pipefail: config.pipefail ?? base.pipefail,
    timeoutSeconds: config.timeout,
    toolModule: config.tools && url,
    definedTools: Object.keys(config.tools ?? {}),
    release: config.release === undefined ? undefined : { name: config.release, isChosen: true },
  };
  return { name: config.name, settings };
}

function checked(config: unknown): LitConfig {
  if (!isRecord(config)) throw new Error("its default export must be an object");
  for (const [key, value] of Object.entries(config)) {
    if (!Object.hasOwn(SHAPES, key)) {
      throw new Error(`unknown key "${key}"; did you mean "${nearest(key, Object.keys(SHAPES))}"?`);
    }
    const [description, fits] = SHAPES[key as keyof LitConfig];
    if (value !== undefined && !fits(value)) throw new Error(`"${key}" must be ${description}`);
  }
  return config;
}

/** Only whole words match, so that `%cc` leaves `%cc1` alone, and `cc` leaves `a.cc`. */
function wordSubstitution([word, replacement]: [string, string]): Substitution {
  // Braces stay bare, since REDEFINE finds `%{name}` by its spelling.
  const escaped = fromText(word).replace(/[\\^$.*+?()[\]|]/g, "\\$&");
  const before = /^\w/.test(word) ? "(?<![\\w./%=-])" : "";
  const after = /^\w.*\w$/.test(word) ? "(?![\\w./-])" : /\w$/.test(word) ? "(?!\\w)" : "";
  return [before + escaped + after, fromText(replacement).replaceAll("\\", "\\\\")];
}
