// The text of a pattern:
//
//   pattern = (text | "{{" regex "}}" | "[[" block "]]")*
//   block   = name | name ":" [regex] | "#" numeric block | "@LINE" [("+" | "-") digits]

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { memoized } from "../../support/memo.ts";
import type { Source } from "../../support/source.ts";
import { Cursor, isBlank } from "../cursor.ts";
import { type Fault, InvalidChecks, reject } from "../faults.ts";
import { Lookahead } from "./lookahead.ts";
import { anyNumberRegex } from "../pattern/number_format.ts";
import { NumericBlockParser } from "./numeric_block.ts";
import { type Pattern, type Role, type Substitution, Template } from "../pattern/pattern.ts";
import { type ParsedRegex, parseRegex } from "../regex/parse.ts";
import { type Node, RegexError } from "../regex/tree.ts";
import { captureHint, perlEscapeHint } from "../report/hints.ts";
import type { Settings } from "../settings.ts";
import { nameEnd, requireName, type Variable, type Variables } from "../pattern/variables.ts";

/** What the patterns of one run share. */
export interface Scope {
  readonly settings: Settings;
  readonly variables: Variables;
  readonly hints: Bytes[];
  /** Faults that LLVM prints and then carries on from. */
  readonly tolerated: Fault[];
}

/** One cache for each way of reading a regex. */
const regexReaders = new Map<number, (source: Bytes) => ParsedRegex>();

function regexReader(
  { ignoreCase, dialect: { maxBackReference } }: Settings,
): (source: Bytes) => ParsedRegex {
  const key = 2 * maxBackReference + Number(ignoreCase);
  if (!regexReaders.has(key)) {
    regexReaders.set(key, memoized((source) => parseRegex(source, ignoreCase, maxBackReference)));
  }
  return regexReaders.get(key)!;
}

const [COLON, AT_SIGN, OPEN_BRACKET, BACKSLASH, CLOSE_BRACKET] = [58, 64, 91, 92, 93];

const NOTHING: Node = { kind: "sequence", items: [] };
const NEVER: Node = { kind: "set", set: new Uint8Array(256) };

/** Parses the patterns of one source. */
export class PatternParser {
  #template = new Template();
  /** Whether a fault now would leave LLVM's regex with an unclosed parenthesis. */
  #inGroup = false;
  /** Most files repeat one regex, and comparing is quicker than hashing. */
  #lastRegex: ParsedRegex | undefined;
  readonly #regexes: Lookahead;
  readonly #blocks: Lookahead;
  readonly #bars: Lookahead;

  /** @param isImplicit The source is an `--implicit-check-not` option. */
  constructor(readonly scope: Scope, readonly source: Source, readonly isImplicit = false) {
    this.#regexes = new Lookahead(source.text, "{{");
    this.#blocks = new Lookahead(source.text, "[[");
    this.#bars = new Lookahead(source.text, "|");
  }

