// The methods of str and bytes that configs use.

import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { beyond, Raised } from "./errors.ts";
import { getItem } from "./operators.ts";
import {
  asInteger,
  asString,
  type Callable,
  charactersOf,
  checkLength,
  isTrue,
  itemsOf,
  joinBounded,
  native,
  show,
  TextObject,
  tuple,
  type Value,
} from "./values.ts";

const WHITESPACE = " \t\n\r\v\f";

/** The methods of str that bytes has too. */
const BYTES_METHODS = "strip lstrip rstrip split splitlines startswith endswith replace".split(" ");

/** Its methods are those of str, with bytes going in and coming out. */
export function bytesOf(text: Bytes): TextObject {
  const unwrap = (value: Value): Value => value instanceof TextObject ? value.text : value;
  const wrap = (value: Value): Value =>
    Array.isArray(value) ? value.map(wrap) : typeof value === "string" ? bytesOf(value) : value;
  return new TextObject("bytes", text, () => {
    const methods = stringMethods(text);
    const shared = BYTES_METHODS.map((name): [string, Callable] => [
      name,
      (args, keywords) => wrap(methods[name](args.map(unwrap), keywords)),
    ]);
    return {
      ...Object.fromEntries(shared),
      find: native("sub", (part) => text.indexOf(asString(unwrap(part)))),
      decode: native("encoding? errors?", () => text),
    };
  });
}

/** With their line ends. */
export function linesOf(text: Bytes): Bytes[] {
  return text.match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g) ?? [];
}

export function stringMethods(self: Bytes): Record<string, Callable> {
  const anyOf = (affix: Value): Bytes[] => (Array.isArray(affix) ? affix : [affix]).map(asString);
  const stripping = (left: boolean, right: boolean): Callable =>
    native("chars?", (chars) => {
      const stripped = asString(chars ?? WHITESPACE);
      let [start, end] = [0, self.length];
      while (left && start < end && stripped.includes(self[start])) start++;
      while (right && start < end && stripped.includes(self[end - 1])) end--;
      return self.slice(start, end);
    });
  const position = (at: number): number => at < 0 ? at : charactersOf(self.slice(0, at)).length;
  const around = (separator: Bytes, at: number): Value[] | undefined =>
    at < 0 ? undefined : tuple([self.slice(0, at), separator, self.slice(at + separator.length)]);
  return {
    startswith: native("prefix", (prefix) => anyOf(prefix).some((one) => self.startsWith(one))),
    endswith: native("suffix", (suffix) => anyOf(suffix).some((one) => self.endsWith(one))),
    lower: native("", () => fromText(toText(self).toLowerCase())),
    upper: native("", () => fromText(toText(self).toUpperCase())),
    strip: stripping(true, true),
    lstrip: stripping(true, false),
    rstrip: stripping(false, true),
    find: native("sub", (part) => position(self.indexOf(asString(part)))),
    rfind: native("sub", (part) => position(self.lastIndexOf(asString(part)))),
    count: native("sub", (part) => self.split(asString(part)).length - 1),
    isdigit: native("", () => /^\d+$/.test(self)),
    capitalize: native(
      "",
      () =>
        self.replace(
          /[a-zA-Z]/g,
          (letter, at) => at === 0 ? letter.toUpperCase() : letter.toLowerCase(),
        ),
    ),
    encode: native("encoding? errors?", () => bytesOf(self)),
    removeprefix: native(
      "prefix",
      (prefix) => self.startsWith(asString(prefix)) ? self.slice(asString(prefix).length) : self,
    ),
    removesuffix: native(
      "suffix",
      (suffix) =>
        self.endsWith(asString(suffix))
          ? self.slice(0, self.length - asString(suffix).length)
          : self,
    ),
    partition: native(
      "sep",
      (separator) =>
        around(asString(separator), self.indexOf(asString(separator))) ?? tuple([self, "", ""]),
    ),
    rpartition: native(
      "sep",
      (separator) =>
        around(asString(separator), self.lastIndexOf(asString(separator))) ?? tuple(["", "", self]),
    ),
    splitlines: native(
      "keepends?",
      (keeps = false) =>
        linesOf(self).map((line) => isTrue(keeps) ? line : line.replace(/[\r\n]+$/, "")),
    ),
    rsplit: native("sep maxsplit?", (separator, limit = -1) => {
      const parts = self.split(asString(separator));
      const joined = parts.length - asInteger(limit);
      if (limit === -1 || joined < 2) return parts;
      return [parts.slice(0, joined).join(asString(separator)), ...parts.slice(joined)];
    }),
    replace: native("old new count?", (old, fresh, count = -1) => {
      if (old === "") throw beyond("replacing the empty string");
      return joinBounded(split(self, old, asInteger(count)), asString(fresh));
    }),
    join: native("items", (items) => joinBounded(itemsOf(items).map(asString), self)),
    split: native(
      "sep? maxsplit?",
      (separator = null, limit = -1) => split(self, separator, asInteger(limit)),
    ),
    format: (args, keywords) => {
      let next = 0;
      let length = self.length;
      return self.replace(/\{\{|\}\}|\{([^{}]*)\}/g, (field, name?: string) => {
        if (name === undefined) return field[0];
        if (/\W/.test(name)) throw beyond(`the format '${field}'`);
        const value = /^\d*$/.test(name)
          ? getItem(args, name === "" ? next++ : Number(name))
          : getItem(new Map(keywords), name);
        checkLength(length += show(value).length);
        return show(value);
      });
    },
  };
}

/** Cuts at most `limit` times, unless that is negative. With no separator, at runs of white space. */
function split(text: Bytes, separator: Value, limit: number): Bytes[] {
  if (separator === "") throw new Raised("ValueError", "empty separator");
  if (separator === null) {
    const words = [...text.matchAll(/[^ \t-\r]+/g)];
    return words.slice(0, limit < 0 ? undefined : limit + 1)
      .map((word, at) => at === limit ? text.slice(word.index) : word[0]);
  }
  const parts = text.split(asString(separator));
  if (limit >= 0 && parts.length > limit) parts.push(parts.splice(limit).join(asString(separator)));
  return parts;
}
