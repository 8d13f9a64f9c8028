// Parses the text of `[RootSignature("…")]`.

import type { Location } from "../../../diagnostics/location.ts";
import type { MessageId } from "../../../diagnostics/reporter.ts";
import { PARAMETER_WORDS, ROOT_FLAGS } from "../../../library/root_signature_words.ts";
import type { Expression, OfKind } from "../../../parse/syntax.ts";
import { type Token, tokenize } from "../../../preprocess/lexer.ts";
import { readNumber, unquote } from "../../../preprocess/literals.ts";
import type { Sema } from "../../context.ts";
import { type Clause, ELEMENTS, FLOAT_MAX, FLOAT_OPERANDS, type Form, RANGES } from "./forms.ts";

export class RootSignatureReader {
  readonly #tokens: Token[];
  #at = 0;

  constructor(private readonly sema: Sema, private readonly literal: OfKind<Expression, "string">) {
    this.#tokens = tokenize(literal.value, 0);
  }

  /** Undefined if there was a mistake. After one, reading goes on at the next element. */
  read(): Clause[] | undefined {
    const clauses: Clause[] = [];
    let isWhole = true;
    while (this.#word !== undefined) {
      const start = this.#at;
      const clause = this.sema.reporter.recover(() => {
        const clause = this.#clause(
          ELEMENTS.get(this.#word!) ?? this.#fail("badRootParameter", "RootSignature"),
        );
        if (this.#word !== undefined && !this.#accept(",")) {
          this.#fail("expected", "end of stream or ','");
        }
        return clause;
      });
      if (clause) clauses.push(clause);
      else {
        isWhole = false;
        this.#skipFrom(start);
      }
    }
    return isWhole ? clauses : undefined;
  }

  get #word(): string | undefined {
    return this.#tokens[this.#at]?.text.toLowerCase();
  }

  get #where(): Location {
    return placeInString(this.literal, this.#tokens[this.#at]?.start ?? this.literal.value.length);
  }

  #fail(id: MessageId, ...args: string[]): never {
    return this.sema.reporter.fail(id, this.#where, ...args);
  }

  #accept(wanted: string): boolean {
    return this.#word === wanted && ++this.#at > 0;
  }

  #expectAfter(wanted: string, before: string): void {
    if (!this.#accept(wanted)) this.#fail("expected", `'${wanted}' after ${before}`);
  }

  /** A table is skipped whole, or its ranges would be taken for elements. */
  #skipFrom(start: number): void {
    if (this.#tokens[start].text.toLowerCase() === "descriptortable") {
      const failure = this.#at;
      this.#at = start + 1;
      for (
        let depth = 0;
        this.#word !== undefined && (depth > 0 || this.#at === start + 1);
        this.#at++
      ) {
        depth += this.#word === "(" ? 1 : this.#word === ")" ? -1 : 0;
      }
      this.#at = Math.max(this.#at, failure);
    }
    while (this.#word !== undefined && (this.#at === start || !ELEMENTS.has(this.#word))) {
      this.#at++;
    }
  }

  #clause(form: Form): Clause {
    const clause = {
      form,
      given: new Map<string, number>(),
      ranges: [] as Clause[],
      where: this.#where,
    };
    const title = form.kind.replace(/^Root(?=...$)/, "");
    this.#at++;
    this.#expectAfter("(", title);
    if (form.kind === "RootFlags") {
      if (this.#word !== ")") clause.given.set("flags", this.#flags(title, ROOT_FLAGS));
    } else {
      do {
        const range = form.kind === "DescriptorTable" ? RANGES.get(this.#word ?? "") : undefined;
        if (range) clause.ranges.push(this.#clause(range));
        else if (this.#word !== ")") this.#parameter(form, title, clause.given);
      } while (this.#accept(","));
    }
    if (!this.#accept(")")) this.#fail("expected", "')' or ','");
    for (const [name, fallback] of Object.entries(form.operands)) {
      if (fallback !== undefined || clause.given.has(name)) continue;
      this.#fail(
        "missingRootParameter",
        name === "register" ? `${form.letter} register` : "num32BitConstants",
      );
    }
    return clause;
  }

  #parameter({ letter, operands }: Form, title: string, given: Map<string, number>): void {
    const word = this.#word ?? "";
    const isRegister = word[0] === letter && /^.\d+$/.test(word);
    const name = isRegister ? "register" : word;
    if (!Object.hasOwn(operands, name) || word === "register") {
      this.#fail("badRootParameter", title);
    }
    const spelled = isRegister ? `${letter} register` : this.#tokens[this.#at].text;
    if (given.has(name)) this.#fail("repeatedRootParameter", spelled);
    if (isRegister) return void given.set(name, this.#integer(word.slice(1)));
    this.#at++;
    this.#expectAfter("=", spelled);
    given.set(name, this.#value(name, spelled));
  }

  #value(name: string, spelled: string): number {
    const words = PARAMETER_WORDS[name];
    if (name === "flags") return this.#flags(spelled, words);
    const named = words?.get(this.#word ?? "");
    if (named !== undefined) {
      this.#at++;
      return named;
    }
    if (words && name !== "numdescriptors" && name !== "offset") {
      this.#fail("badRootValue", spelled);
    }
    const isFloat = FLOAT_OPERANDS.test(name);
    const sign = isFloat && this.#accept("-") ? "-" : this.#accept("+") ? "+" : "=";
    const word = this.#word ?? "";
    if (!isFloat) {
      return /^\d+$/.test(word)
        ? this.#integer(word)
        : this.#fail("expected", `integer literal after '${sign}'`);
    }
    if (!/^\.?\d/.test(word)) this.#fail("expected", `float literal after '${sign}'`);
    const number = Number(readNumber(word).value);
    if (Math.fround(number) > FLOAT_MAX) this.#fail("rootNumberTooLarge", "float", "float");
    this.#at++;
    return sign === "-" ? -number : number;
  }

  #integer(digits: string): number {
    if (Number(digits) >= 2 ** 32) {
      this.#fail("rootNumberTooLarge", "integer", "32-bit signed integer");
    }
    this.#at++;
    return Number(digits);
  }

  #flags(title: string, words: ReadonlyMap<string, number>): number {
    let flags = 0;
    do {
      const word = this.#word ?? "";
      if (/^\d/.test(word) && word !== "0") this.#fail("numericRootFlag");
      flags |= word === "0" ? 0 : words.get(word) ?? this.#fail("badRootValue", title);
      this.#at++;
    } while (this.#accept("|"));
    return flags;
  }
}

/** Where a byte of a string is written, which is often in a macro. */
function placeInString({ pieces, where }: OfKind<Expression, "string">, offset: number): Location {
  for (const { text, start, expansion } of pieces) {
    const length = unquote(text).length;
    if (offset >= length) offset -= length;
    else if (!expansion) return { start: start + 1 + offset, end: start + 2 + offset };
    else return { ...where, expansion: { ...expansion, start: expansion.start + 1 + offset } };
  }
  return where;
}