  parse(role: Role, offset: number, end: number): Pattern {
    const { source, scope: { settings } } = this;
    if (!(settings.strictWhitespace && settings.matchFullLines)) {
      while (!this.isImplicit && offset < end && isBlank(source.text.charCodeAt(offset))) offset++;
      while (offset < end && isBlank(source.text.charCodeAt(end - 1))) end--;
    }
    const text = source.text.slice(offset, end);
    const fullLine = settings.matchFullLines && role.kind !== "not";
    const isFixed = role.literal ||
      !(fullLine || this.#blocks.from(offset, end) < end - 1 ||
        this.#regexes.from(offset, end) < end - 1);
    if (isFixed && text !== "" && role.kind !== "empty") {
      return { role, source, offset, text, template: undefined };
    }
    this.#template = new Template();
    try {
      if (fullLine || text === "" || role.kind === "empty") this.#addLine(role, offset, end);
      else this.#addParts(offset, end);
    } catch (error) {
      this.#recover(error, offset);
    }
    return { role, source, offset, text, template: this.#template };
  }

  /** LLVM goes on with as much of a faulty implicit pattern as it has read. */
  #recover(error: unknown, offset: number): void {
    if (error instanceof LimitExceeded) {
      throw new LimitExceeded(error.what, error.place ?? this.source.place(offset));
    }
    if (!(this.isImplicit && error instanceof InvalidChecks && error.exitCode === 2)) throw error;
    for (const fault of error.faults) this.scope.tolerated.push(fault);
    if (this.#inGroup) this.#add(NEVER);
  }

  /** A pattern that stands for a whole line, or an empty one, which only CHECK-EMPTY may have. */
  #addLine({ kind, prefix }: Role, start: number, end: number): void {
    const isEmpty = start >= end;
    if (isEmpty !== (kind === "empty")) {
      const what = isEmpty ? "empty check string" : "non-empty check string for empty check";
      reject(this.source, start, `found ${what} with prefix '${prefix}:'`);
    }
    if (isEmpty) return this.#add(this.#regex("(\n$)", start));
    const margin = this.scope.settings.strictWhitespace ? "" : " *";
    this.#add(this.#regex(`^${margin}`, start));
    this.#addParts(start, end);
    this.#add(this.#regex(`${margin}$`, start));
  }

  #addParts(at: number, end: number): void {
    const { text } = this.source;
    while (at < end) {
      const regex = this.#regexes.from(at, end);
      let next = Math.min(regex, this.#blocks.from(at, end));
      if (next >= end - 1) return this.#add({ kind: "text", text: text.slice(at, end) });
      while (next !== regex && next + 2 < end && text.charCodeAt(next + 2) === OPEN_BRACKET) next++;
      if (next > at) this.#add({ kind: "text", text: text.slice(at, next) });
      at = (next === regex ? this.#addRegex(next + 2, end) : this.#addBlock(next + 2, end)) + 2;
    }
  }

  #add(node: Node): void {
    this.#template.nodes.push(node);
    if (node.kind !== "text") this.#template.onlyText = false;
    this.#inGroup = false;
  }

  /** Reads what follows `{{`, and returns where its `}}` is. */
  #addRegex(start: number, end: number): number {
    const { source } = this;
    const close = source.text.slice(0, end).indexOf("}}", start);
    if (close < 0) reject(source, start - 2, "found start of regex string with no end '}}'");
    // LLVM makes a group of a regex if there is a `|` in it or anywhere after it.
    const isGroup = this.#bars.from(start, end) < end;
    if (isGroup) this.#openGroup();
    const body = this.#regex(source.text.slice(start, close), start);
    this.#add(isGroup ? { kind: "group", body } : body);
    return close;
  }

