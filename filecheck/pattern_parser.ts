// The text of a pattern:
//
//   pattern = (text | "{{" regex "}}" | "[[" block "]]")*
//   block   = name | name ":" [regex] | "#" numeric block | "@LINE" [("+" | "-") digits]

import type { Bytes } from "../support/bytes.ts";
import { LimitExceeded } from "../support/errors.ts";
import type { Source } from "../support/source.ts";
import { Cursor } from "./cursor.ts";
import { type Fault, InvalidChecks, reject } from "./faults.ts";
import { MAX_BACK_REFERENCE } from "./limits.ts";
import { anyNumberRegex } from "./number_format.ts";
import { NumericBlockParser } from "./numeric_block.ts";
import { type Pattern, type Role, type Substitution, Template } from "./pattern.ts";
import { type ParsedRegex, parseRegex } from "./regex/parse.ts";
import { type Node, RegexError } from "./regex/tree.ts";
import { captureHint, perlEscapeHint } from "./report/hints.ts";
import type { Settings } from "./settings.ts";
import { requireName, takeName, type Variable, type Variables } from "./variables.ts";

/** What the patterns of one run share. */
export interface Scope {
  readonly settings: Settings;
  readonly variables: Variables;
  readonly hints: Bytes[];
  /** Faults that LLVM prints and then carries on from. */
  readonly tolerated: Fault[];
}

/** Millions of real directives hold only a few hundred distinct regexes. */
const PARSED = { exact: new Map<Bytes, ParsedRegex>(), folded: new Map<Bytes, ParsedRegex>() };
const MAX_PARSED = 10_000;

const [OPEN_BRACKET, BACKSLASH, CLOSE_BRACKET] = [91, 92, 93];

const NOTHING: Node = { kind: "sequence", items: [] };
const NEVER: Node = { kind: "set", set: new Uint8Array(256) };

/** Parses the patterns of one source. */
export class PatternParser {
  #template = new Template();
  /** Whether a fault now would leave LLVM's regex with an unclosed parenthesis. */
  #inGroup = false;
  /** Most files repeat one regex, and comparing is quicker than hashing. */
  #lastRegex: ParsedRegex | undefined;

  /** @param isImplicit The source is an `--implicit-check-not` option. */
  constructor(readonly scope: Scope, readonly source: Source, readonly isImplicit = false) {}

  parse(role: Role, start: number, end: number): Pattern {
    const { source, scope: { settings } } = this;
    const cursor = new Cursor(source.text, start, end);
    if (!(settings.strictWhitespace && settings.matchFullLines)) {
      if (!this.isImplicit) cursor.skipBlanks();
      cursor.dropTrailingBlanks();
    }
    const offset = cursor.at;
    const text = cursor.rest;
    const fullLine = settings.matchFullLines && role.kind !== "not";
    const isFixed = role.literal || !(fullLine || text.includes("[[") || text.includes("{{"));
    if (isFixed && text !== "" && role.kind !== "empty") {
      return { role, source, offset, text, template: undefined };
    }
    this.#template = new Template();
    try {
      this.#build(role, cursor, fullLine);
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

  #build({ kind, prefix }: Role, cursor: Cursor, fullLine: boolean): void {
    if (cursor.done !== (kind === "empty")) {
      const what = cursor.done ? "empty check string" : "non-empty check string for empty check";
      reject(this.source, cursor.at, `found ${what} with prefix '${prefix}:'`);
    }
    if (kind === "empty") return this.#add(this.#regex("(\n$)", cursor.at));
    const margin = this.scope.settings.strictWhitespace ? "" : " *";
    if (fullLine) this.#add(this.#regex(`^${margin}`, cursor.at));
    this.#addParts(cursor.rest, cursor.at);
    if (fullLine) this.#add(this.#regex(`${margin}$`, cursor.at));
  }

  /** Offsets are within `text` here, so that no search runs past the pattern. */
  #addParts(text: Bytes, base: number): void {
    let regex = -1;
    let block = -1;
    const lastBar = text.includes("|") ? text.lastIndexOf("|") : -1;
    for (let at = 0; at < text.length;) {
      if (regex < at) regex = indexOrEnd(text, "{{", at);
      if (block < at) block = indexOrEnd(text, "[[", at);
      while (text[block + 2] === "[") block++;
      const next = Math.min(regex, block);
      if (next > at) this.#add({ kind: "text", text: text.slice(at, next) });
      if (next === text.length) return;
      const close = next === regex ? text.indexOf("}}", next) : this.#blockEnd(text, next, base);
      if (close < 0) {
        const message = next === regex
          ? "found start of regex string with no end '}}'"
          : "Invalid substitution block, no ]] found";
        reject(this.source, base + next, message);
      }
      if (next === regex) {
        this.#addRegex(text.slice(next + 2, close), base + next + 2, lastBar > next);
      } else this.#addBlock(new Cursor(this.source.text, base + next + 2, base + close));
      at = close + 2;
    }
  }

