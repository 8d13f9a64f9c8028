// Attributes of objects, and the methods of list, set and dict that configs use.

import { beyond, Raised } from "./errors.ts";
import { getItem, orderOf, setItem } from "./operators.ts";
import { stringMethods } from "./strings.ts";
import {
  areEqual,
  asInteger,
  asKey,
  type Callable,
  checkLength,
  dictOf,
  fieldOf,
  Instance,
  isTrue,
  itemsOf,
  type Key,
  native,
  NO_KEYWORDS,
  setOf,
  show,
  tuple,
  typeName,
  type Value,
} from "./values.ts";

export function getAttribute(owner: Value, name: string): Value {
  const value = fieldOf(owner, name) ??
    (owner instanceof Instance ? owner : methodsOf(owner)).get(name);
  if (value !== undefined) return value;
  if (owner === null || owner instanceof Instance && !owner.isPartial) {
    throw new Raised("AttributeError", `'${typeName(owner)}' has no attribute '${name}'`);
  }
  throw beyond(`'${typeName(owner)}.${name}'`);
}

function methodsOf(owner: Value): ReadonlyMap<string, Value> {
  let methods: Record<string, Callable> = {};
  if (typeof owner === "string") methods = stringMethods(owner);
  else if (typeName(owner) === "list") methods = listMethods(owner as Value[]);
  else if (owner instanceof Set) methods = setMethods(owner);
  else if (owner instanceof Map) methods = dictMethods(owner);
  return new Map(Object.entries(methods));
}

export function sorted(items: Value, key: Value = null, reverse: Value = false): Value[] {
  const keyOf = (item: Value): Value => typeof key === "function" ? key([item], NO_KEYWORDS) : item;
  const sign = isTrue(reverse) ? -1 : 1;
  return itemsOf(items).map((item) => [keyOf(item), item])
    .sort(([left], [right]) => sign * orderOf(left, right)).map(([, item]) => item);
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
    count: native("item", (item) => self.filter((other) => areEqual(other, item)).length),
    sort: native("key? reverse?", (key, reverse) => {
      sorted(self, key, reverse).forEach((item, at) => self[at] = item);
    }),
    reverse: native("", () => void self.reverse()),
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
    issuperset: native("items", (items) => self.isSupersetOf(setOf(items))),
    isdisjoint: native("items", (items) => self.isDisjointFrom(setOf(items))),
    difference_update: native(
      "items",
      (items) => setOf(items).forEach((item) => self.delete(item)),
    ),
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
    update: ([other = []], keywords) => {
      for (const [key, item] of [...dictOf(other), ...keywords]) self.set(key, item);
      return null;
    },
    clear: native("", () => self.clear()),
    keys: native("", () => [...self.keys()]),
    values: native("", () => [...self.values()]),
    items: native("", () => [...self].map(tuple)),
    copy: native("", () => new Map(self)),
  };
}
