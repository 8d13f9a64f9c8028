// Names and types, which hold each other through template arguments.

import type { Token } from "../preprocess/lexer.ts";
import { CONTEXTUAL_MODIFIERS, MODIFIERS, TYPE_KEYWORDS } from "./keywords.ts";
import type { NameKind } from "./known_names.ts";
import type { Parser } from "./parser.ts";
import type { Expression, Name, NamePart, TemplateArgumentSyntax, TypeSyntax } from "./syntax.ts";

const DECLTYPE = /^(decltype|__decltype|__typeof|__typeof__)$/;
const ELABORATORS = /^(typename|struct|class|union|enum)$/;

export function simpleName(text: string, where: NamePart["where"]): Name {
  return { text, where, qualifiers: [] };
}

/** A name that may be qualified. @param isMember Whether it follows a dot. */
export function parseName(parser: Parser, isMember = false): Name {
  const isGlobal = parser.accept("::");
  const qualifiers: NamePart[] = [];
  for (;;) {
    const part = parseNamePart(parser, isMember || isGlobal || qualifiers.length > 0);
    if (!parser.is("::")) return { ...part, qualifiers, isGlobal };
    parser.next();
    qualifiers.push(part);
  }
}

function parseNamePart(parser: Parser, isMember: boolean): NamePart {
  const isTemplate = isMember && parser.accept("template");
  const where = parser.token;
  const position = parser.isLibrary ? undefined : parser.position;
  const text = parser.is("operator") ? operatorName(parser) : parser.identifier().text;
  if (isTemplate && !parser.is("<")) {
    parser.reporter.mayReject("'template' without arguments", where);
  }
  if (!parser.is("<")) return { text, where, position };
  const kind = isMember ? parser.names.kindOfMember(text) : parser.names.kindOf(text);
  if (isTemplate || (kind === "type template" && !isMember)) {
    return {
      text,
      where,
      position,
      args: parseTemplateArguments(parser),
      followsTemplateKeyword: isTemplate,
    };
  }
  if (!kind?.includes("template") || parser.comparisons.has(parser.position)) {
    return { text, where, position };
  }
  // Members are known by their last name only, so `a.b < c` may still be a comparison.
  const args = parser.attempt(() => parseTemplateArguments(parser));
  if (!args) parser.comparisons.add(parser.position);
  return { text, where, position, args };
}