  /** The first `]]` outside brackets and escapes, or -1. */
  #blockEnd(text: Bytes, open: number, base: number): number {
    for (let at = open + 2, depth = 0; at < text.length; at++) {
      const byte = text.charCodeAt(at);
      if (byte === BACKSLASH) at++;
      else if (byte === OPEN_BRACKET) depth++;
      else if (byte === CLOSE_BRACKET && depth-- === 0) {
        if (text[at + 1] === "]") return at;
        const place = { source: this.source, offset: base + at };
        throw new InvalidChecks([{ message: 'missing closing "]" for regex variable', place }], 1);
      }
    }
    return -1;
  }

  #add(node: Node): void {
    this.#template.nodes.push(node);
    if (node.kind !== "text") this.#template.onlyText = false;
    this.#inGroup = false;
  }

  /** LLVM makes a group of a regex if there is a `|` in it or anywhere after it. */
  #addRegex(regex: Bytes, offset: number, isGroup: boolean): void {
    if (!isGroup) return this.#add(this.#regex(regex, offset));
    this.#openGroup();
    this.#add({ kind: "group", body: this.#regex(regex, offset) });
  }

  #regex(source: Bytes, offset: number): ParsedRegex {
    const { ignoreCase } = this.scope.settings;
    const cache = ignoreCase ? PARSED.folded : PARSED.exact;
    let regex = this.#lastRegex?.source === source ? this.#lastRegex : cache.get(source);
    if (regex === undefined) {
      try {
        regex = parseRegex(source, ignoreCase);
      } catch (error) {
        if (!(error instanceof RegexError)) throw error;
        reject(this.source, offset, `invalid regex: ${error.message}`);
      }
      if (cache.size === MAX_PARSED) cache.clear();
      cache.set(source, regex);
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

  #addBlock(cursor: Cursor): void {
    const { text, at: start } = cursor;
    if (cursor.take("#")) return this.#addNumeric(cursor, false);
    const name = text[start] === "@" ? undefined : takeName(cursor);
    if (name !== undefined && cursor.done) return this.#addUse(name, start);
    if (name === undefined || !cursor.take(":")) {
      return this.#addLineOrReject(new Cursor(text, start, cursor.end));
    }
    const variable = this.scope.variables.declareString(name, this.source, start, reject);
    variable.captureIndex = this.#template.captures.length;
    this.#openGroup(variable);
    if (cursor.sees(":") && /^:[A-Za-z_]/.test(cursor.rest)) {
      this.scope.hints.push(captureHint(this.source.place(start), text.slice(start, cursor.end)));
    }
    this.#add({ kind: "group", body: cursor.done ? NOTHING : this.#regex(cursor.rest, cursor.at) });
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
    const capture = this.#template.captures.at(variable.captureIndex);
    if (capture?.variable !== variable) {
      return this.#add(this.#hole(start, start + name.length, variable));
    }
    const { group } = capture;
    if (group > MAX_BACK_REFERENCE) {
      reject(this.source, start, `Can't back-reference more than ${MAX_BACK_REFERENCE} variables`);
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

function indexOrEnd(text: Bytes, word: Bytes, from: number): number {
  const index = text.indexOf(word, from);
  return index < 0 ? text.length : index;
}
