import { spanning } from "../diagnostics/location.ts";
import { MAX_EXPRESSION_DEPTH } from "../limits.ts";
import type { Token } from "../preprocess/lexer.ts";
import { unquote } from "../preprocess/literals.ts";
import { PRECEDENCE } from "../preprocess/precedence.ts";
import { TRAITS } from "./keywords.ts";
import type { Parser } from "./parser.ts";
import type { Expression, OfKind } from "./syntax.ts";
import {
  parseName,
  parseSpecifiers,
  parseTypeName,
  parseTypeOrExpression,
  startsType,
  tokenAfterType,
} from "./types.ts";

const ASSIGNMENT = /^([-+*/%&|^]|<<|>>)?=$/;
const PREFIX = /^([-+!~*&]|\+\+|--)$/;

export function parseExpression(parser: Parser): Expression {
  const { expressionDepth } = parser;
  let left = parseAssignment(parser);
  while (parser.is(",")) {
    const { start } = deepen(parser);
    const right = parseAssignment(parser);
    left = {
      kind: "binary",
      operator: ",",
      left,
      right,
      where: spanning(left.where, right.where, start),
    };
  }
  parser.expressionDepth = expressionDepth;
  return left;
}

export function parseAssignment(parser: Parser): Expression {
  if (parser.is("{")) return parseList(parser);
  const left = parseBinary(parser, 1);
  const operand = (): Expression =>
    parser.nested(() => parseAssignment(parser), parser.isInTemplateArguments);
  if (parser.is("?")) {
    const question = parser.next();
    if (parser.is(":")) parser.reporter.notImplemented("'?:' without its middle operand", question);
    const ifTrue = parser.nested(() => parseExpression(parser));
    parser.expect(":");
    const ifFalse = operand();
    return {
      kind: "conditional",
      test: left,
      ifTrue,
      ifFalse,
      where: parser.since(left.where, question.start),
    };
  }
  if (!ASSIGNMENT.test(parser.token.text)) return left;
  const { text: operator, start } = parser.next();
  const right = operand();
  return { kind: "binary", operator, left, right, where: parser.since(left.where, start) };
}

function parseList(parser: Parser): Expression {
  const opening = parser.next();
  const elements = parser.list(opening, () => parseAssignment(parser));
  return { kind: "list", elements, where: parser.since(opening) };
}

/** Takes an operator that puts all that came before it one level deeper in the tree. */
function deepen(parser: Parser): Parser["token"] {
  if (++parser.expressionDepth > MAX_EXPRESSION_DEPTH) {
    parser.reporter.limitExceeded(
      `an expression over ${MAX_EXPRESSION_DEPTH} operators deep`,
      parser.token,
    );
  }
  return parser.next();
}

function parseBinary(parser: Parser, least: number): Expression {
  const { expressionDepth } = parser;
  let left = parseUnary(parser);
  for (;;) {
    const { text: operator, start } = parser.token;
    const precedence = PRECEDENCE.get(operator) ?? 0;
    if (
      precedence < least ||
      (parser.isInTemplateArguments && (operator === ">" || operator === ">>"))
    ) break;
    deepen(parser);
    const right = parseBinary(parser, precedence + 1);
    left = {
      kind: "binary",
      operator,
      left,
      right,
      where: spanning(left.where, right.where, start),
    };
  }
  parser.expressionDepth = expressionDepth;
  return left;
}

function parseOperand(parser: Parser): Expression {
  return parser.nested(() => parseUnary(parser), parser.isInTemplateArguments);
}

function parseUnary(parser: Parser): Expression {
  const first = parser.token;
  if (first.kind === "punctuation" && PREFIX.test(first.text)) {
    parser.next();
    const operand = parseOperand(parser);
    return { kind: "prefix", operator: first.text, operand, where: parser.since(first) };
  }
  if (first.text !== "(") return parsePostfix(parser, parsePrimary(parser));
  parser.next();
  if (parser.is("{")) parser.reporter.notImplemented("a block as an expression", first);
  if (startsType(parser)) {
    const type = parser.nested(() => parseTypeName(parser));
    parser.close(first);
    const operand = parser.is("{") ? parseList(parser) : parseOperand(parser);
    return { kind: "cast", type, operand, where: parser.since(first) };
  }
  const operand = parser.nested(() => parseExpression(parser));
  parser.close(first);
  return parsePostfix(parser, { kind: "parenthesized", operand, where: parser.since(first) });
}

