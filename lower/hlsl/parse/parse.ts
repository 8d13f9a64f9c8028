import { NOWHERE } from "../diagnostics/location.ts";
import { Reporter } from "../diagnostics/reporter.ts";
import { madeToken, type Token, tokenize } from "../preprocess/lexer.ts";
import type { Preprocessed } from "../preprocess/preprocessor.ts";
import { parseAttributes } from "./attributes.ts";
import { parseDeclaration, parseDeclarations } from "./declarations.ts";
import { parseAssignment } from "./expressions.ts";
import { KnownNames, type NameKind } from "./known_names.ts";
import { type Grammar, Parser } from "./parser.ts";
import type { Declaration } from "./syntax.ts";

/** Tells which of the names that no source declares are types and templates. */
export type BuiltInNames = (name: string) => NameKind | undefined;

const GRAMMAR: Grammar = {
  assignment: parseAssignment,
  attributes: parseAttributes,
  localDeclaration: (parser) => parseDeclaration(parser, { level: "block" }),
};

/** The declarations of a translation unit, without those that have a syntax error. */
export function parseUnit(
  input: Preprocessed,
  builtIn: BuiltInNames,
  reporter: Reporter,
): Declaration[] {
  checkTokens(input.tokens, reporter);
  const parser = new Parser(input, GRAMMAR, new KnownNames(builtIn), reporter, false);
  let declarations = parseDeclarations(parser, { level: "file" });
  while (!parser.isAtEnd) {
    reporter.report("extraBrace", parser.next());
    declarations = declarations.concat(parseDeclarations(parser, { level: "file" }));
  }
  return declarations;
}

function checkTokens(tokens: readonly Token[], reporter: Reporter): void {
  let previous = tokens[0];
  for (const token of tokens) {
    const { kind, text, followsSpace } = token;
    if (kind === "unknown" && text.startsWith("/*")) reporter.report("unterminatedComment", token);
    if (kind === "unknown" && text >= "\x80") {
      reporter.notImplemented("characters beyond ASCII outside comments and strings", token);
    }
    if (
      (kind === "string" || kind === "character") && !followsSpace &&
      /^(u8|[LuU])?R?$/.test(previous.text)
    ) {
      reporter.notImplemented("a prefix of a string or a character", previous);
    }
    if (text === "?" && previous.text === "?") reporter.notImplemented("trigraphs", previous);
    previous = token;
  }
}

/** Parses functions of lowlit's own library, which have no place in any file. */
export function parseLibraryText(text: string, builtIn: BuiltInNames): Declaration[] {
  const tokens = [...tokenize(text), madeToken("end", "", NOWHERE)];
  const reporter = new Reporter();
  const parser = new Parser(
    { tokens, comments: [], matrixPragmas: [] },
    GRAMMAR,
    new KnownNames(builtIn),
    reporter,
    true,
  );
  const declarations = parseDeclarations(parser, { level: "record" });
  if (reporter.hasErrors) {
    throw new SyntaxError(`${reporter.diagnostics[0].text} in the library's ${text}`);
  }
  return declarations;
}