function operatorName(parser: Parser): string {
  parser.next();
  parser.rejectLacked();
  const token = parser.next();
  if (token.kind !== "punctuation") {
    parser.reporter.notImplemented("naming a conversion operator", token);
  }
  if (/^([.?:;#{}\])]|::)$/.test(token.text)) parser.reporter.fail("expected", token, "a type");
  if (token.text === "(" || token.text === "[") {
    return `operator${token.text}${parser.close(token).text}`;
  }
  return `operator${token.text}`;
}

function parseTemplateArguments(parser: Parser): TemplateArgumentSyntax[] {
  parser.expect("<");
  return parser.nested(() => {
    const args: TemplateArgumentSyntax[] = [];
    if (!parser.token.text.startsWith(">")) {
      do args.push(parseTypeOrExpression(parser)); while (parser.accept(","));
    }
    parser.closeAngle();
    return args;
  }, true);
}

export function parseTypeOrExpression(parser: Parser): TemplateArgumentSyntax {
  return startsType(parser) ? parseTypeName(parser) : parser.grammar.assignment(parser);
}

/** Whether a type comes next, and is no `float2(…)` or `Type::member`. */
export function startsType(parser: Parser): boolean {
  if (isModifier(parser) || ELABORATORS.test(parser.token.text)) return true;
  const after = tokenAfterType(parser);
  return after !== undefined && after.text !== "(" && after.text !== "{";
}

/** Looks ahead over a type's name, if one comes next, and gives the token after it. */
export function tokenAfterType(parser: Parser): Token | undefined {
  let ahead = 0;
  while (TYPE_KEYWORDS.has(parser.peek(ahead).text)) ahead++;
  if (ahead > 0) return parser.peek(ahead);
  if (DECLTYPE.test(parser.token.text)) return parser.peek(skipBrackets(parser, 1, "(", ")"));
  if (parser.is("::")) ahead++;
  for (;; ahead++) {
    if (!parser.isIdentifier(ahead)) return undefined;
    const { text } = parser.peek(ahead);
    const kind: NameKind | undefined = ahead++ > 0
      ? parser.names.kindOfMember(text)
      : parser.names.kindOf(text);
    if (kind === "type template" && parser.peek(ahead).text === "<") {
      ahead = skipBrackets(parser, ahead, "<", ">");
    }
    if (parser.peek(ahead).text !== "::") {
      return kind?.startsWith("type") ? parser.peek(ahead) : undefined;
    }
  }
}

function skipBrackets(parser: Parser, ahead: number, opening: string, closing: string): number {
  for (let depth = 0;;) {
    const { text, kind } = parser.peek(ahead);
    if (kind === "end" || text === ";" || text === "{") return ahead;
    if (text === "(" && opening === "<") {
      for (let inner = 0; parser.peek(ahead).kind !== "end";) {
        const step = parser.peek(ahead++).text;
        if ((inner += step === "(" ? 1 : step === ")" ? -1 : 0) === 0) break;
      }
      continue;
    }
    depth += text === opening ? 1 : text === closing ? -1 : text === closing + closing ? -2 : 0;
    // Half of a `>>` closes an outer list, and what follows it is no concern of this one.
    if (depth < 0) return ahead;
    ahead++;
    if (depth === 0) return ahead;
  }
}

function isModifier(parser: Parser): boolean {
  const { text } = parser.token;
  if (MODIFIERS.has(text)) return true;
  return CONTEXTUAL_MODIFIERS.has(text) && parser.peek(1).kind === "name" &&
    parser.names.kindOf(text) !== "type";
}

export function parseModifiers(parser: Parser, modifiers: Token[] = []): Token[] {
  while (isModifier(parser)) modifiers.push(parser.next());
  return modifiers;
}

/** A type without array bounds. @param base Given where a struct's definition has been read. */
export function parseSpecifiers(parser: Parser, modifiers: Token[] = [], base?: Name): TypeSyntax {
  parseModifiers(parser, modifiers);
  const first = parser.token;
  const named = base ?? parseBase(parser);
  const where = parser.since(first);
  while (MODIFIERS.has(parser.token.text)) modifiers.push(parser.next());
  const hasAttributes = parser.is("[") && parser.peek(1).text === "[" &&
    parser.peek(2).text === "hlsl";
  const attributes = hasAttributes ? parser.grammar.attributes(parser) : undefined;

  return {
    kind: "type",
    modifiers,
    attributes,
    keyword: !base && ELABORATORS.test(first.text) ? first.text : undefined,
    base: named,
    bounds: [],
    isRowMajor: parser.isRowMajor,
    where,
  };
}

function parseBase(parser: Parser): TypeSyntax["base"] {
  const first = parser.token;
  if (TYPE_KEYWORDS.has(first.text)) {
    const words = [];
    while (TYPE_KEYWORDS.has(parser.token.text)) words.push(parser.next().text);
    if (words.length > 1 && words.at(-1) === "__hlsl_resource_t") {
      words.pop();
      parser.reporter.report("cannotCombine", parser.previous, words.at(-1)!);
    }
    // `unsigned int2` is the one way that a keyword joins a name.
    if (words.join() === "unsigned" && /^int(\d|\dx\d|(16|32|64)_t.*)$/.test(parser.token.text)) {
      parser.reporter.mayReject("'unsigned' before a typedef", first);
      return simpleName(`u${parser.next().text}`, first);
    }
    // The words may come in any order.
    const rank = (word: string): number =>
      word.endsWith("signed") ? 0 : word === "short" || word === "long" ? 1 : 2;
    return simpleName(words.sort((a, b) => rank(a) - rank(b)).join(" "), first);
  }
  if (DECLTYPE.test(first.text)) {
    parser.next();
    const opening = parser.expect("(");
    const decltype = parser.nested(() => parser.grammar.assignment(parser));
    parser.close(opening);
    if (decltype.kind === "parenthesized") {
      parser.reporter.notImplemented("decltype that gives a reference", first);
    }
    return { decltype };
  }
  if (ELABORATORS.test(first.text)) parser.next();
  parser.rejectLacked();
  if (!parser.isIdentifier() && !parser.is("::")) {
    parser.reporter.fail("expected", parser.token, "a type");
  }
  const name = parseName(parser);
  // Whatever it is, it stands where only a type can, so `<` opens its arguments.
  return parser.is("<") && !name.args ? { ...name, args: parseTemplateArguments(parser) } : name;
}

/** Reads `*` and `&`, which are mistakes outside the library. */
export function withIndirection(parser: Parser, type: TypeSyntax): TypeSyntax {
  if (parser.isLibrary) return parser.accept("&") ? { ...type, isReference: true } : type;
  while (parser.is("*") || parser.is("&") || parser.is("&&")) {
    const token = parser.next();
    parser.reporter.report(
      "unsupportedInHlsl",
      token,
      token.text === "*" ? "pointers" : "references",
    );
    parseModifiers(parser);
    type = { ...type, isInvalid: true };
  }
  return type;
}

export function withBounds(parser: Parser, type: TypeSyntax): TypeSyntax {
  const bounds: (Expression | undefined)[] = [];
  while (parser.is("[") && parser.peek(1).text !== "[") {
    const opening = parser.next();
    bounds.push(
      parser.is("]") ? undefined : parser.nested(() => parser.grammar.assignment(parser)),
    );
    parser.close(opening);
  }
  return bounds.length > 0 ? { ...type, bounds } : type;
}

/** A type with no name declared, as in a cast. */
export function parseTypeName(parser: Parser): TypeSyntax {
  return withBounds(parser, withIndirection(parser, parseSpecifiers(parser)));
}