  #regex(source: Bytes, offset: number): ParsedRegex {
    let regex = this.#lastRegex;
    try {
      if (regex?.source !== source) {
        regex = regexReader(this.scope.settings)(source);
      }
    } catch (error) {
      if (!(error instanceof RegexError)) throw error;
      reject(this.source, offset, `invalid regex: ${error.message}`);
    }
    this.#lastRegex = regex;
    this.#template.groupCount += regex.groupCount;
    if (regex.refersBack || regex.endsInBrace) this.#template.needsJoining = true;
    if (regex.perlEscape) {
      this.scope.hints.push(perlEscapeHint(this.source.place(offset), regex.perlEscape));
    }
    return regex;
  }

  #openGroup(variable?: Variable): void {
    const group = ++this.#template.groupCount;
    if (variable) this.#template.captures.push({ variable, group });
    this.#inGroup = true;
  }

  /** Reads what follows `[[`, and returns where its `]]` is. */
  #addBlock(start: number, end: number): number {
    const { text } = this.source;
    const afterName = nameEnd(text, start, end);
    const close = this.#blockEnd(afterName, end);
    if (close < 0) reject(this.source, start - 2, "Invalid substitution block, no ]] found");
    const isNamed = afterName > start && text.charCodeAt(start) !== AT_SIGN;
    if (isNamed && afterName === close) this.#addUse(text.slice(start, close), start);
    else if (isNamed && text.charCodeAt(afterName) === COLON) {
      this.#addDefinition(start, afterName, close);
    } else if (text[start] === "#") this.#addNumeric(new Cursor(text, start + 1, close), false);
    else this.#addLineOrReject(new Cursor(text, start, close));
    return close;
  }

  /** The first `]]` outside brackets and escapes, or -1. */
  #blockEnd(at: number, end: number): number {
    const { source } = this;
    for (let { text } = source, depth = 0; at < end; at++) {
      const byte = text.charCodeAt(at);
      if (byte === BACKSLASH) at++;
      else if (byte === OPEN_BRACKET) depth++;
      else if (byte === CLOSE_BRACKET && depth-- === 0) {
        if (at + 1 < end && text.charCodeAt(at + 1) === CLOSE_BRACKET) return at;
        const place = { source, offset: at };
        throw new InvalidChecks([{ message: 'missing closing "]" for regex variable', place }], 1);
      }
    }
    return -1;
  }

  #addDefinition(start: number, colon: number, end: number): void {
    const { source, scope } = this;
    const { text } = source;
    const variable = scope.variables.declareString(text.slice(start, colon), source, start, reject);
    variable.captureIndex = this.#template.captures.length;
    this.#openGroup(variable);
    const regex = text.slice(colon + 1, end);
    if (text.charCodeAt(colon + 1) === COLON && /^:[A-Za-z_]/.test(regex)) {
      scope.hints.push(captureHint(source.place(start), text.slice(start, end)));
    }
    this.#add({ kind: "group", body: regex === "" ? NOTHING : this.#regex(regex, colon + 1) });
  }

  /** A block that neither uses nor defines a string variable can only be about `@LINE`. */
  #addLineOrReject(cursor: Cursor): void {
    const { source } = this;
    const { at: start, rest: block } = cursor;
    const colon = block.indexOf(":");
    const blank = block.search(/[ \t:]/);
    if (blank !== colon) reject(source, start + blank, "unexpected whitespace");
    const name = requireName(cursor, source);
    if (colon >= 0) reject(source, start, "invalid name in string variable definition");
    if (name[0] !== "@") reject(source, start, "invalid name in string variable use");
    cursor.at = start;
    this.#addNumeric(cursor, true);
  }

  #addUse(name: Bytes, start: number): void {
    const variable = this.scope.variables.string(name);
    const { captures } = this.#template;
    const { captureIndex } = variable;
    const capture = captureIndex < captures.length ? captures[captureIndex] : undefined;
    if (capture?.variable !== variable) {
      return this.#add(this.#hole(start, start + name.length, variable));
    }
    const { group } = capture;
    const { maxBackReference } = this.scope.settings.dialect;
    if (group > maxBackReference) {
      reject(this.source, start, `Can't back-reference more than ${maxBackReference} variables`);
    }
    this.#template.refersBack = true;
    this.#add({ kind: "reference", group });
  }

  #addNumeric(cursor: Cursor, isLineOffset: boolean): void {
    const { source, scope: { variables } } = this;
    const { at: start, end } = cursor;
    const line = this.#template.line = this.isImplicit ? undefined : source.position(start).line;
    const parser = new NumericBlockParser(source, cursor, variables, line);
    const { format, expression, defines } = isLineOffset
      ? parser.parseLineOffset()
      : parser.parse();
    if (defines) {
      variables.numbers.set(defines.name, defines);
      this.#openGroup(defines);
    }
    const body = expression
      ? this.#hole(start, end, { expression, format })
      : this.#regex(anyNumberRegex(format), start);
    this.#add(defines ? { kind: "group", body } : body);
  }

  #hole(start: number, end: number, of: Substitution["of"]): Substitution {
    const hole: Substitution = { kind: "text", text: "", start, end, of };
    this.#template.substitutions.push(hole);
    return hole;
  }
}
