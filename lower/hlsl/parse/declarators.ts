// What follows a declaration's type: the variables, functions or aliases that it declares.

import { parseAnnotations, parseAttributes } from "./attributes.ts";
import { parseAssignment } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { parseBlock } from "./statements.ts";
import {
  type AliasSyntax,
  type Attribute,
  CONVERSION,
  type Expression,
  type FunctionSyntax,
  modifier,
  type Name,
  type TypeSyntax,
  type VariableSyntax,
} from "./syntax.ts";
import {
  parseName,
  parseSpecifiers,
  simpleName,
  startsType,
  withBounds,
  withIndirection,
} from "./types.ts";

/** Where a declaration stands. */
export interface Site {
  readonly level: "file" | "record" | "block";
  /** Whether `template <…>` precedes it. */
  readonly isTemplate?: boolean;
}

type Declared = VariableSyntax | FunctionSyntax | AliasSyntax;

export function parseDeclarators(
  parser: Parser,
  specifiers: TypeSyntax,
  attributes: Attribute[],
  site: Site,
): Declared[] {
  const declared: Declared[] = [];
  do {
    const next = parseDeclarator(
      parser,
      withIndirection(parser, specifiers),
      [...attributes],
      site,
    );
    declared.push(next);
    if (next.kind === "function" && next.body) return declared;
    if (
      next.kind === "function" && site.level === "file" && parser.token.kind === "name" &&
      !parser.token.startsLine
    ) {
      parser.rejectLacked();
      parser.reporter.fail("expected", parser.token, "function body after function declarator");
    }
  } while (parser.accept(","));
  if (declared.length > 1 && "text" in specifiers.base && specifiers.base.text === "auto") {
    parser.reporter.mayReject("'auto' for several variables", specifiers.where);
  }
  const endings = {
    file: "after top level declarator",
    record: "at end of declaration list",
    block: "at end of declaration",
  };
  parser.semicolon(endings[site.level]);
  return declared;
}

function parseDeclarator(
  parser: Parser,
  specifiers: TypeSyntax,
  attributes: Attribute[],
  site: Site,
): Declared {
  parser.rejectLacked();
  if (parser.is("(")) parser.reporter.notImplemented("a declarator in parentheses", parser.token);
  const isUnnamedField = site.level === "record" && parser.is(":");
  if (!isUnnamedField && !parser.isIdentifier() && !parser.is("operator") && !parser.is("::")) {
    parser.reporter.fail("expected", parser.token, "unqualified-id");
  }
  const name = isUnnamedField ? simpleName("", parser.token) : parseName(parser);
  const isAlias = modifier(specifiers, "typedef") !== undefined;
  if (site.isTemplate) parser.names.declareTemplate(name.text, "template");
  else if (name.qualifiers.length === 0) {
    parser.names.declare(name.text, isAlias ? "type" : "value");
  }
  if (parser.is("(") && startsParameters(parser, site)) {
    if (isAlias) parser.reporter.notImplemented("a typedef of a function", name.where);
    return parseFunction(parser, specifiers, name, attributes);
  }

  const type = withBounds(parser, specifiers);
  const { where } = name;
  const hasWidth = site.level === "record" && parser.is(":") && !isAnnotation(parser);
  const bitWidth = hasWidth && parser.next() ? parseAssignment(parser) : undefined;
  parseAnnotations(parser, attributes);
  if (isAlias && bitWidth) parser.reporter.reject("a typedef cannot be a bit-field", where);
  if (!isAlias) {
    return {
      kind: "variable",
      name,
      type,
      attributes,
      initializer: parseInitializer(parser, type),
      bitWidth,
      where,
    };
  }
  return { kind: "alias", name, type: withShapeAttribute(parser, type, attributes), where };
}

