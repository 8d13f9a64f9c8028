// From a file's text to the tokens that the parser reads: directives are obeyed and macros expanded.

import { dirname, isAbsolute, join, resolve } from "node:path";
import { type Bytes, isUtf16, withoutByteOrderMark } from "../../../support/bytes.ts";
import type { Span } from "../../../support/diagnostic.ts";
import { memoized } from "../../../support/memo.ts";
import { NOWHERE, type SourceFile } from "../diagnostics/location.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { MAX_INCLUDE_DEPTH } from "../limits.ts";
import type { LanguageOptions } from "../options.ts";
import { conditionHolds } from "./condition.ts";
import { madeToken, type Token, tokenize } from "./lexer.ts";
import { Macros, spell } from "./macros.ts";
import { predefinedMacros } from "./predefined.ts";

export interface Preprocessed {
  /** The last is of kind "end". */
  readonly tokens: Token[];
  /** Those outside skipped regions, for `-verify`. */
  readonly comments: Span[];
  /** Each `#pragma pack_matrix`, with the number of tokens before it. */
  readonly matrixPragmas: { readonly position: number; readonly isRowMajor: boolean }[];
}

/** An `#if` whose `#endif` is still to come. */
interface Conditional {
  readonly directive: Token;
  isActive: boolean;
  /** Whether no later branch may be taken. */
  isDecided: boolean;
  hasElse: boolean;
}

const OTHER_DIRECTIVES = new Set([
  "define",
  "undef",
  "include",
  "error",
  "warning",
  "pragma",
  "line",
]);

/** The pragmas that change what code means, and those of Clang's that bear on its diagnostics. It ignores any other. */
const LACKED_PRAGMAS = /^(pack|push_macro|pop_macro)$/;
const CLANG_PRAGMAS =
  /^(message|GCC|clang|STDC|(no)?unroll(_and_jam)?|weak|redefine_extname|align|options|ms_struct|unused|float_control|comment)$/;

/** Most are predefined, and so the same in every compilation. */
const definitionTokens: (macro: string) => readonly Token[] = memoized((macro) =>
  tokenize(macro.includes("=") ? macro.replace("=", " ") : `${macro} 1`)
);

export function preprocess(
  name: Bytes,
  text: Bytes,
  options: LanguageOptions,
  reporter: Reporter,
): Preprocessed {
  const file = reporter.sources.add(name, withoutByteOrderMark(text));
  const preprocessor = new Preprocessor(options, reporter);
  preprocessor.readFile(file, tokenize(file.source.text, file.base), 0);
  const end = file.source.text.trimEnd().length;
  preprocessor.output.tokens.push(madeToken("end", "", { start: end, end }));
  return preprocessor.output;
}

class Preprocessor {
  readonly output: Preprocessed = { tokens: [], comments: [], matrixPragmas: [] };
  readonly #macros: Macros;
  readonly #included = new Map<Bytes, { file: SourceFile; tokens: Token[] }>();
  readonly #onceOnly = new Set<Bytes>();
  /** Tokens not yet expanded. They wait for the next change of macros, as a call may span lines. */
  #waiting: Token[] = [];

  constructor(private readonly options: LanguageOptions, private readonly reporter: Reporter) {
    this.#macros = new Macros(reporter);
    for (const macro of predefinedMacros(options)) {
      const removes = macro.startsWith("!");
      const [name, ...rest] = definitionTokens(removes ? macro.slice(1) : macro);
      if (name?.kind !== "name") reporter.report("macroNameNotIdentifier", NOWHERE);
      else if (removes) this.#macros.remove(name.text);
      else reporter.recover(() => this.#macros.define(name, rest));
    }
  }

  readFile(file: SourceFile, tokens: readonly Token[], depth: number): void {
    const open: Conditional[] = [];
    for (let at = 0; at < tokens.length;) {
      const token = tokens[at++];
      const isActive = open.at(-1)?.isActive ?? true;
      if (token.text !== "#" || !token.startsLine) {
        if (isActive) (token.kind === "comment" ? this.output.comments : this.#waiting).push(token);
        continue;
      }
      const line: Token[] = [];
      for (; at < tokens.length && !tokens[at].startsLine; at++) {
        if (tokens[at].kind !== "comment") line.push(tokens[at]);
        else if (isActive) this.output.comments.push(tokens[at]);
      }
      const [directive, ...rest] = line;
      if (!directive) continue;
      this.reporter.recover(() => {
        if (/^((el)?if(n?def)?|else|endif)$/.test(directive.text)) {
          this.#branch(directive, rest, open);
        } else if (isActive) this.#obey(directive, rest, file, depth);
        else if (!OTHER_DIRECTIVES.has(directive.text)) {
          this.reporter.mayWarn("unknown-directives", directive);
        }
      });
    }
    for (const { directive } of open) this.reporter.report("unterminatedConditional", directive);
    this.#expandWaiting();
  }

  #expandWaiting(): void {
    this.#macros.expand(this.#waiting, this.output.tokens);
    this.#waiting = [];
  }

  #branch(directive: Token, rest: readonly Token[], open: Conditional[]): void {
    const { text } = directive;
    if (text !== "if" && text !== "elif") this.#checkEnd(rest, text.endsWith("def") ? 1 : 0);
    if (/^elifn?def$/.test(text)) this.reporter.mayWarn("c++23-extensions", directive);
    if (text.startsWith("if")) {
      open.push({
        directive,
        isActive: false,
        isDecided: open.at(-1)?.isActive === false,
        hasElse: false,
      });
    }
    const current = open.at(-1) ?? this.reporter.fail("directiveWithoutIf", directive, text);
    if (text === "endif") return void open.pop();
    current.isActive = false;
    if (current.hasElse) this.reporter.fail("directiveAfterElse", directive, text);
    current.hasElse = text === "else";
    if (current.isDecided) return;
    current.isDecided = current.isActive = text === "else" ||
      (text.endsWith("def")
        ? this.#macros.has(this.#macroName(directive, rest)) !== text.endsWith("ndef")
        : conditionHolds(directive, rest, this.#macros, this.reporter));
  }

  #checkEnd(operands: readonly Token[], count: number): void {
    if (operands[count]) this.reporter.mayWarn("extra-tokens", operands[count]);
  }

  #changedName(directive: Token, rest: readonly Token[]): Token {
    const name = this.#macroName(directive, rest);
    this.#macros.checkChange(name);
    return name;
  }

