// The built-in functions and the standard modules that configs use. Nothing here writes a file or
// starts a program, so reading a config is safe.

import { basename, normalize, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { statIfPresent } from "../../../support/files.ts";
import { ScriptError } from "../../script/error.ts";
import { compilePythonRegex, pythonSub } from "../../script/python_regex.ts";
import { callerVariables } from "../defaults.ts";
import { beyond, Raised } from "./errors.ts";
import { getAttribute } from "./methods.ts";
import { getItem, orderOf } from "./operators.ts";
import {
  asInteger,
  asString,
  type Callable,
  checkLength,
  dictOf,
  Instance,
  isTrue,
  itemsOf,
  native,
  setOf,
  show,
  tuple,
  type Value,
} from "./values.ts";

export function builtIns(): Record<string, Value> {
  const isAbsent = (owner: Value, name: Value): boolean =>
    owner instanceof Instance && !owner.isPartial && !owner.attributes.has(asString(name));
  return {
    any: native("items", (items) => itemsOf(items).some(isTrue)),
    all: native("items", (items) => itemsOf(items).every(isTrue)),
    len: native(
      "items",
      (items) => itemsOf(typeof items === "string" ? toText(items) : items).length,
    ),
    bool: native("value", isTrue),
    str: native("value", show),
    int: native("value", (value) => {
      if (typeof value !== "string") return asInteger(value);
      if (/^\s*[-+]?\d+\s*$/.test(value)) return Number(value);
      throw new Raised("ValueError", `'${value}' is not a whole number`);
    }),
    list: native("items?", (items = []) => itemsOf(items)),
    tuple: native("items?", (items = []) => tuple(itemsOf(items))),
    set: native("items?", (items = []) => setOf(items)),
    frozenset: native("items?", (items = []) => setOf(items)),
    dict: ([pairs = []], keywords) => new Map([...dictOf(pairs), ...keywords]),
    sorted: native("items", (items) => itemsOf(items).sort(orderOf)),
    enumerate: native("items", (items) => itemsOf(items).map((item, at) => tuple([at, item]))),
    range: native("first stop?", (first, stop) => {
      const [from, to] = (stop === undefined ? [0, first] : [first, stop]).map(asInteger);
      checkLength(to - from);
      return Array.from({ length: to - from }, (_, at) => from + at);
    }),
    hasattr: native(
      "owner name",
      (owner, name) => !isAbsent(owner, name) && getAttribute(owner, asString(name)) !== undefined,
    ),
    getattr: native(
      "owner name default?",
      (owner, name, fallback) =>
        fallback !== undefined && isAbsent(owner, name)
          ? fallback
          : getAttribute(owner, asString(name)),
    ),
  };
}

export function standardModules(): Record<string, Value> {
  const { os, arch } = Deno.build;
  const environ = new Map(Object.entries(callerVariables(() => true)));
  return {
    os: new Instance("os", {
      name: "posix",
      sep: "/",
      pathsep: ":",
      environ,
      getenv: getAttribute(environ, "get"),
      getcwd: native("", () => fromText(Deno.cwd())),
      path: pathModule(),
    }),
    sys: new Instance("sys", { platform: os, byteorder: "little", executable: "python3" }),
    platform: new Instance("platform", {
      system: native("", systemName),
      machine: native("", () => os === "darwin" && arch === "aarch64" ? "arm64" : arch),
    }),
    re: regexModule(),
  };
}

/** Such as "Linux". */
export function systemName(): string {
  return Deno.build.os.replace(/^.|bsd$/g, (letters) => letters.toUpperCase());
}

function pathModule(): Instance {
  const onPath = (body: (path: string) => string | boolean): Callable =>
    native("path", (path) => {
      const result = body(toText(asString(path)));
      return typeof result === "string" ? fromText(result) : result;
    });
  return new Instance("os.path", {
    sep: "/",
    pathsep: ":",
    join: native("*", (...parts) =>
      parts.map(asString).reduce(
        (path, part) => part.startsWith("/") ? part : path.replace(/(?<=[^/])$/, "/") + part,
        "",
      )),
    dirname: onPath((path) =>
      path.slice(0, path.lastIndexOf("/") + 1).replace(/(?<=[^/])\/+$/, "")
    ),
    basename: onPath((path) => path.endsWith("/") ? "" : basename(path)),
    normpath: onPath((path) => normalize(path).replace(/(?<=.)\/$/, "")),
    abspath: onPath(resolve),
    realpath: onPath((path) => statIfPresent(path) ? Deno.realPathSync(path) : resolve(path)),
    isabs: onPath((path) => path.startsWith("/")),
    exists: onPath((path) => statIfPresent(path) !== undefined),
    isfile: onPath((path) => statIfPresent(path)?.isFile ?? false),
    isdir: onPath((path) => statIfPresent(path)?.isDirectory ?? false),
  });
}

function regexModule(): Instance {
  const operations = (pattern: Value): Record<string, Callable> => {
    const matching = (flags: string): Callable =>
      native("string", (text) => {
        const match = new RegExp(compile(pattern, flags)).exec(asString(text));
        if (!match) return null;
        const groups = [...match].map((group) => group ?? null);
        return new Instance("re.Match", {
          group: native("index?", (index = 0) => {
            if (typeof index === "string") throw beyond("a group by name");
            return getItem(groups, index);
          }),
          groups: native("", () => tuple(groups.slice(1))),
        });
      });
    return {
      match: matching("y"),
      search: matching(""),
      sub: native(
        "repl string",
        (template, text) =>
          translating(() => pythonSub(compile(pattern, "g"), asString(template), asString(text))),
      ),
    };
  };
  const withPattern = (name: string): Callable => ([pattern = null, ...rest], keywords) =>
    operations(pattern)[name](rest, keywords);
  return new Instance("re", {
    match: withPattern("match"),
    search: withPattern("search"),
    sub: withPattern("sub"),
    compile: native("pattern", (pattern) => new Instance("re.Pattern", operations(pattern))),
    escape: native("pattern", (text) => escapeRegex(asString(text))),
  });
}

export function escapeRegex(text: Bytes): Bytes {
  return text.replace(/[()[\]{}?*+\-|^$\\.&~# ]/g, "\\$&");
}

function compile(pattern: Value, flags: string): RegExp {
  return translating(() => compilePythonRegex(asString(pattern), flags));
}

function translating<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof ScriptError) throw new Raised("re.error", error.reason);
    throw error instanceof NotImplemented ? beyond(error.what) : error;
  }
}
