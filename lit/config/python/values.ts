// Python's values as JavaScript's: None is null, an int a number, a str a byte string, a list an
// array, and a tuple a frozen one. Sets and dicts hold only what JavaScript compares by value.

import type { Bytes } from "../../../support/bytes.ts";
import { MAX_PYTHON_VALUE_LENGTH } from "../../limits.ts";
import { beyond, Raised, Refusal } from "./errors.ts";

export type Key = null | boolean | number | Bytes;
export type Callable = (args: Value[], keywords: ReadonlyMap<string, Value>) => Value;
export type Value = Key | Value[] | Set<Key> | Map<Key, Value> | Callable | Instance;

export const NO_KEYWORDS: ReadonlyMap<string, Value> = new Map();

/** A module or any other object with attributes. */
export class Instance {
  readonly attributes: Map<string, Value>;

  /** @param isPartial The real thing has more attributes, so a missing one proves nothing. */
  constructor(readonly name: string, attributes: Record<string, Value>, readonly isPartial = true) {
    this.attributes = new Map(Object.entries(attributes));
  }

  get(name: string): Value | undefined {
    return this.attributes.get(name);
  }
}

/** A path, a `bytes` or an exception: text with methods of its own, which are made when they are asked for. */
export class TextObject extends Instance {
  constructor(
    name: "Path" | "bytes" | "Exception",
    readonly text: Bytes,
    readonly members: () => Record<string, Value>,
  ) {
    super(name, {});
  }

  override get(name: string): Value | undefined {
    return new Map(Object.entries(this.members())).get(name);
  }
}

/** A function of the library. Its body gets the arguments by position, however they were given. */
export function native(
  parameters: string,
  body: (...args: Value[]) => Value | undefined | void,
): Callable {
  const names = parameters.split(" ").filter(Boolean);
  return (args, keywords) => {
    if (args.length > names.length && !parameters.includes("*")) {
      throw beyond(`a call with ${args.length} arguments here`);
    }
    const bound = [...args];
    for (const [name, value] of keywords) {
      const at = names.findIndex((known) => known.replace("?", "") === name);
      if (at < 0) throw beyond(`the argument '${name}'`);
      bound[at] = value;
    }
    const missing = names.find((name, at) => !/[?*]/.test(name) && bound[at] === undefined);
    if (missing) throw new Raised("TypeError", `missing the argument '${missing}'`);
    return body(...bound) ?? null;
  };
}

export function tuple(items: Value[]): Value[] {
  return Object.freeze(items) as Value[];
}

const FIELDS = new WeakMap<Value[], readonly string[]>();

/** A tuple whose items are attributes too. */
export function namedTuple(fields: Record<string, Value>): Value[] {
  const items = tuple(Object.values(fields));
  FIELDS.set(items, Object.keys(fields));
  return items;
}

export function fieldOf(owner: Value, name: string): Value | undefined {
  return Array.isArray(owner) ? owner[FIELDS.get(owner)?.indexOf(name) ?? -1] : undefined;
}

export function typeName(value: Value): string {
  if (value === null) return "NoneType";
  if (Array.isArray(value)) return Object.isFrozen(value) ? "tuple" : "list";
  if (value instanceof Set) return "set";
  if (value instanceof Map) return "dict";
  if (value instanceof Instance) return value.name;
  return { boolean: "bool", number: "int", string: "str" }[typeof value as string] ?? "function";
}

function wrongType(expected: string, value: Value): Raised {
  return new Raised("TypeError", `expected ${expected}, not ${typeName(value)}`);
}

export function asString(value: Value): Bytes {
  if (typeof value !== "string") throw wrongType("str", value);
  return value;
}

/** A str or a `pathlib.Path`. */
export function asPath(value: Value): Bytes {
  return value instanceof TextObject && value.name === "Path" ? value.text : asString(value);
}

export function asInteger(value: Value): number {
  if (typeof value !== "number" && typeof value !== "boolean") throw wrongType("int", value);
  return Number(value);
}

export function asKey(value: Value): Key {
  if (value === null || !["object", "function"].includes(typeof value)) return value as Key;
  throw beyond(`a ${typeName(value)} in a set or as a key`);
}

/** Python counts characters, which in UTF-8 may be several bytes. */
export function charactersOf(text: Bytes): Bytes[] {
  return text.match(/[\xC0-\xFF][\x80-\xBF]*|[^]/g) ?? [];
}

