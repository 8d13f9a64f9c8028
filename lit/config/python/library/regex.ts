// The `re` module.

import type { Bytes } from "../../../../support/bytes.ts";
import { InputError, NotImplemented } from "../../../../support/errors.ts";
import { compilePythonRegex, pythonSub } from "../../../script/python_regex.ts";
import { beyond, Raised } from "../errors.ts";
import { getItem } from "../operators.ts";
import { bytesOf } from "../strings.ts";
import {
  asInteger,
  asString,
  type Callable,
  Instance,
  native,
  type TextObject,
  tuple,
  typeName,
  type Value,
} from "../values.ts";

const FLAGS = { I: 2, IGNORECASE: 2, M: 8, MULTILINE: 8, S: 16, DOTALL: 16, X: 64, VERBOSE: 64 };

export function regexModule(): Instance {
  /** @param count How many arguments the operation has before the flags. */
  const withPattern =
    (name: string, count = 1): Callable => ([pattern = null, ...rest], keywords) => {
      const others = new Map(keywords);
      others.delete("flags");
      const compiled = typeName(pattern) === "re.Pattern"
        ? pattern as Instance
        : patternOf(pattern, keywords.get("flags") ?? rest[count]);
      return (compiled.get(name) as Callable)(rest.slice(0, count), others);
    };
  return new Instance("re", {
    ...FLAGS,
    match: withPattern("match"),
    fullmatch: withPattern("fullmatch"),
    search: withPattern("search"),
    findall: withPattern("findall"),
    finditer: withPattern("finditer"),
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
    translating(() => compilePythonRegex(subject(pattern), modes + mode));
  // A pattern of bytes takes bytes and gives bytes.
  const isBytes = typeName(pattern) === "bytes";
  const wrap = (text: Bytes): Value => isBytes ? bytesOf(text) : text;
  const subject = (text: Value): Bytes => {
    if (isBytes === (typeName(text) === "bytes")) {
      return isBytes ? (text as TextObject).text : asString(text);
    }
    throw new Raised(
      "TypeError",
      `cannot use a ${typeName(pattern)} pattern on a ${typeName(text)}`,
    );
  };
  const matching = (regex: () => RegExp): Callable =>
    native("string", (text) => matchOf(regex().exec(subject(text)), wrap));
  return new Instance("re.Pattern", {
    match: matching(() => compile("y")),
    fullmatch: matching(() => new RegExp(`(?:${compile("").source})$`, compile("y").flags)),
    search: matching(() => compile("")),
    findall: native(
      "string",
      (text) =>
        [...subject(text).matchAll(compile("g"))].map(([whole, ...found]) => {
          const groups = found.map((group) => wrap(group ?? ""));
          return groups.length > 1 ? tuple(groups) : groups[0] ?? wrap(whole);
        }),
    ),
    finditer: native(
      "string",
      (text) => [...subject(text).matchAll(compile("g"))].map((match) => matchOf(match, wrap)),
    ),
    split: native(
      "string",
      (text) =>
        subject(text).split(compile("")).map((part) => part === undefined ? null : wrap(part)),
    ),
    sub: native("repl string", (template, text) => {
      if (typeof template === "function") throw beyond("a function as a replacement");
      return wrap(translating(() => pythonSub(compile("g"), subject(template), subject(text))));
    }),
  });
}

function matchOf(match: RegExpExecArray | null, wrap: (text: Bytes) => Value): Value {
  if (!match) return null;
  const valueOf = (text: Bytes | undefined): Value => text === undefined ? null : wrap(text);
  const groups = [...match].map(valueOf);
  const named = new Map(
    Object.entries(match.groups ?? {}).map(([name, text]) => [name, valueOf(text)]),
  );
  const group = native("*", (...indexes) => {
    const found = indexes.map((index) =>
      getItem(typeof index === "string" ? named : groups, index)
    );
    return found.length > 1 ? tuple(found) : [...found, groups[0]][0];
  });
  return new Instance("re.Match", {
    group,
    __getitem__: group,
    groups: native("", () => tuple(groups.slice(1))),
    groupdict: native("", () => named),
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
