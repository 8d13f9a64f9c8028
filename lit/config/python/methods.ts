// Attributes of objects, and the methods of str, list, set and dict that configs use.

import type { Bytes } from "../../../support/bytes.ts";
import { beyond, Raised } from "./errors.ts";
import { getItem, setItem } from "./operators.ts";
import {
  areEqual,
  asInteger,
  asKey,
  asString,
  type Callable,
  checkLength,
  dictOf,
  Instance,
  itemsOf,
  joinBounded,
  type Key,
  native,
  setOf,
  show,
  tuple,
  typeName,
  type Value,
} from "./values.ts";

const WHITESPACE = " \t\n\r\v\f";

export function getAttribute(owner: Value, name: string): Value {
  const value = attributesOf(owner).get(name);
  if (value !== undefined) return value;
  if (owner === null || owner instanceof Instance && !owner.isPartial) {
    throw new Raised("AttributeError", `'${typeName(owner)}' has no attribute '${name}'`);
  }
  throw beyond(`'${typeName(owner)}.${name}'`);
}

function attributesOf(owner: Value): ReadonlyMap<string, Value> {
  if (owner instanceof Instance) return owner.attributes;
  let methods: Record<string, Callable> = {};
  if (typeof owner === "string") methods = stringMethods(owner);
  else if (typeName(owner) === "list") methods = listMethods(owner as Value[]);
  else if (owner instanceof Set) methods = setMethods(owner);
  else if (owner instanceof Map) methods = dictMethods(owner);
  return new Map(Object.entries(methods));
}

function stringMethods(self: Bytes): Record<string, Callable> {
  const anyOf = (affix: Value): Bytes[] => (Array.isArray(affix) ? affix : [affix]).map(asString);
  const stripping = (left: boolean, right: boolean): Callable =>
    native("chars?", (chars) => {
      const stripped = asString(chars ?? WHITESPACE);
      let [start, end] = [0, self.length];
      while (left && start < end && stripped.includes(self[start])) start++;
      while (right && start < end && stripped.includes(self[end - 1])) end--;
      return self.slice(start, end);
    });
  return {
    startswith: native("prefix", (prefix) => anyOf(prefix).some((one) => self.startsWith(one))),
    endswith: native("suffix", (suffix) => anyOf(suffix).some((one) => self.endsWith(one))),
    lower: native("", () => self.replace(/[A-Z]+/g, (run) => run.toLowerCase())),
    upper: native("", () => self.replace(/[a-z]+/g, (run) => run.toUpperCase())),
    strip: stripping(true, true),
    lstrip: stripping(true, false),
    rstrip: stripping(false, true),
    find: native("sub", (part) => self.indexOf(asString(part))),
    replace: native("old new", (old, fresh) => {
      if (old === "") throw beyond("replacing the empty string");
      return joinBounded(self.split(asString(old)), asString(fresh));
    }),
    join: native("items", (items) => joinBounded(itemsOf(items).map(asString), self)),
    split: native("sep? maxsplit?", (separator = null, limit = -1) => {
      if (separator === null && limit !== -1) throw beyond("'maxsplit' without a separator");
      if (separator === null) return self.split(/[ \t-\r]+/).filter(Boolean);
      if (separator === "") throw new Raised("ValueError", "empty separator");
      const parts = self.split(asString(separator));
      const most = asInteger(limit);
      if (most >= 0 && parts.length > most) {
        parts.push(parts.splice(most).join(asString(separator)));
      }
      return parts;
    }),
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

function listMethods(self: Value[]): Record<string, Callable> {
  const indexOf = (item: Value): number => {
    const at = self.findIndex((other) => areEqual(other, item));
    if (at < 0) throw new Raised("ValueError", "the item is not in the list");
    return at;
  };
  return {
    append: native("item", (item) => void self.push(item)),
    extend: native("items", (items) => {
      for (const item of itemsOf(items)) checkLength(self.push(item));
    }),
    insert: native("index item", (at, item) => void self.splice(asInteger(at), 0, item)),
    remove: native("item", (item) => void self.splice(indexOf(item), 1)),
    index: native("item", indexOf),
    pop: native("index?", (at = -1) => {
      const item = getItem(self, at);
      setItem(self, at);
      return item;
    }),
    clear: native("", () => void self.splice(0)),
    copy: native("", () => [...self]),
  };
}

function setMethods(self: Set<Key>): Record<string, Callable> {
  return {
    add: native("item", (item) => void self.add(asKey(item))),
    discard: native("item", (item) => void self.delete(asKey(item))),
    remove: native("item", (item) => {
      if (!self.delete(asKey(item))) throw new Raised("KeyError", `'${show(item)}'`);
    }),
    update: native("items", (items) => setOf(items).forEach((item) => self.add(item))),
    union: native("items", (items) => self.union(setOf(items))),
    intersection: native("items", (items) => self.intersection(setOf(items))),
    difference: native("items", (items) => self.difference(setOf(items))),
    issubset: native("items", (items) => self.isSubsetOf(setOf(items))),
    clear: native("", () => self.clear()),
    copy: native("", () => new Set(self)),
  };
}

function dictMethods(self: Map<Key, Value>): Record<string, Callable> {
  return {
    get: native(
      "key default?",
      (key, fallback) => self.has(asKey(key)) ? getItem(self, key) : fallback,
    ),
    pop: native("key default?", (key, fallback) => {
      const item = self.has(asKey(key)) || fallback === undefined ? getItem(self, key) : fallback;
      self.delete(asKey(key));
      return item;
    }),
    setdefault: native("key default?", (key, fallback = null) => {
      if (!self.has(asKey(key))) setItem(self, key, fallback);
      return getItem(self, key);
    }),
    update: native("other", (other) => dictOf(other).forEach((item, key) => self.set(key, item))),
    keys: native("", () => [...self.keys()]),
    values: native("", () => [...self.values()]),
    items: native("", () => [...self].map(tuple)),
    copy: native("", () => new Map(self)),
  };
}
