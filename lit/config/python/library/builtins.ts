// Python's built-in functions.

import { beyond, Raised } from "../errors.ts";
import { getAttribute, sorted } from "../methods.ts";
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
  NO_KEYWORDS,
  represent,
  setOf,
  show,
  TextObject,
  tuple,
  typeName,
  type Value,
} from "../values.ts";
import { openFile } from "./files.ts";

export function builtIns(): Record<string, Value> {
  const isAbsent = (owner: Value, name: Value): boolean =>
    owner instanceof Instance && !owner.isPartial && owner.get(asString(name)) === undefined;
  const applying = (action: Value): (item: Value) => Value => (item) =>
    typeof action === "function" ? action([item], NO_KEYWORDS) : item;
  const extreme = (reverse: boolean): Callable => (args, keywords) => {
    if ([...keywords.keys()].some((name) => name !== "key")) throw beyond("this argument");
    const [first] = sorted(args.length > 1 ? args : args[0], keywords.get("key"), reverse);
    if (first === undefined) throw new Raised("ValueError", "the sequence is empty");
    return first;
  };
  const all: Record<string, Value> = {
    any: native("items", (items) => itemsOf(items).some(isTrue)),
    all: native("items", (items) => itemsOf(items).every(isTrue)),
    len: native(
      "items",
      (items) => items instanceof TextObject ? items.text.length : itemsOf(items).length,
    ),
    bool: native("value", isTrue),
    str: native(
      "value? encoding?",
      (value = "", encoding) => encoding && value instanceof TextObject ? value.text : show(value),
    ),
    repr: native("value", represent),
    open: openFile,
    min: extreme(false),
    max: extreme(true),
    sum: native(
      "items",
      (items) => itemsOf(items).reduce((sum: number, item) => sum + asInteger(item), 0),
    ),
    map: native("function items", (action, items) => itemsOf(items).map(applying(action))),
    filter: native(
      "function items",
      (test, items) => itemsOf(items).filter((item) => isTrue(applying(test)(item))),
    ),
    next: native("items default?", (items, fallback) => {
      // Generators are lists here, and Python has no `next` for a real list.
      if (typeName(items) !== "list") throw beyond(`'next' on a ${typeName(items)}`);
      const [first = fallback] = (items as Value[]).splice(0, 1);
      if (first === undefined) throw new Raised("StopIteration", "there is no item");
      return first;
    }),
    iter: native("items", itemsOf),
    reversed: native("items", (items) => itemsOf(items).reverse()),
    zip: native("*", (...lists) => {
      const columns = lists.map(itemsOf);
      const shortest = columns.toSorted((left, right) => left.length - right.length)[0] ?? [];
      return shortest.map((_, at) => tuple(columns.map((column) => column[at])));
    }),
    isinstance: native(
      "value types",
      (value, types) =>
        (Array.isArray(types) ? types : [types]).some((type) => {
          const name = ["bool", "dict", "int", "list", "set", "str", "tuple"].find((name) =>
            all[name] === type
          );
          if (name === undefined) throw beyond("this type in 'isinstance'");
          return name === typeName(value) || (name === "int" && typeof value === "boolean");
        }),
    ),
    setattr: native("owner name value", (owner, name, value) => {
      if (!(owner instanceof Instance)) throw beyond("this assignment");
      owner.attributes.set(asString(name), value);
    }),
    int: native("value", (value) => {
      if (value instanceof TextObject) value = value.text;
      if (typeof value !== "string") return asInteger(value);
      if (/^\s*[-+]?\d+\s*$/.test(value)) return Number(value);
      throw new Raised("ValueError", `'${value}' is not a whole number`);
    }),
    list: native("items?", (items = []) => itemsOf(items)),
    tuple: native("items?", (items = []) => tuple(itemsOf(items))),
    set: native("items?", (items = []) => setOf(items)),
    frozenset: native("items?", (items = []) => setOf(items)),
    dict: ([pairs = []], keywords) => new Map([...dictOf(pairs), ...keywords]),
    sorted: native("items key? reverse?", sorted),
    enumerate: native(
      "items start?",
      (items, start = 0) => itemsOf(items).map((item, at) => tuple([asInteger(start) + at, item])),
    ),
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
  return all;
}
