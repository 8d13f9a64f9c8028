// Reads the JSON files that conformance stores. People edit and merge them, so every value keeps
// its place for an error to name, and a key that occurs twice is refused. `JSON.parse` does neither.

import { isUtf16, toText, withoutByteOrderMark } from "../../support/bytes.ts";
import { errorReason, readFile } from "../../support/files.ts";
import { Source } from "../../support/source.ts";
import { UsageError } from "../usage_error.ts";
import { MAX_JSON_NESTING } from "./limits.ts";

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[\w.+-]+/y;
const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7})/m;

/** A JSON value. Asking for a type that it does not have throws a located `UsageError`. */
export class Stored {
  constructor(readonly source: Source, readonly offset: number, readonly value: unknown) {}

  refuse(message: string): never {
    throw new UsageError(`${this.source.place(this.offset)}: ${message}`);
  }

  members(): Map<string, Stored> {
    return this.value instanceof Map ? this.value : this.refuse("expected an object");
  }

  optional(key: string): Stored | undefined {
    return this.members().get(key);
  }

  member(key: string): Stored {
    return this.optional(key) ?? this.refuse(`"${key}" is missing`);
  }

  items(): Stored[] {
    return Array.isArray(this.value) ? this.value : this.refuse("expected an array");
  }

  string(): string {
    return typeof this.value === "string" ? this.value : this.refuse("expected a string");
  }

  strings(): string[] {
    return this.items().map((item) => item.string());
  }

  count(): number {
    const isCount = Number.isInteger(this.value) && this.value as number > 0;
    return isCount ? this.value as number : this.refuse("expected a whole number from 1");
  }

  oneOf<Choice>(choices: readonly Choice[]): Choice {
    if (choices.includes(this.value as Choice)) return this.value as Choice;
    return this.refuse(`expected ${choices.map((choice) => JSON.stringify(choice)).join(" or ")}`);
  }
}

/** Opens a file that must say that it has this format, in this version or an older one. */
export function openStored(path: string, format: string, version: number): Stored {
  const source = new Source(path, readText(path));
  const conflict = source.text.search(CONFLICT_MARKER);
  if (conflict >= 0) new Stored(source, conflict, null).refuse("an unresolved merge conflict");
  const top = new Reader(source).document();
  top.member("format").oneOf([format]);
  const found = top.member("version");
  if (found.count() > version) {
    found.refuse(`version ${found.value} needs a newer lowlit; this one reads up to ${version}`);
  }
  return top;
}

function readText(path: string): string {
  let reason = "it is UTF-16; save it as UTF-8";
  try {
    const bytes = readFile(path);
    if (!isUtf16(bytes)) return toText(withoutByteOrderMark(bytes));
  } catch (error) {
    reason = toText(errorReason(error));
  }
  throw new UsageError(`cannot read "${path}": ${reason}`);
}

class Reader {
  #at = 0;

  constructor(readonly source: Source) {}

  document(): Stored {
    const top = this.#value(0);
    this.#match(SPACE);
    return this.#at === this.source.text.length ? top : this.#refuse("expected the file to end");
  }

  #value(depth: number): Stored {
    if (depth > MAX_JSON_NESTING) {
      this.#refuse(`limit exceeded: nested over ${MAX_JSON_NESTING} deep`);
    }
    this.#match(SPACE);
    const offset = this.#at;
    const value = this.#take("{")
      ? this.#object(depth + 1)
      : this.#take("[")
      ? this.#list("]", () => this.#value(depth + 1))
      : this.#scalar();
    return new Stored(this.source, offset, value);
  }

  #object(depth: number): Map<string, Stored> {
    const members = new Map<string, Stored>();
    this.#list("}", () => {
      const key = this.#value(depth);
      if (members.has(key.string())) key.refuse(`${JSON.stringify(key.value)} occurs twice`);
      if (!this.#take(":")) this.#refuse('expected ":"');
      members.set(key.string(), this.#value(depth));
    });
    return members;
  }

  #list<Item>(closer: string, read: () => Item): Item[] {
    const items: Item[] = [];
    if (this.#take(closer)) return items;
    do items.push(read()); while (this.#take(","));
    return this.#take(closer) ? items : this.#refuse(`expected "," or "${closer}"`);
  }

  #scalar(): unknown {
    const start = this.#at;
    try {
      return JSON.parse(this.#match(SCALAR));
    } catch {
      this.#at = start;
      return this.#refuse("expected a JSON value");
    }
  }

  #take(char: string): boolean {
    this.#match(SPACE);
    if (this.source.text[this.#at] !== char) return false;
    this.#at++;
    return true;
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const text = pattern.exec(this.source.text)?.[0] ?? "";
    this.#at += text.length;
    return text;
  }

  #refuse(message: string): never {
    return new Stored(this.source, this.#at, null).refuse(message);
  }
}
