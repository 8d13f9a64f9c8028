// Reads the JSON files that conformance stores. People edit and merge them, so every value keeps
// its place for an error to name, and a key that occurs twice is refused. `JSON.parse` does neither.

import * as jsonc from "npm:jsonc-parser@3.3.1";
import { isUtf16, toText, withoutByteOrderMark } from "../../support/bytes.ts";
import { errorReason, readFile } from "../../support/files.ts";
import { Source } from "../../support/source.ts";
import { UsageError } from "../usage_error.ts";
import { MAX_JSON_NESTING } from "./limits.ts";

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7})/m;

/** A JSON value. Asking for a type that it does not have throws a located `UsageError`. */
export class Stored {
  #members: Map<string, Stored> | undefined;

  constructor(readonly source: Source, readonly node: jsonc.Node) {}

  get value(): unknown {
    return this.node.value;
  }

  refuse(message: string): never {
    throw new UsageError(`${this.source.place(this.node.offset)}: ${message}`);
  }

  members(): Map<string, Stored> {
    if (this.#members) return this.#members;
    if (this.node.type !== "object") this.refuse("expected an object");
    const members = new Map<string, Stored>();
    for (const property of this.node.children!) {
      const [key, value] = property.children!.map((node) => new Stored(this.source, node));
      if (members.has(key.string())) key.refuse(`${JSON.stringify(key.value)} occurs twice`);
      members.set(key.string(), value);
    }
    return this.#members = members;
  }

  optional(key: string): Stored | undefined {
    return this.members().get(key);
  }

  member(key: string): Stored {
    return this.optional(key) ?? this.refuse(`"${key}" is missing`);
  }

  items(): Stored[] {
    if (this.node.type !== "array") this.refuse("expected an array");
    return this.node.children!.map((node) => new Stored(this.source, node));
  }

  string(): string {
    return typeof this.value === "string" ? this.value : this.refuse("expected a string");
  }

  strings(): string[] {
    return this.items().map((item) => item.string());
  }

  count(least = 1): number {
    const isCount = Number.isInteger(this.value) && this.value as number >= least;
    return isCount ? this.value as number : this.refuse(`expected a whole number from ${least}`);
  }

  oneOf<Choice>(choices: readonly Choice[]): Choice {
    if (choices.includes(this.value as Choice)) return this.value as Choice;
    return this.refuse(`expected ${choices.map((choice) => JSON.stringify(choice)).join(" or ")}`);
  }
}

/** Opens a file that must say that it has this format, in this version or an older one. */
export function openStored(path: string, format: string, version: number): Stored {
  const top = parse(new Source(path, readText(path)));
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

function parse(source: Source): Stored {
  const refuse = (offset: number, message: string): never =>
    new Stored(source, { type: "null", offset, length: 0 }).refuse(message);
  const conflict = source.text.search(CONFLICT_MARKER);
  if (conflict >= 0) refuse(conflict, "an unresolved merge conflict");
  // A first pass, since the parser recurses without a limit and goes on after an error.
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth <= MAX_JSON_NESTING) return;
    refuse(offset, `limit exceeded: nested over ${MAX_JSON_NESTING} deep`);
  };
  const leave = (): void => void depth--;
  jsonc.visit(source.text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onError(code, offset) {
      const words = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
      refuse(offset, `not JSON: ${words}`);
    },
  }, { disallowComments: true });
  return new Stored(source, jsonc.parseTree(source.text)!);
}
