// LLVM's dialect of POSIX extended regular expressions:
//
//   choice   = sequence ("|" sequence)*
//   sequence = (atom [repeat])+
//   repeat   = "*" | "+" | "?" | "{" count ["," [count]] "}"
//   atom     = "(" [choice] ")" | "^" | "$" | "." | "[[:<:]]" | "[[:>:]]" | brackets
//            | "\" digit | "\g{" count "}" | "\" byte | byte

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { Cursor } from "../cursor.ts";
import { NEWEST_DIALECT } from "../dialect.ts";
import { MAX_NESTING } from "../limits.ts";
import { parseBrackets } from "./brackets.ts";
import { ANY_BUT_NEWLINE, type Node, RegexError } from "./tree.ts";

/** A whole regex. It is a node too, so that it can be part of a larger one. */
export interface ParsedRegex {
  readonly kind: "sequence";
  readonly items: readonly Node[];
  readonly source: Bytes;
  readonly groupCount: number;
  readonly refersBack: boolean;
  /** Whether it ends in a bare `{`, which a digit after it would turn into a count. */
  readonly endsInBrace: boolean;
  /** The first escape, such as `\d`, that means more in Perl than it does here. */
  readonly perlEscape: Bytes | undefined;
}

const MAX_COUNT = 255;
const BAD_OPERAND = "repetition-operator operand invalid";
const BAD_COUNT = "invalid repetition count(s)";
const UNBALANCED = "parentheses not balanced";

/** Parses a regex or throws {@link RegexError}. */
export function parseRegex(
  source: Bytes,
  ignoreCase: boolean,
  maxReference: number = NEWEST_DIALECT.maxBackReference,
): ParsedRegex {
  return new RegexParser(source, ignoreCase, maxReference).parse();
}

/** The regex that matches exactly this text. */
export function escapeRegex(text: Bytes): Bytes {
  return text.replace(/[()^$|*+?.[\]\\{}\0]/g, "\\$&");
}

class RegexParser {
  readonly #cursor: Cursor;
  /** For each group opened so far, whether it has been closed. */
  readonly #closed: boolean[] = [];
  #refersBack = false;
  #endsInBrace = false;
  #perlEscape: Bytes | undefined;

  constructor(source: Bytes, readonly ignoreCase: boolean, readonly maxReference: number) {
    this.#cursor = new Cursor(source);
  }

  parse(): ParsedRegex {
    const root = this.#choice(0);
    return {
      kind: "sequence",
      items: root.kind === "sequence" ? root.items : [root],
      source: this.#cursor.text,
      groupCount: this.#closed.length,
      refersBack: this.#refersBack,
      endsInBrace: this.#endsInBrace,
      perlEscape: this.#perlEscape,
    };
  }

  #choice(depth: number): Node {
    if (depth > MAX_NESTING) throw new LimitExceeded(`regex nested over ${MAX_NESTING} deep`);
    const items = [this.#sequence(depth)];
    while (this.#cursor.take("|")) items.push(this.#sequence(depth));
    return items.length === 1 ? items[0] : { kind: "choice", items };
  }

  #sequence(depth: number): Node {
    const cursor = this.#cursor;
    const items: Node[] = [];
    while (!cursor.done && !cursor.sees("|") && !(depth > 0 && cursor.sees(")"))) {
      const atom = this.#atom(depth);
      items.push(this.#seesRepeat() ? this.#repeat(atom) : atom);
    }
    if (items.every((item) => item.kind === "repeat" && item.max === 0)) {
      throw new RegexError("empty (sub)expression");
    }
    return items.length === 1 ? items[0] : { kind: "sequence", items };
  }

  #atom(depth: number): Node {
    const cursor = this.#cursor;
    if (this.#seesRepeat()) throw new RegexError(BAD_OPERAND);
    const char = cursor.next();
    switch (char) {
      case "(":
        return this.#group(depth);
      case ")":
        throw new RegexError(UNBALANCED);
      case "^":
        return { kind: "anchor", anchor: "line-start" };
      case "$":
        return { kind: "anchor", anchor: "line-end" };
      case ".":
        return { kind: "set", set: ANY_BUT_NEWLINE };
      case "[":
        if (cursor.take("[:<:]]")) return { kind: "anchor", anchor: "word-start" };
        if (cursor.take("[:>:]]")) return { kind: "anchor", anchor: "word-end" };
        return { kind: "set", set: parseBrackets(cursor, this.ignoreCase) };
      case "\\":
        return this.#escape();
    }
    this.#endsInBrace = char === "{" && cursor.done;
    return { kind: "text", text: char };
  }

  #group(depth: number): Node {
    if (this.#cursor.done) throw new RegexError(UNBALANCED);
    const index = this.#closed.push(false) - 1;
    const body: Node = this.#cursor.sees(")")
      ? { kind: "sequence", items: [] }
      : this.#choice(depth + 1);
    if (!this.#cursor.take(")")) throw new RegexError(UNBALANCED);
    this.#closed[index] = true;
    return { kind: "group", body };
  }

  #escape(): Node {
    if (this.#cursor.done) throw new RegexError("trailing backslash (\\)");
    const knowsG = this.maxReference > 9;
    const reference = this.#cursor.takeMatch(knowsG ? /[1-9]|g\{\d+\}/y : /[1-9]/y);
    if (reference === "") {
      if (knowsG && this.#cursor.sees("g")) throw new RegexError(BAD_OPERAND);
      const text = this.#cursor.next();
      if ("dDwWsSbnt".includes(text)) this.#perlEscape ??= `\\${text}`;
      return { kind: "text", text };
    }
    const group = Number(reference.replace(/\D/g, ""));
    if (group > this.maxReference || !this.#closed[group - 1]) {
      throw new RegexError("invalid backreference number");
    }
    this.#refersBack = true;
    return { kind: "reference", group };
  }

  #seesRepeat(): boolean {
    const { text, at } = this.#cursor;
    const char = text[at];
    return char === "*" || char === "+" || char === "?" ||
      (char === "{" && text[at + 1] >= "0" && text[at + 1] <= "9");
  }

  #repeat(body: Node): Node {
    if (body.kind === "anchor" && body.anchor === "line-start") throw new RegexError(BAD_OPERAND);
    const cursor = this.#cursor;
    const operator = cursor.next();
    if (operator !== "{") {
      const max = operator === "?" ? 1 : Infinity;
      return { kind: "repeat", body, min: Number(operator === "+"), max };
    }
    const min = this.#count()!;
    const max = cursor.take(",") ? this.#count() ?? Infinity : min;
    if (min > max) throw new RegexError(BAD_COUNT);
    if (cursor.take("}")) return { kind: "repeat", body, min, max };
    throw new RegexError(cursor.rest.includes("}") ? BAD_COUNT : "braces not balanced");
  }

  #count(): number | undefined {
    const digits = this.#cursor.takeMatch(/\d*/y);
    if (Number(digits) > MAX_COUNT) throw new RegexError(BAD_COUNT);
    return digits === "" ? undefined : Number(digits);
  }
}
