// The `re` module.

import type { Bytes } from "../../../../support/bytes.ts";
import { InputError, NotImplemented } from "../../../../support/errors.ts";
import { compilePythonRegex, pythonSub } from "../../../script/python_regex.ts";
import { beyond, Raised } from "../errors.ts";
import { getItem } from "../operators.ts";
import {
  asInteger,
  asString,
  type Callable,
  Instance,
  native,
  TextObject,
  tuple,
  type Value,
} from "../values.ts";

const FLAGS = { I: 2, IGNORECASE: 2, M: 8, MULTILINE: 8, S: 16, DOTALL: 16, X: 64, VERBOSE: 64 };

export function regexModule(): Instance {
  /** @param count How many arguments the operation has before the flags. */
  const withPattern =
    (name: string, count = 1): Callable => ([pattern = null, ...rest], keywords) => {
      const others = new Map(keywords);
      others.delete("flags");
      const compiled = pattern instanceof Instance
        ? pattern
        : patternOf(pattern, keywords.get("flags") ?? rest[count]);
      const operation = compiled.get(name);
      if (typeof operation !== "function") throw beyond(`a ${compiled.name} as a regex`);
      return operation(rest.slice(0, count), others);
    };
  return new Instance("re", {
    ...FLAGS,
    match: withPattern("match"),
    fullmatch: withPattern("fullmatch"),
    search: withPattern("search"),
    findall: withPattern("findall"),
    split: withPattern("split", Infinity),
    sub: withPattern("sub", Infinity),
    compile: native("pattern flags?", patternOf),
    escape: native("pattern", (text) => escapeRegex(asString(text))),
  });
}

function patternOf(pattern: Value, flags: Value = 0): Instance {
  const modes = (["I", "M", "S", "X"] as const).filter((name) => asInteger(flags) & FLAGS[name])
    .join("").toLowerCase();
  const compile = (mode: string): RegExp =>
    translating(() => compilePythonRegex(asString(pattern), modes + mode));
  const matching = (regex: () => RegExp): Callable =>
    native("string", (text) => matchOf(regex().exec(subject(text))));
  return new Instance("re.Pattern", {
    match: matching(() => compile("y")),
    fullmatch: matching(() => new RegExp(`(?:${compile("").source})$`, compile("y").flags)),
    search: matching(() => compile("")),
    findall: native(
      "string",
      (text) =>
        [...subject(text).matchAll(compile("g"))].map(([whole, ...found]) => {
          const groups = found.map((group) => group ?? "");
          return groups.length > 1 ? tuple(groups) : groups[0] ?? whole;
        }),
    ),
    split: native("string", (text) => subject(text).split(compile("")).map((part) => part ?? null)),
    sub: native("repl string", (template, text) => {
      if (typeof template === "function") throw beyond("a function as a replacement");
      return translating(() => pythonSub(compile("g"), asString(template), subject(text)));
    }),
  });
}

function subject(text: Value): Bytes {
  if (text instanceof TextObject) throw beyond(`a regex on a ${text.name}`);
  return asString(text);
}

function matchOf(match: RegExpExecArray | null): Value {
  if (!match) return null;
  const groups = [...match].map((group) => group ?? null);
  const named = new Map(
    Object.entries(match.groups ?? {}).map(([name, text]) => [name, text ?? null]),
  );
  const group = native(
    "index?",
    (index = 0) => getItem(typeof index === "string" ? named : groups, index),
  );
  return new Instance("re.Match", {
    group,
    __getitem__: group,
    groups: native("", () => tuple(groups.slice(1))),
  });
}

export function escapeRegex(text: Bytes): Bytes {
  return text.replace(/[()[\]{}?*+\-|^$\\.&~# ]/g, "\\$&");
}

function translating<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw new Raised("re.error", error.reason);
    throw error instanceof NotImplemented ? beyond(error.what) : error;
  }
}
