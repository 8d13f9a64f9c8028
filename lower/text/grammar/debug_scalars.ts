// The numbers, names and flags in debug nodes, each read into the text that LLVM prints for it.

import { debugCodes, type DebugCodeSet } from "../../ir/debug/codes.ts";
import type { Field, FieldType } from "../../ir/debug/schema.ts";
import type { Parser } from "../parser/parser.ts";

/** How a field of this type prints when it was not written. Undefined if it cannot. */
export function zeroText(type: FieldType): string | undefined {
  if (type === "bound") return undefined;
  if (type === "bool") return "false";
  if (
    type === "emission" || type === "nameTable" || type === "fixedPoint" || type === "virtuality"
  ) {
    return debugCodes(type).names.get(0);
  }
  return "0";
}

const ANY_WIDTH = ["value", "numerator", "denominator"];

const LARGEST_CODES: Partial<Record<DebugCodeSet, number>> = {
  tag: 0xFFFF,
  language: 0xFFFF,
  emission: 3,
  nameTable: 3,
  virtuality: 2,
  fixedPoint: 2,
  enumKind: 1,
};

export function parseScalar(parser: Parser, { name, type }: Field): string {
  switch (type) {
    case "bool":
      if (!parser.at("true") && !parser.at("false")) parser.fail("expected 'true' or 'false'");
      return parser.take();
    case "int":
    case "bound":
    case "i64":
      if (!parser.at("<integer>")) parser.fail("expected signed integer");
      if (!ANY_WIDTH.includes(name)) checkSigned(parser, name, type === "int" ? 32 : 64);
      return takeInteger(parser);
    case "size":
      return parseUnsigned(parser, name, 64);
    case "flags":
    case "subprogramFlags":
      return parseFlags(parser, type);
  }
  if (type[0] === "u") return parseUnsigned(parser, name, Number(type.slice(1)));
  const set = type as DebugCodeSet;
  const isNumber = parser.at("<integer>") && set !== "checksum";
  const most = LARGEST_CODES[set] ?? 0xFF;
  if (isNumber && parser.number > most) {
    parser.fail(`value for '${name}' too large, limit is ${most}`);
  }
  const code = isNumber ? Number(parseUnsigned(parser, name, 16)) : parseCode(parser, set);
  return debugCodes(set).names.get(code) ?? String(code);
}

function checkSigned(parser: Parser, name: string, bits: number): void {
  const most = (1n << BigInt(bits - 1)) - 1n;
  const least = -most - 1n;
  if (parser.bigInteger < least) parser.fail(`value for '${name}' too small, limit is ${least}`);
  if (parser.bigInteger > most) parser.fail(`value for '${name}' too large, limit is ${most}`);
}

function takeInteger(parser: Parser): string {
  const text = String(Number.isSafeInteger(parser.number) ? parser.number : parser.bigInteger);
  parser.next();
  return text;
}

function parseUnsigned(parser: Parser, name: string, bits: number): string {
  if (!parser.at("<integer>") || parser.number < 0) parser.fail("expected unsigned integer");
  if (parser.number >= 2 ** bits && parser.bigInteger >> BigInt(bits)) {
    parser.fail(`value for '${name}' too large, limit is ${BigInt.asUintN(bits, -1n)}`);
  }
  return takeInteger(parser);
}

function parseCode(parser: Parser, set: DebugCodeSet): number {
  const { noun, prefix, codes } = debugCodes(set);
  const { token } = parser;
  const code = codes.get(token) ??
    parser.fail(
      prefix && token.startsWith(prefix) ? `invalid ${noun} '${token}'` : `expected ${noun}`,
    );
  parser.next();
  return code;
}

function parseFlags(parser: Parser, set: DebugCodeSet): string {
  let bits = 0;
  do bits |= parser.at("<integer>") ? parser.unsigned32() : parseCode(parser, set); while (
    parser.accept("|")
  );
  const words: (string | number)[] = [];
  for (const [name, mask] of debugCodes(set).codes) {
    if (mask === 0 || (bits & mask) !== mask) continue;
    words.push(name);
    bits &= ~mask;
  }
  if (bits !== 0 || words.length === 0) words.push(bits >>> 0);
  return words.join(" | ");
}

/** What stands in a `!DIExpression`, and its closing parenthesis. */
export function parseExpressionElements(parser: Parser): bigint[] {
  return parser.list(")", "expected ')' here", () => {
    if (parser.token.startsWith("DW_OP_")) return BigInt(parseCode(parser, "operation"));
    if (parser.token.startsWith("DW_ATE_")) return BigInt(parseCode(parser, "encoding"));
    return BigInt(parseUnsigned(parser, "element", 64));
  });
}