  #macroName(directive: Token, [name]: readonly Token[]): Token {
    if (!name) this.reporter.fail("macroNameMissing", directive);
    return name.kind === "name" ? name : this.reporter.fail("macroNameNotIdentifier", name);
  }

  #obey(directive: Token, rest: readonly Token[], file: SourceFile, depth: number): void {
    this.#expandWaiting();
    switch (directive.text) {
      case "define":
        return this.#macros.define(this.#changedName(directive, rest), rest.slice(1));
      case "undef":
        this.#checkEnd(rest, 1);
        return this.#macros.remove(this.#changedName(directive, rest).text);
      case "include":
        return this.#include(directive, rest, file, depth);
      case "error":
        return this.reporter.report("userError", directive, spell(rest));
      case "warning":
        return this.reporter.report("userWarning", directive, spell(rest));
      case "pragma":
        return this.#pragma(directive, rest.map(({ text }) => text), file);
      case "line":
        return this.#renumber(directive, this.#macros.expand(rest), file);
    }
    if (directive.kind === "number") return this.#renumber(directive, [directive, ...rest], file);
    if (/^(ident|sccs|include_next|import|embed)$/.test(directive.text)) {
      this.reporter.notImplemented(`#${directive.text}`, directive);
    }
    this.reporter.fail("unknownDirective", directive);
  }

  #renumber(directive: Token, [line, name]: readonly Token[], file: SourceFile): void {
    const { reporter } = this;
    if (!/^\d+$/.test(line?.text) || (name && name.kind !== "string")) {
      return reporter.reject("#line requires a number and an optional file name", directive);
    }
    // Diagnostics keep the real lines.
    reporter.cannotJudge("#line", directive);
    const { renumbered } = this.#macros;
    renumbered.set(file, {
      shift: Number(line.text) - reporter.sources.lineAt(directive.start) - 1,
      name: name?.text ?? renumbered.get(file)?.name,
    });
  }

  #pragma(where: Token, [name, , argument]: readonly string[], { source, base }: SourceFile): void {
    if (LACKED_PRAGMAS.test(name)) this.reporter.notImplemented(`#pragma ${name}`, where);
    if (CLANG_PRAGMAS.test(name)) this.reporter.mayReject(`#pragma ${name}`, where);
    if (name === "once" && base === 0) this.reporter.mayWarn("pragma-once-outside-header", where);
    if (name === "once") this.#onceOnly.add(this.#absolute(source.name));
    if (name !== "pack_matrix") return;
    this.output.matrixPragmas.push({
      position: this.output.tokens.length,
      isRowMajor: argument === "row_major",
    });
  }

  #include(directive: Token, rest: readonly Token[], from: SourceFile, depth: number): void {
    const where = rest[0] ?? directive;
    const operand = spell(where.kind === "name" ? this.#macros.expand(rest) : rest);
    const [, quoted, angled] = /^(?:"(.+?)"|<(.+?)>)/.exec(operand) ??
      this.reporter.fail("expectedFileName", where);
    if (depth >= MAX_INCLUDE_DEPTH) {
      this.reporter.limitExceeded(`includes nested over ${MAX_INCLUDE_DEPTH} deep`, where);
    }
    const name = quoted ?? angled;
    if (operand.length > name.length + 2) this.reporter.mayWarn("extra-tokens", where);
    const directories = [
      ...quoted ? [dirname(from.source.name)] : [],
      ...this.options.includeDirectories,
    ];
    for (
      const path of isAbsolute(name)
        ? [name]
        : directories.map((directory) => join(directory, name))
    ) {
      if (this.#onceOnly.has(this.#absolute(path))) return;
      const loaded = this.#load(path, where);
      if (loaded) return this.readFile(loaded.file, loaded.tokens, depth + 1);
    }
    if (/^hlsl(\.h$|\/)/.test(name)) {
      this.reporter.notImplemented(`#include of Clang's header ${name}`, where);
    }
    this.reporter.fail("fileNotFound", where, name);
  }

  #absolute(path: Bytes): Bytes {
    return resolve(this.options.workingDirectory, path);
  }

  #load(path: Bytes, where: Token): { file: SourceFile; tokens: Token[] } | undefined {
    const known = this.#included.get(path);
    if (known) this.#macros.charge(known.tokens.length, where);
    const text = known ? undefined : this.options.readFile(path);
    if (text === undefined) return known;
    if (isUtf16(text)) {
      this.reporter.fail("illFormed", where, `'${path}' is in UTF-16: save it as UTF-8`);
    }
    const file = this.reporter.sources.add(path, withoutByteOrderMark(text));
    this.#included.set(path, { file, tokens: tokenize(file.source.text, file.base) });
    return this.#included.get(path);
  }
}