/** What a `for` sees, as a new array. */
export function itemsOf(value: Value): Value[] {
  if (value instanceof Map) return [...value.keys()];
  if (typeof value === "string") return charactersOf(value);
  if (Array.isArray(value) || value instanceof Set) return [...value];
  const iterate = value instanceof Instance && value.get("__iter__");
  if (typeof iterate === "function") return itemsOf(iterate([], NO_KEYWORDS));
  if (value instanceof TextObject) throw beyond(`a loop over a ${value.name}`);
  throw wrongType("something iterable", value);
}

export function setOf(value: Value): Set<Key> {
  return new Set(itemsOf(value).map(asKey));
}

/** A dict from another, or from pairs. */
export function dictOf(value: Value): Map<Key, Value> {
  if (value instanceof Map) return new Map(value);
  return new Map(itemsOf(value).map(itemsOf).map(([key, item = null]) => [asKey(key), item]));
}

export function isTrue(value: Value): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof TextObject) return value.name !== "bytes" || value.text !== "";
  return value instanceof Set || value instanceof Map ? value.size > 0 : Boolean(value);
}

export function areEqual(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (typeof left === "boolean") return Number(left) === right;
  if (typeof right === "boolean") return left === Number(right);
  if (typeName(left) !== typeName(right)) return false;
  if (left instanceof TextObject && right instanceof TextObject) return left.text === right.text;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, at) => areEqual(item, right[at]));
  }
  if (left instanceof Set && right instanceof Set) {
    return left.symmetricDifference(right).size === 0;
  }
  return left instanceof Map && right instanceof Map && left.size === right.size &&
    [...left].every(([key, item]) => right.has(key) && areEqual(item, right.get(key)!));
}

/** Python's `str`. */
export function show(value: Value): Bytes {
  if (typeof value === "number" && !Number.isSafeInteger(value)) throw beyond("so large a number");
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value instanceof TextObject) return value.name === "bytes" ? represent(value) : value.text;
  if (value instanceof Map) {
    return `{${joinBounded([...value].map((pair) => pair.map(represent).join(": ")), ", ")}}`;
  }
  if (!Array.isArray(value)) throw beyond(`a ${typeName(value)} as text`);
  const items = value.map(represent);
  const listed = joinBounded(items, ", ");
  return Object.isFrozen(value) ? `(${listed}${items.length === 1 ? "," : ""})` : `[${listed}]`;
}

/** Python's `repr`. */
export function represent(value: Value): Bytes {
  if (typeof value === "string") return quoted(value);
  if (!(value instanceof TextObject)) return show(value);
  if (value.name === "Exception") throw beyond("quoting an exception");
  if (value.name === "Path") return `PosixPath(${quoted(value.text)})`;
  return `b${quoted(value.text).replace(/[\x80-\xFF]/g, escaped)}`;
}

function quoted(text: Bytes): Bytes {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const inner = text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`);
  return quote + inner.replace(/[^ -~\x80-\xFF]/g, escaped) + quote;
}

function escaped(byte: Bytes): Bytes {
  const named = { "\t": "\\t", "\n": "\\n", "\r": "\\r" }[byte];
  return named ?? `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;
}

/** Refuses a string or list before it is built, so that doubling in a loop cannot eat the heap. */
export function checkLength(length: number): void {
  if (length <= MAX_PYTHON_VALUE_LENGTH) return;
  throw new Refusal(`limit exceeded: a Python value over ${MAX_PYTHON_VALUE_LENGTH} long`);
}

export function joinBounded(parts: readonly Bytes[], separator: Bytes): Bytes {
  checkLength(parts.reduce((sum, part) => sum + part.length + separator.length, 0));
  return parts.join(separator);
}

/**
 * A copy that shares no container with the original, so that a directory cannot alter its parent.
 * A container that is met twice is copied once, even one that holds itself.
 */
export function deepCopy(value: Value, copies: Map<Value, Value>): Value {
  if (copies.has(value)) return copies.get(value)!;
  if (value instanceof Set) copies.set(value, new Set(value));
  else if (value instanceof Map) {
    const dict = new Map<Key, Value>();
    copies.set(value, dict);
    for (const [key, item] of value) dict.set(key, deepCopy(item, copies));
  } else if (value instanceof Instance && value.name === "ShTest") {
    const attributes = [...value.attributes].map(([name, item]) => [name, deepCopy(item, copies)]);
    copies.set(value, new Instance(value.name, Object.fromEntries(attributes)));
  } else if (Array.isArray(value)) {
    const items: Value[] = [];
    copies.set(value, items);
    for (const item of value) items.push(deepCopy(item, copies));
    if (Object.isFrozen(value)) tuple(items);
  }
  return copies.get(value) ?? value;
}
