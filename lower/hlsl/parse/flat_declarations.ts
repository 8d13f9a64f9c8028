// The declarations that hold no others.

import { parseAttributes } from "./attributes.ts";
import { type Site, withShapeAttribute } from "./declarators.ts";
import { parseAssignment, parseString } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import type { Declaration, TemplateParameter } from "./syntax.ts";
import { parseName, parseSpecifiers, parseTypeName, parseTypeOrExpression } from "./types.ts";

export function parseTemplateParameter(parser: Parser): TemplateParameter {
  const where = parser.token;
  if (parser.is("template")) parser.reporter.notImplemented("template template parameters", where);
  const isType = (parser.is("typename") || parser.is("class")) &&
    !/^(::|<)$/.test(parser.peek(2).text);
  const type = isType ? void parser.next() : parseSpecifiers(parser);
  parser.rejectLacked();
  const name = parser.isIdentifier() ? parser.next().text : `(unnamed ${parser.position})`;
  parser.names.declare(name, isType ? "type" : "value");
  return {
    name,
    type,
    fallback: parser.accept("=") ? parseTypeOrExpression(parser) : undefined,
    where,
  };
}

export function parseUsing(parser: Parser, { isTemplate }: Site): Declaration {
  parser.next();
  const isNamespace = parser.accept("namespace");
  const name = parseName(parser);
  let declaration: Declaration = { kind: "using", name, isNamespace, where: name.where };
  if (!isNamespace && parser.accept("=")) {
    const shape = parseAttributes(parser);
    declaration = {
      kind: "alias",
      name,
      type: withShapeAttribute(parser, parseTypeName(parser), shape),
      where: name.where,
    };
    if (isTemplate) parser.names.declareTemplate(name.text, "type template");
    else parser.names.declare(name.text, "type");
    const [attribute] = parseAttributes(parser);
    if (attribute) {
      parser.reporter.notImplemented(
        `the attribute ${attribute.name} on an alias`,
        attribute.where,
      );
    }
  }
  parser.semicolon("after using declaration");
  return declaration;
}

export function parseAssertion(parser: Parser): Declaration {
  const where = parser.next();
  const opening = parser.expect("(");
  const test = parseAssignment(parser);
  const hasMessage = parser.accept(",");
  if (hasMessage && parser.token.kind !== "string") {
    parser.reporter.fail(
      "expected",
      parser.token,
      "string literal for diagnostic message in static_assert",
    );
  }
  if (!hasMessage) parser.reporter.mayWarn("c++17-extensions", where);
  const message = hasMessage ? parseString(parser).value : undefined;
  parser.close(opening);
  parser.semicolon(`after '${where.text}'`);
  return { kind: "assertion", test, message, where };
}