function parsePostfix(parser: Parser, base: Expression): Expression {
  const { expressionDepth } = parser;
  while (/^([[(.]|\+\+|--|->)$/.test(parser.token.text)) {
    const token = deepen(parser);
    if (token.text === "[") {
      const index = parser.nested(() => parseExpression(parser));
      parser.close(token);
      base = { kind: "subscript", base, index, where: parser.since(base.where) };
    } else if (token.text === "(") {
      const args = parser.list(token, () => parseAssignment(parser));
      base = {
        kind: "call",
        callee: base,
        args,
        where: parser.since(base.where, base.where.caret),
      };
    } else if (token.text === "." || token.text === "->") {
      if (token.text === "->") parser.reporter.report("unsupportedOperator", token, "->");
      if (parser.is("~")) parser.reporter.notImplemented("calling a destructor", token);
      if (parser.token.kind !== "name" && !parser.is("::")) {
        parser.reporter.fail("expected", parser.token, "unqualified-id");
      }
      const name = parseName(parser, true);
      base = { kind: "member", base, name, where: parser.since(base.where, name.where.start) };
    } else {
      base = {
        kind: "postfix",
        operator: token.text,
        operand: base,
        where: parser.since(base.where, token.start),
      };
    }
  }
  parser.expressionDepth = expressionDepth;
  return base;
}

function parsePrimary(parser: Parser): Expression {
  const where = parser.token;
  const { kind, text } = where;
  if (kind === "number" || kind === "character") return { kind, text: parser.next().text, where };
  if (kind === "string") return parseString(parser);
  if (parser.accept("true") || parser.accept("false")) {
    return { kind: "boolean", value: text === "true", where };
  }
  if (parser.accept("this")) return { kind: "this", where };
  if (text === "static_cast") return parseStaticCast(parser);
  if (TRAITS.has(text)) return parseTrait(parser);
  if (text === "[") parser.reporter.notImplemented("lambdas", where);
  if (text === "typename" || tokenAfterType(parser)) return parseConstruction(parser);
  parser.rejectLacked();
  if (!parser.isIdentifier() && text !== "::" && text !== "operator") {
    parser.reporter.fail("expected", where, "expression");
  }
  const name = parseName(parser);
  return { kind: "name", name, where: parser.since(where, name.where.start) };
}

/** Adjacent strings are one. */
export function parseString(parser: Parser): OfKind<Expression, "string"> {
  const first = parser.token;
  const pieces: Token[] = [];
  while (parser.token.kind === "string") pieces.push(parser.next());
  return {
    kind: "string",
    value: pieces.map(({ text }) => unquote(text)).join(""),
    pieces,
    where: parser.since(first),
  };
}

function parseConstruction(parser: Parser): Expression {
  const type = parseSpecifiers(parser);
  if (parser.is("{")) {
    return { kind: "cast", type, operand: parseList(parser), where: parser.since(type.where) };
  }
  if (!parser.is("(")) {
    // The parser may have taken a value for a type of the same name in another namespace.
    if ("text" in type.base) return { kind: "name", name: type.base, where: type.where };
    parser.reporter.fail("expectedConstruction", parser.token);
  }
  const args = parser.list(parser.next(), () => parseAssignment(parser));
  return { kind: "construct", type, args, where: parser.since(type.where) };
}

function parseStaticCast(parser: Parser): Expression {
  const first = parser.next();
  parser.expect("<");
  const type = parser.nested(() => parseTypeName(parser), true);
  parser.closeAngle();
  const opening = parser.expect("(");
  const operand = parser.nested(() => parseExpression(parser));
  parser.close(opening);
  return { kind: "cast", type, operand, isStatic: true, where: parser.since(first) };
}

function parseTrait(parser: Parser): Expression {
  const first = parser.next();
  const args = first.text === "sizeof" && !parser.is("(")
    ? [parseOperand(parser)]
    : parser.list(parser.expect("("), () => parseTypeOrExpression(parser));
  return { kind: "trait", name: first.text, args, where: parser.since(first) };
}