/** Whether the colon after a field starts a semantic, and not a width. */
function isAnnotation(parser: Parser): boolean {
  return (parser.isIdentifier(1) || parser.peek(1).text === "register") &&
    parser.names.kindOf(parser.peek(1).text) !== "value" && /^[;,:=([]$/.test(parser.peek(2).text);
}

function startsParameters(parser: Parser, { level }: Site): boolean {
  if (level === "record" || parser.peek(1).text === ")") return true;
  parser.position++;
  const isType = startsType(parser) || parser.is("[") || parser.is("...") ||
    (parser.isIdentifier() &&
      (parser.isIdentifier(1) || (level === "file" && !parser.names.kindOf(parser.token.text))));
  parser.rejectLacked();
  parser.position--;
  return isType;
}

function parseInitializer(parser: Parser, type: TypeSyntax): Expression | undefined {
  if (parser.is("{") || parser.accept("=")) return parseAssignment(parser);
  if (!parser.is("(")) return undefined;
  const opening = parser.next();
  const args = parser.list(opening, () => parseAssignment(parser));
  return { kind: "construct", type, args, where: parser.since(opening) };
}

const SHAPE_TEMPLATES = new Map([["ext_vector_type", "vector"], ["matrix_type", "__matrix_type"]]);

/** Clang's own way to spell a vector or matrix type: `typedef T V __attribute__((ext_vector_type(4)))`. */
export function withShapeAttribute(
  parser: Parser,
  type: TypeSyntax,
  attributes: readonly Attribute[],
): TypeSyntax {
  const [shape] = attributes;
  if (!shape) return type;
  if (shape.form === "annotation") {
    parser.reporter.report(
      "ignoredAttribute",
      shape.where,
      shape.name,
      "parameters, non-static data members, and functions",
    );
    return type;
  }
  const text = SHAPE_TEMPLATES.get(shape.name) ??
    parser.reporter.notImplemented(`the attribute ${shape.name} on a typedef`, shape.where);
  return { ...type, base: { ...simpleName(text, shape.where), args: [type, ...shape.args] } };
}

/** `operator T() {…}`. */
export function parseConversionOperator(parser: Parser, attributes: Attribute[]): FunctionSyntax {
  const name = simpleName(CONVERSION, parser.next());
  const declared = parseFunction(
    parser,
    withIndirection(parser, parseSpecifiers(parser)),
    name,
    attributes,
  );
  if (!declared.body) parser.semicolon("at end of declaration list");
  return declared;
}

function parseFunction(
  parser: Parser,
  result: TypeSyntax,
  name: Name,
  attributes: Attribute[],
): FunctionSyntax {
  return parser.names.within(() => {
    const params = parseParameters(parser);
    const isConst = parser.accept("const");
    if (parser.is("override")) parser.reporter.report("overridesNothing", parser.next());
    if (parser.is("->") || parser.is("=")) {
      parser.reporter.notImplemented(
        `'${parser.token.text}' after a function's parameters`,
        parser.token,
      );
    }
    // An array result has its bounds after the parameters.
    result = withBounds(parser, result);
    parseAnnotations(parser, attributes);
    const body = parser.is("{") ? parseBlock(parser) : undefined;
    return { kind: "function", name, result, params, attributes, isConst, body, where: name.where };
  });
}

export function parseParameters(parser: Parser): VariableSyntax[] {
  const opening = parser.expect("(");
  if (parser.is("void") && parser.peek(1).text === ")") parser.next();
  return parser.list(opening, () => parseParameter(parser));
}

function parseParameter(parser: Parser): VariableSyntax {
  const attributes = parseAttributes(parser);
  const specifiers = parseSpecifiers(parser);
  if (parser.is("[") && parser.peek(1).text === "[") parseAttributes(parser, attributes);
  const indirect = withIndirection(parser, specifiers);
  if (parser.is("(")) parser.reporter.notImplemented("a declarator in parentheses", parser.token);
  const name = parser.isIdentifier()
    ? simpleName(parser.token.text, parser.next())
    : simpleName("", specifiers.where);
  parser.names.declare(name.text, "value");
  const type = withBounds(parser, indirect);
  parseAnnotations(parser, attributes);
  const initializer = parser.accept("=") ? parseAssignment(parser) : undefined;
  return { kind: "variable", name, type, attributes, initializer, where: name.where };
}
