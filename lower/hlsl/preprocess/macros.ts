// Macro definitions and their expansion. A token from a macro's body takes the place of the
// macro's use, and a token from an argument keeps its own.

import type { Bytes } from "../../../support/bytes.ts";
import type { SourceFile } from "../diagnostics/location.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { MAX_ADDED_TOKENS, MAX_NESTING } from "../limits.ts";
import { madeToken, type Token, tokenize } from "./lexer.ts";
import { quote } from "./literals.ts";
import { isLackedMacro } from "./predefined.ts";

interface Macro {
  readonly name: Token;
  /** Undefined for a macro without parentheses. A variadic one ends with `__VA_ARGS__`. */
  readonly params?: readonly string[];
  readonly body: readonly Token[];
  /** Set while its expansion is being read. */
  isActive: boolean;
}

/** What is still to be read, last first. A macro stands where its expansion ends. */
type Pending = (Token | Macro)[];

const VARIADIC = "__VA_ARGS__";
const BUILT_IN = /^__(LINE|FILE|COUNTER)__$/;

export function spell(tokens: readonly Token[]): string {
  return tokens.map((token, index) => (index > 0 && token.followsSpace ? " " : "") + token.text)
    .join("");
}

/** The macros of one translation unit. */
export class Macros {
  readonly #macros = new Map<string, Macro>();
  #addedTokens = 0;
  #depth = 0;
  #counter = 0;
  /** What the last `#line` of each file adds to its lines' numbers, and the name that it gives. */
  readonly renumbered: Map<SourceFile, { readonly shift: number; readonly name?: Bytes }> =
    new Map();

  constructor(private readonly reporter: Reporter) {}

  has(name: Token): boolean {
    if (this.#macros.has(name.text) || BUILT_IN.test(name.text)) return true;
    this.#rejectLacked(name);
    return false;
  }

  #rejectLacked(name: Token): void {
    if (isLackedMacro(name.text)) this.reporter.notImplemented(`the macro ${name.text}`, name);
  }

  /** For the name in a `#define` or an `#undef` of the source. */
  checkChange(name: Token): void {
    if (name.text === "defined") {
      this.reporter.reject("'defined' cannot be used as a macro name", name);
    }
    if (BUILT_IN.test(name.text) || isLackedMacro(name.text)) {
      this.reporter.mayWarn("builtin-macro-redefined", name);
    }
  }

  remove(name: string): void {
    this.#macros.delete(name);
  }

  /** @param rest What follows the name in `#define`. */
  define(name: Token, rest: readonly Token[]): void {
    const hasParams = rest[0]?.text === "(" && !rest[0].followsSpace;
    const close = hasParams ? rest.findIndex(({ text }) => text === ")") : -1;
    if (hasParams && close < 0) this.reporter.fail("unclosedMacroParameters", rest.at(-1)!);
    const params = hasParams ? this.#readParams(rest.slice(1, close)) : undefined;
    const body = rest.slice(close + 1);
    const stray = [body[0], body.at(-1)].find((token) => token?.text === "##");
    if (stray) this.reporter.fail("pasteAtEdge", stray, stray === body[0] ? "start" : "end");
    this.#checkBody(name, params, body);
    const previous = this.#macros.get(name.text);
    if (
      previous && (spell(previous.body) !== spell(body) || `${previous.params}` !== `${params}`)
    ) {
      this.reporter.report("macroRedefined", name, name.text);
      this.reporter.report("previousDefinition", previous.name);
    }
    this.#macros.set(name.text, { name, params, body, isActive: false });
  }

