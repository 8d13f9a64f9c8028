// The cursor over tokens that every part of the grammar shares.

import { type Location, spanning } from "../diagnostics/location.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Token } from "../preprocess/lexer.ts";
import type { Preprocessed } from "../preprocess/preprocessor.ts";
import { isKeyword, LACKED_KEYWORDS } from "./keywords.ts";
import type { KnownNames } from "./known_names.ts";
import type { Attribute, Declaration, Expression } from "./syntax.ts";

/** The rules that parts of the grammar need of each other. */
export interface Grammar {
  /** An expression without a comma at its top. */
  assignment(parser: Parser): Expression;
  localDeclaration(parser: Parser): Declaration[];
  attributes(parser: Parser): Attribute[];
}

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

export class Parser {
  position = 0;
  /** Whether `>` ends a template argument, and so is no operator. */
  isInTemplateArguments = false;
  /** The depth of the expression being read. */
  expressionDepth = 0;
  /** The positions of each `<` that has proved to be an operator. Trying again would take exponential time. */
  readonly comparisons: Set<number> = new Set();
  readonly #tokens: Token[];
  #depth = 0;
  /** Set after the first `>` of a `>>` has closed a template's arguments. */
  #halfToken = -1;

  /** @param isLibrary Whether this is lowlit's own HLSL, which may use references. */
  constructor(
    private readonly input: Preprocessed,
    readonly grammar: Grammar,
    readonly names: KnownNames,
    readonly reporter: Reporter,
    readonly isLibrary: boolean,
  ) {
    this.#tokens = input.tokens;
  }

  get token(): Token {
    const token = this.#tokens[this.position];
    return this.position === this.#halfToken ? { ...token, text: token.text.slice(1) } : token;
  }

  get previous(): Token {
    return this.#tokens[Math.max(0, this.position - 1)];
  }

  get isAtEnd(): boolean {
    return this.#tokens[this.position].kind === "end";
  }

  /** What `#pragma pack_matrix` says here, if anything. */
  get isRowMajor(): boolean | undefined {
    return this.input.matrixPragmas.findLast(({ position }) => position <= this.position)
      ?.isRowMajor;
  }

  peek(ahead: number): Token {
    return this.#tokens[Math.min(this.position + ahead, this.#tokens.length - 1)];
  }

  next(): Token {
    const { token } = this;
    if (token.kind !== "end") this.position++;
    return token;
  }

  is(text: string): boolean {
    return this.token.text === text;
  }

  isIdentifier(ahead = 0): boolean {
    const { kind, text } = this.peek(ahead);
    return kind === "name" && !isKeyword(text);
  }

  accept(text: string): boolean {
    if (!this.is(text)) return false;
    this.position++;
    return true;
  }

  expect(text: string): Token {
    if (this.is(text)) return this.next();
    this.rejectLacked();
    return this.reporter.fail("expected", this.token, `'${text}'`);
  }

  identifier(): Token {
    if (this.isIdentifier()) return this.next();
    this.rejectLacked();
    return this.reporter.fail("expected", this.token, "identifier");
  }

  /** Expects the bracket that closes `opening`. */
  close(opening: Token): Token {
    const closer = CLOSERS[opening.text];
    if (this.is(closer)) return this.next();
    this.rejectLacked();
    this.reporter.report("expected", this.token, `'${closer}'`);
    return this.reporter.fail("toMatch", opening, opening.text);
  }

  closeAngle(): void {
    if (this.is(">>") || this.is(">=")) this.#halfToken = this.position;
    else this.expect(">");
  }

  /** A missing `;` at the end of a line is reported, and parsing goes on as if it were there. */
  semicolon(after: string): void {
    if (this.accept(";")) return;
    this.rejectLacked();
    const { end } = this.previous;
    const where = { start: end, end };
    if (this.token.startsLine || this.is("}")) {
      this.reporter.report("expectedSemicolon", where, after);
    } else this.reporter.fail("expectedSemicolon", where, after);
  }

  /** Ends the compilation at C++ that lowlit lacks, which must not count as a mistake. */
  rejectLacked(): void {
    const { token } = this;
    if (LACKED_KEYWORDS.has(token.text)) {
      this.reporter.notImplemented(`the keyword ${token.text}`, token);
    }
    if (token.text === "...") {
      this.reporter.notImplemented("variadic templates and functions", token);
    }
  }

  /** From a node's first token to the last one read. */
  since(first: Location, caret?: number): Location {
    return spanning(first, this.previous, caret);
  }

  /** Items with commas between them, up to and with the bracket that closes `opening`. */
  list<Item>(opening: Token, item: () => Item): Item[] {
    return this.nested(() => {
      const items: Item[] = [];
      const closer = CLOSERS[opening.text];
      if (!this.is(closer)) {
        do items.push(item()); while (this.accept(",") && !(closer === "}" && this.is("}")));
      }
      this.close(opening);
      return items;
    });
  }

  /** Reads something that may hold its own kind, within the limit of depth. */
  nested<Result>(read: () => Result, isInTemplateArguments = false): Result {
    if (this.#depth >= MAX_NESTING) {
      this.reporter.limitExceeded(`HLSL nested over ${MAX_NESTING} deep`, this.token);
    }
    const { isInTemplateArguments: outer, expressionDepth } = this;
    this.isInTemplateArguments = isInTemplateArguments;
    this.#depth++;
    try {
      return read();
    } finally {
      this.#depth--;
      this.isInTemplateArguments = outer;
      this.expressionDepth = expressionDepth;
    }
  }

  /** Reads on trial. If that fails or gives undefined, nothing has been read or reported. */
  attempt<Result>(read: () => Result | undefined): Result | undefined {
    const [position, halfToken] = [this.position, this.#halfToken];
    const result = this.reporter.attempt(read);
    if (result === undefined) [this.position, this.#halfToken] = [position, halfToken];
    return result;
  }

  /** Reads a statement or declaration, or else skips to where the next one may start. */
  recovering<Result>(read: () => Result, isStatement = false): Result | undefined {
    const start = this.position;
    const result = this.reporter.recover(read);
    if (result !== undefined) return result;
    const failure = this.position;
    this.position = start;
    let [braces, parentheses] = [0, 0];
    while (!this.isAtEnd && !(this.is("}") && braces === 0 && this.position > start)) {
      const { text } = this.next();
      braces += text === "{" ? 1 : text === "}" ? -1 : 0;
      parentheses += text === "(" ? 1 : text === ")" ? -1 : 0;
      if (this.position <= failure || braces > 0) continue;
      // What cannot even start a statement is skipped to its semicolon.
      if (text === "}" && failure === start && isStatement) continue;
      const isInForHeader = parentheses > 0 && this.#tokens[start].text === "for";
      if (text === "}" ? !this.is(";") && !this.is("else") : text === ";" && !isInForHeader) break;
    }
  }
}
