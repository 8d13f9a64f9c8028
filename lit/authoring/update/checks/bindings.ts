// Whether checks still spell out their rows in full. FileCheck would also accept a pattern that
// matches only a part of a line, which is how checks go stale without failing.

import type { Bytes } from "../../../../support/bytes.ts";
import { NAME } from "./captures.ts";

const PART = /\[\[(\w+)(?::(.*?))?\]\](?!\])|\{\{.*?\}\}(?!\})|\[\[(\w+)\]\]/g;

/** What the regexes that scripts write stand for. Any other runs up to the text that follows it. */
const TOKENS: ReadonlyMap<Bytes, RegExp> = new Map([
  ["%.*", new RegExp(`%${NAME}`, "y")],
  ["[0-9]+", /\d+/y],
  ["![0-9]+", /!\d+/y],
]);

/** The variables of one call of FileCheck, as it works through its checks. */
export class Bindings {
  readonly #values = new Map<Bytes, Bytes>();
  /** The variable that was last defined for each `#N`, `!N` and `@N`. */
  readonly #globals = new Map<Bytes, Bytes>();

  globals(): Map<Bytes, Bytes> {
    return new Map(
      [...this.#globals].filter(([token, name]) =>
        this.#values.get(name) === token.replace(/^[#@]/, "")
      ),
    );
  }

  /** Runs `attempt` on bindings of its own, and gives what makes them these. */
  tentatively(attempt: (match: Match) => boolean): (() => void) | undefined {
    const values = new Map<Bytes, Bytes>();
    const globals = new Map<Bytes, Bytes>();
    const match: Match = (pattern, text) =>
      matchWhole(squeezed(pattern), squeezed(text), {
        valueOf: (name) => values.get(name) ?? this.#values.get(name),
        define(name, value, token): void {
          values.set(name, value);
          if (token) globals.set(token, name);
        },
      });
    if (!attempt(match)) return undefined;
    return () => {
      for (const [name, value] of values) this.#values.set(name, value);
      for (const [token, name] of globals) this.#globals.set(token, name);
    };
  }
}

export type Match = (pattern: Bytes, text: Bytes) => boolean;

interface Variables {
  valueOf(name: Bytes): Bytes | undefined;
  /** @param token The `#N`, `!N` or `@N`, if the variable has the form that new checks use. */
  define(name: Bytes, value: Bytes, token: Bytes | undefined): void;
}

function squeezed(text: Bytes): Bytes {
  return text.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, "");
}

function matchWhole(pattern: Bytes, text: Bytes, variables: Variables): boolean {
  const parts = [...pattern.matchAll(PART)];
  const literalAfter = (at: number): Bytes =>
    pattern.slice(at < 0 ? 0 : parts[at].index + parts[at][0].length, parts[at + 1]?.index);
  if (!text.startsWith(literalAfter(-1))) return false;
  let offset = literalAfter(-1).length;
  for (const [at, [, defined, regex, used]] of parts.entries()) {
    const [name, literal] = [defined ?? used, literalAfter(at)];
    const token = TOKENS.get(regex);
    let value: Bytes | undefined;
    if (name && regex === undefined) value = variables.valueOf(name);
    else if (token) {
      token.lastIndex = offset;
      value = token.exec(text)?.[0];
    } else {
      const isLast = at === parts.length - 1;
      const end = isLast ? text.length - literal.length : text.indexOf(literal, offset);
      value = text.slice(offset, Math.max(offset, end));
    }
    if (value === undefined || !text.startsWith(value + literal, offset)) return false;
    const sigil = regex === "![0-9]+"
      ? ""
      : regex === "[0-9]+" && text[offset - 1]?.match(/[#@]/)?.[0];
    if (regex) variables.define(name, value, typeof sigil === "string" ? sigil + value : undefined);
    offset += value.length + literal.length;
  }
  return offset === text.length;
}
