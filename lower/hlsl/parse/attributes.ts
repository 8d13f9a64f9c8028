import type { Token } from "../preprocess/lexer.ts";
import { parseAssignment, parseString } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import type { Attribute } from "./syntax.ts";
import { parseTypeName } from "./types.ts";

/** The attributes whose arguments are expressions. Any other keeps its tokens. */
const TAKES_EXPRESSIONS =
  /^(numthreads|wavesize|shader|unroll|loop|branch|flatten|hlsl::(dimension|raw_buffer|is_\w+)|ext_vector_type|matrix_type)$/i;

/** Any number of `[a]`, `[[a]]` and `__attribute__((a))`. */
export function parseAttributes(parser: Parser, attributes: Attribute[] = []): Attribute[] {
  while (parser.is("[") || parser.is("__attribute__")) {
    const isGnu = parser.accept("__attribute__");
    const outer = isGnu || parser.peek(1).text === "["
      ? parser.expect(isGnu ? "(" : "[")
      : undefined;
    const form = isGnu ? "__attribute__" : outer ? "[[]]" : "[]";
    attributes.push(
      ...parser.list(parser.expect(isGnu ? "(" : "["), () => parseAttribute(parser, form)),
    );
    if (outer) parser.close(outer);
  }
  return attributes;
}

/** What may follow a declarator: `: SEMANTIC`, `: register(…)`, `: packoffset(…)` and attributes. */
export function parseAnnotations(parser: Parser, attributes: Attribute[]): Attribute[] {
  for (;;) {
    if (parser.is("__attribute__") || (parser.is("[") && parser.peek(1).text === "[")) {
      parseAttributes(parser, attributes);
    } else if (parser.accept(":")) {
      if (parser.isIdentifier() || parser.is("register")) {
        attributes.push(parseAttribute(parser, "annotation"));
      } else parser.reporter.report("expectedSemantic", parser.token);
    } else return attributes;
  }
}

function parseAttribute(parser: Parser, form: Attribute["form"]): Attribute {
  const isAnnotation = form === "annotation";
  const where = parser.token;
  if (where.kind !== "name") parser.identifier();
  let name = parser.next().text;
  while (!isAnnotation && parser.accept("::")) name += `::${parser.next().text}`;
  const attribute = { name, form, args: [], tokens: [], where };
  const isBinding = isAnnotation && /^(register|packoffset)$/.test(name);
  if (isBinding && !parser.is("(")) parser.reporter.fail("expected", parser.token, "'(' after ''");
  if (!parser.is("(") || (isAnnotation && !isBinding)) return attribute;
  const opening = parser.next();
  if (isBinding && parser.token.kind !== "name") parser.identifier();
  if (/^rootsignature$/i.test(name)) {
    if (parser.token.kind !== "string") {
      parser.reporter.fail("attributeNeedsString", parser.token, name);
    }
    const text = parseString(parser);
    parser.close(opening);
    return { ...attribute, args: [text] };
  }
  if (name === "hlsl::contained_type" && !parser.is(")")) {
    const type = parser.nested(() => parseTypeName(parser));
    parser.close(opening);
    return { ...attribute, type };
  }
  return TAKES_EXPRESSIONS.test(name) && !isAnnotation
    ? { ...attribute, args: parser.list(opening, () => parseAssignment(parser)) }
    : { ...attribute, tokens: tokensUntilClosed(parser, opening) };
}

function tokensUntilClosed(parser: Parser, opening: Token): Token[] {
  const tokens: Token[] = [];
  for (let depth = 0; !parser.isAtEnd && !parser.is(";") && (depth > 0 || !parser.is(")"));) {
    depth += parser.is("(") ? 1 : parser.is(")") ? -1 : 0;
    tokens.push(parser.next());
  }
  parser.close(opening);
  return tokens;
}