  #checkBody(name: Token, params: Macro["params"], body: readonly Token[]): void {
    const { reporter } = this;
    if (!params && body[0]?.followsSpace === false) reporter.mayWarn("c99-extensions", name);
    for (const [at, token] of body.entries()) {
      if (token.kind === "unknown") reporter.mayWarn("invalid-pp-token", token);
      if (token.text === "__VA_OPT__") reporter.notImplemented(token.text, token);
      if (token.text === "#" && params && !params.includes(body[at + 1]?.text)) {
        reporter.reject("'#' is not followed by a macro parameter", token);
      }
    }
  }

  /** Counts tokens that the source does not itself hold. */
  charge(count: number, where: Token): void {
    this.#addedTokens += count + 1;
    if (this.#addedTokens <= MAX_ADDED_TOKENS) return;
    this.reporter.limitExceeded(
      `macros and includes that add over ${MAX_ADDED_TOKENS} tokens`,
      where,
    );
  }

  expand(tokens: readonly Token[], output: Token[] = []): Token[] {
    if (++this.#depth > MAX_NESTING) {
      this.reporter.limitExceeded(`macro calls nested over ${MAX_NESTING} deep`, tokens[0]);
    }
    const pending: Pending = tokens.toReversed();
    for (let token = take(pending); token; token = take(pending)) {
      const macro = token.kind === "name" && !token.isFinal
        ? this.#macros.get(token.text)
        : undefined;
      if (!macro) output.push(token.text.startsWith("__") ? this.#builtIn(token) : token);
      else if (macro.isActive) output.push({ ...token, isFinal: true });
      else if (macro.params && !nextIsParenthesis(pending)) output.push(token);
      else this.#replace(macro, token, pending);
    }
    this.#depth--;
    return output;
  }

  #readParams(tokens: readonly Token[]): string[] {
    const bad = tokens.find((token, index) =>
      index % 2 ? token.text !== "," : token.kind !== "name" && token.text !== "..."
    );
    if (bad?.text === "...") {
      this.reporter.notImplemented("a name for a macro's variable arguments", bad);
    }
    if (bad) this.reporter.fail("badMacroParameter", bad);
    const names = tokens.filter((_, index) => index % 2 === 0).map(({ text }) =>
      text === "..." ? VARIADIC : text
    );
    if (new Set(names).size < names.length) {
      this.reporter.reject("duplicate macro parameter name", tokens[0]);
    }
    if (tokens.at(-1)?.text === "," || names.slice(0, -1).includes(VARIADIC)) {
      this.reporter.reject("invalid end of macro parameter list", tokens.at(-1)!);
    }
    return names;
  }

  #builtIn(token: Token): Token {
    const { sources } = this.reporter;
    this.#rejectLacked(token);
    if (!BUILT_IN.test(token.text)) return token;
    if (token.text === "__COUNTER__") return madeToken("number", `${this.#counter++}`, token);
    const file = sources.fileAt(token.start);
    const { shift = 0, name = quote(file?.source.name ?? "") } =
      file && this.renumbered.get(file) || {};
    return token.text === "__LINE__"
      ? madeToken("number", `${sources.lineAt(token.start) + shift}`, token)
      : madeToken("string", name, token);
  }

  #replace(macro: Macro, use: Token, pending: Pending): void {
    const args = macro.params ? this.#readArguments(macro, use, pending) : [];
    if (!args) return;
    const tokens = this.#substitute(macro, use, args);
    this.charge(tokens.length, use);
    if (tokens.length > 0) tokens[0] = { ...tokens[0], followsSpace: use.followsSpace };
    macro.isActive = true;
    pending.push(macro);
    while (tokens.length > 0) pending.push(tokens.pop()!);
  }

  #readArguments(macro: Macro, use: Token, pending: Pending): Token[][] | undefined {
    const params = macro.params!;
    const isVariadic = params.at(-1) === VARIADIC;
    const args: Token[][] = [[]];
    take(pending);
    for (
      let depth = 0, token = take(pending);
      depth > 0 || token?.text !== ")";
      token = take(pending)
    ) {
      if (!token) return void this.reporter.report("unclosedMacroCall", use);
      depth += token.text === "(" ? 1 : token.text === ")" ? -1 : 0;
      if (token.text === "," && depth === 0 && !(isVariadic && args.length === params.length)) {
        args.push([]);
      } else {
        const isFinal = this.#macros.get(token.text)?.isActive;
        args.at(-1)!.push(isFinal ? { ...token, isFinal } : token);
      }
    }
    if (params.length === 0 && args.length === 1 && args[0].length === 0) return [];
    if (isVariadic && args.length === params.length - 1) args.push([]);
    if (args.length === params.length) return args;
    this.reporter.report("macroArgumentCount", use, args.length < params.length ? "few" : "many");
    this.reporter.report("macroDefinedHere", macro.name, use.text);
  }

  #substitute({ params = [], body }: Macro, use: Token, args: readonly Token[][]): Token[] {
    const result: Token[] = [];
    const expanded: Token[][] = [];
    let leftIsEmpty = false;
    for (let at = 0; at < body.length; at++) {
      const isPasted = body[at].text === "##";
      if (isPasted) at++;
      const isQuoted = body[at].text === "#" && params.includes(body[at + 1]?.text);
      if (isQuoted) at++;
      const index = params.indexOf(body[at].text);
      let piece: readonly Token[];
      if (index < 0) {
        piece = [{
          ...body[at],
          start: use.start,
          end: use.end,
          expansion: body[at].start < 0 ? undefined : { macro: use.text, start: body[at].start },
        }];
      } else if (isQuoted) piece = [this.#quote(args[index], use)];
      else if (isPasted || body[at + 1]?.text === "##") piece = args[index];
      else piece = expanded[index] ??= this.expand(args[index]);
      if (index >= 0) this.charge(piece.length, use);
      if (isQuoted && args[index].at(-1)?.text === "\\") {
        this.reporter.cannotJudge("a quoted backslash", use);
      }

      // `, ## __VA_ARGS__` pastes nothing, and drops the comma when there are no arguments.
      const guardsComma = isPasted && params[index] === VARIADIC && result.at(-1)?.text === ",";
      if (guardsComma && piece.length === 0) result.pop();
      const joins = isPasted && !guardsComma && !leftIsEmpty && piece.length > 0;
      if (joins) result.push(...this.#paste(result.pop()!, piece[0], use));
      for (let next = joins ? 1 : 0; next < piece.length; next++) result.push(piece[next]);
      leftIsEmpty = piece.length === 0 && (!isPasted || leftIsEmpty);
    }
    return result;
  }

  #quote(tokens: readonly Token[], use: Token): Token {
    const text = quote(spell(tokens));
    this.charge(text.length, use);
    return madeToken("string", text, use);
  }

  #paste(left: Token, right: Token, use: Token): Token[] {
    const text = left.text + right.text;
    this.charge(text.length >> 3, use);
    const tokens = tokenize(text);
    if (tokens.length === 1 && tokens[0].kind !== "comment") {
      return [madeToken(tokens[0].kind, text, use)];
    }
    this.reporter.report("badPaste", use, text);
    return [left, right];
  }
}

function take(pending: Pending): Token | undefined {
  for (let next = pending.pop(); next; next = pending.pop()) {
    if ("kind" in next) return next;
    next.isActive = false;
  }
}

function nextIsParenthesis(pending: Pending): boolean {
  return (pending.findLast((next) => "kind" in next) as Token | undefined)?.text === "(";
}
