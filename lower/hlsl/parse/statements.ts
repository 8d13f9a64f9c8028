import { parseAttributes } from "./attributes.ts";
import { parseAssignment, parseExpression } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { type Expression, modifier, type Statement, type VariableSyntax } from "./syntax.ts";
import { parseName, parseSpecifiers, simpleName, startsType } from "./types.ts";

const DECLARATION_KEYWORDS = /^(using|static_assert|_Static_assert|template|namespace)$/;

export function parseBlock(parser: Parser): Statement {
  const opening = parser.expect("{");
  return parser.names.within(() => {
    const body: Statement[] = [];
    let hasErrors = false;
    while (!parser.is("}") && !parser.isAtEnd) {
      const statement = parser.recovering(() => parseStatement(parser), true);
      if (statement) body.push(statement);
      else hasErrors = true;
    }
    const closing = parser.close(opening);
    return { kind: "block", body, hasErrors, where: parser.since(opening, closing.start) };
  });
}

function parseStatement(parser: Parser): Statement {
  return parser.nested(() => {
    const attributes = parseAttributes(parser);
    const statement = parsePlainStatement(parser);
    return attributes.length > 0 ? { ...statement, attributes } : statement;
  });
}

/** The body of an `if` or a loop. A label there brings the statement that it stands before. */
function parseBody(parser: Parser): Statement {
  return parser.names.within(() => {
    const body = [parseStatement(parser)];
    while (body.at(-1)!.kind === "case") body.push(parseStatement(parser));
    return body[0].kind === "block" ? body[0] : { kind: "block", body, where: body[0].where };
  });
}

function parsePlainStatement(parser: Parser): Statement {
  const where = parser.token;
  switch (where.text) {
    case "{":
      return parseBlock(parser);
    case "if":
    case "switch":
      return parser.names.within(() => parseSelection(parser));
    case "for":
      return parser.names.within(() => parseFor(parser));
    case "while":
      return parser.names.within(() => {
        parser.next();
        return {
          kind: "loop",
          keyword: "while",
          ...parseHeader(parser),
          body: parseBody(parser),
          where,
        };
      });
    case "do":
      return parseDo(parser);
    case "case":
    case "default": {
      const value = parser.next().text === "case" ? parseAssignment(parser) : undefined;
      parser.expect(":");
      return { kind: "case", value, where };
    }
    case "break":
    case "continue":
    case "discard":
      parser.next();
      parser.semicolon(`after ${where.text} statement`);
      return { kind: where.text, where };
    case "return": {
      parser.next();
      const value = parser.is(";") ? undefined : parseExpression(parser);
      parser.semicolon("after return statement");
      return { kind: "return", value, where };
    }
    default:
      return parseSimpleStatement(parser);
  }
}

function startsDeclaration(parser: Parser): boolean {
  if (startsType(parser) || DECLARATION_KEYWORDS.test(parser.token.text)) return true;
  // A member type, as in `Buffer<T>::type x`.
  if (namesMemberType(parser)) return true;
  // Two names in a row can only be a declaration, of a type that is not known.
  return parser.isIdentifier() && parser.isIdentifier(1) && !parser.peek(1).startsLine;
}

function namesMemberType(parser: Parser): boolean {
  if (!parser.isIdentifier() || !/^(<|::)$/.test(parser.peek(1).text)) return false;
  const start = parser.position;
  const isFollowedByName = parser.attempt(() =>
    parseName(parser).qualifiers.length > 0 && parser.isIdentifier() && !parser.token.startsLine ||
    undefined
  );
  parser.position = start;
  return isFollowedByName ?? false;
}

function parseSimpleStatement(parser: Parser): Statement {
  const where = parser.token;
  if (parser.accept(";")) return { kind: "block", body: [], where };
  if (startsDeclaration(parser)) {
    return { kind: "declarations", declarations: parser.grammar.localDeclaration(parser), where };
  }
  if (parser.isIdentifier() && parser.peek(1).text === ":") {
    parser.reporter.notImplemented("labels", where);
  }
  const expression = parseExpression(parser);
  if (
    expression.kind === "construct" && expression.args.length === 1 &&
    expression.args[0].kind === "name"
  ) {
    parser.reporter.notImplemented("a declarator in parentheses", where);
  }
  parser.semicolon("after expression");
  return { kind: "expression", expression, where };
}

interface Condition {
  readonly test: Expression;
  readonly testVariable?: Statement;
}

function parseCondition(parser: Parser): Condition {
  if (!startsType(parser)) return { test: parseExpression(parser) };
  const type = parseSpecifiers(parser);
  const where = parser.identifier();
  const name = simpleName(where.text, where);
  parser.names.declare(name.text, "value");
  if (parser.is("{")) parser.reporter.notImplemented("a condition's variable without '='", where);
  if (modifier(type, "static")) {
    parser.reporter.reject("a condition's variable cannot be static", where);
  }
  parser.expect("=");
  const variable: VariableSyntax = {
    kind: "variable",
    name,
    type,
    attributes: [],
    initializer: parseAssignment(parser),
    where,
  };
  return {
    test: { kind: "name", name, where },
    testVariable: { kind: "declarations", declarations: [variable], where },
  };
}

function parseHeader(parser: Parser): Condition {
  if (parser.is("constexpr")) parser.reporter.notImplemented("if constexpr", parser.token);
  const opening = parser.expect("(");
  const condition = parseCondition(parser);
  if (condition.testVariable && parser.is(";")) {
    parser.reporter.notImplemented("a declaration before a condition", opening);
  }
  parser.close(opening);
  return condition;
}

function parseSelection(parser: Parser): Statement {
  const where = parser.next();
  const { test, testVariable } = parseHeader(parser);
  const body = parseBody(parser);
  const statement: Statement = where.text === "switch"
    ? { kind: "switch", value: test, body, where }
    : {
      kind: "if",
      test,
      then: body,
      otherwise: parser.accept("else") ? parseBody(parser) : undefined,
      where,
    };
  return testVariable ? { kind: "block", body: [testVariable, statement], where } : statement;
}

function parseFor(parser: Parser): Statement {
  const where = parser.next();
  const opening = parser.expect("(");
  if (parser.is("using")) parser.reporter.mayWarn("c++23-extensions", parser.token);
  const start = parseSimpleStatement(parser);
  const condition = parser.is(";") ? {} : parseCondition(parser);
  parser.semicolon("in 'for' statement specifier");
  const step = parser.is(")") ? undefined : parseExpression(parser);
  parser.close(opening);
  return {
    kind: "loop",
    keyword: "for",
    start,
    ...condition,
    step,
    body: parseBody(parser),
    where,
  };
}

function parseDo(parser: Parser): Statement {
  const where = parser.next();
  const body = parseBody(parser);
  parser.expect("while");
  const opening = parser.expect("(");
  const test = parseExpression(parser);
  parser.close(opening);
  parser.semicolon("after do/while statement");
  return { kind: "loop", keyword: "do", test, body, where };
}
