//   type = keyword | iN | %name | "ptr" [addrspace] | "target(" string {"," (type | N)} ")"
//        | "[" N "x" type "]" | "<" ["vscale" "x"] N "x" type ">" | "{" types "}" | "<{" types "}>"
//        | type [addrspace] "*" | type "(" types ["..."] ")"

import type { Type } from "../../ir/types.ts";
import { hasLaterVerifierRules } from "../../releases/verifier_rules.ts";
import type { Parser } from "../parser/parser.ts";

/** Any type but `void`. */
export function parseType(parser: Parser, complaint = "expected type"): Type {
  const { start } = parser;
  const type = parseResultType(parser, complaint);
  if (type === parser.context.void) {
    parser.fail("void type only allowed for function results", start);
  }
  return type;
}

/** A type, and the `T` of `T*` if the dialect keeps it. */
export function parseTypeAndPointee(parser: Parser, complaint?: string): [Type, Type | undefined] {
  parser.pointee = undefined;
  const type = parseType(parser, complaint);
  const keeps = parser.dialect.keepsPointees && type.kind === "pointer";
  return [type, keeps ? parser.pointee : undefined];
}

/** Any type. */
export function parseResultType(parser: Parser, complaint = "expected type"): Type {
  let type = parseBaseType(parser, complaint);
  for (let { token } = parser;; { token } = parser) {
    if (token === "(") type = parseFunctionType(parser, type);
    else if (token === "*" || token === "addrspace") type = parseTypedPointer(parser, type);
    else return type;
  }
}

function parseBaseType(parser: Parser, complaint: string): Type {
  const { context, token, number, start } = parser;
  switch (token) {
    case "<iN>":
      parser.next();
      return number === 32 ? context.i32 : context.integer(number);
    case "float":
      parser.next();
      return context.float;
    case "ptr":
      parser.next();
      return parsePointerType(parser);
    case "<":
      return parseBracketedType(parser, ">");
    case "[":
      return parseBracketedType(parser, "]");
    case "{":
      return parseBracketedType(parser, "}");
    case "target":
      return parseBracketedType(parser, ")");
    case "void":
    case "label":
    case "metadata":
    case "token":
    case "x86_amx":
      parser.next();
      return context.simple(token);
    case "<local>":
    case "<local#>":
      return parser.types.use(parser.takeKey(), start);
    case "double":
    case "half":
    case "bfloat":
    case "x86_fp80":
    case "fp128":
    case "ppc_fp128":
      parser.next();
      return context.floatingPoint(token);
  }
  if (!/^b[1-9]\d{0,5}$/.test(token)) parser.fail(complaint);
  if (!hasLaterVerifierRules(context.release)) {
    parser.notImplemented(`byte types under LLVM ${context.release}`);
  }
  return context.byte(Number(parser.take().slice(1)));
}

function parsePointerType(parser: Parser): Type {
  const { context } = parser;
  const type = parser.at("addrspace") ? context.pointer(parser.addressSpace()) : context.ptr;
  return parser.at("*") ? parser.fail("ptr* is invalid - use ptr instead") : type;
}

/** Most lines repeat a few types, so a text that was read before is stepped over whole. */
function parseBracketedType(parser: Parser, close: string): Type {
  const { start, source, types } = parser;
  const { spelled, lastSpelling } = types;
  const isRepeat = lastSpelling !== "" && source.text.startsWith(lastSpelling, start);
  const spelling = isRepeat ? lastSpelling : parser.textThrough(close);
  let type = spelled.get(spelling);
  if (type) {
    types.lastSpelling = spelling;
    parser.skipTo(start + spelling.length);
    return type;
  }
  parser.enter();
  type = parseCompoundType(parser, parser.take());
  parser.leave();
  if (parser.previousEnd === start + spelling.length) spelled.set(spelling, type);
  return type;
}

function parseCompoundType(parser: Parser, opener: string): Type {
  if (opener === "target") return parseTargetType(parser);
  if (opener === "{") return parser.context.struct(parseFields(parser, false));
  if (opener === "[") return parseSequenceType(parser, false);
  if (parser.accept("{")) return parser.context.struct(parseFields(parser, true), true);
  return parseSequenceType(parser, true);
}

function isElementType({ kind }: Type): boolean {
  return kind !== "label" && kind !== "metadata" && kind !== "function" && kind !== "token";
}

/** A struct's fields and closing marks. */
function parseFields(parser: Parser, packed: boolean): Type[] {
  const fields = parser.list("}", "expected '}' at end of struct", () => {
    const { start } = parser;
    const field = parseType(parser);
    return isElementType(field) ? field : parser.fail("invalid element type for struct", start);
  });
  if (packed) parser.expect(">", "expected '>' at end of packed struct");
  return fields;
}

function parseSequenceType(parser: Parser, isVector: boolean): Type {
  const scalable = isVector && parser.accept("vscale");
  if (scalable) parser.expect("x", "expected 'x' after vscale");
  const { number: length, start } = parser;
  if (!parser.at("<integer>") || length < 0 || length > 2 ** 64) {
    parser.fail("expected number in address space");
  }
  parser.next();
  parser.expect("x", "expected 'x' after element count");
  const elementStart = parser.start;
  const element = parseType(parser);
  parser.expect(isVector ? ">" : "]", "expected end of sequential type");
  if (!isVector) {
    if (!isElementType(element) || element.kind === "x86_amx") {
      parser.fail("invalid array element type", elementStart);
    }
    if (!Number.isSafeInteger(length)) parser.exceed("an array of 2^53 elements or more", start);
    return parser.context.array(element, length);
  }
  if (length === 0) parser.fail("zero element vector is illegal", start);
  if (length > 0xFFFFFFFF) parser.fail("size too large for vector", start);
  if (element.kind === "target" && element.name === "llvm.test.vectorelement") {
    parser.notImplemented("vectors of a target's type", elementStart);
  }
  if (element.kind !== "float" && element.kind !== "integer" && element.kind !== "pointer") {
    parser.fail("invalid vector element type", elementStart);
  }
  return parser.context.vector(element, length, scalable);
}

/** The target types that take a fixed number of types and of integers. */
const TARGET_PARAMETERS = new Map<string, readonly [number, number, string]>([
  ["aarch64.svcount", [0, 0, "no parameters"]],
  ["riscv.vector.tuple", [1, 1, "one type parameter and one integer parameter"]],
  ["amdgcn.named.barrier", [0, 1, "no type parameters and one integer parameter"]],
]);

function parseTargetType(parser: Parser): Type {
  parser.expect("(", "expected '(' in target extension type");
  const name = parser.string();
  const types: Type[] = [];
  const integers: number[] = [];
  while (parser.accept(",")) {
    if (parser.at("<integer>")) integers.push(parser.unsigned32());
    else if (integers.length > 0) parser.fail("expected uint32 param");
    else types.push(parseResultType(parser));
  }
  parser.expect(")", "expected ')' in target extension type");
  const [typeCount, integerCount, wanted] = TARGET_PARAMETERS.get(name) ?? [];
  if (wanted && (types.length !== typeCount || integers.length !== integerCount)) {
    parser.fail(`target extension type ${name} should have ${wanted}`);
  }
  return parser.context.target(name, types, integers);
}

/** The old `T*`, which today says no more than `ptr`. */
function parseTypedPointer(parser: Parser, pointee: Type): Type {
  const { kind } = parser.pointee = pointee;
  if (kind === "label") parser.fail("basic block pointers are invalid");
  if (kind === "void") {
    parser.fail(`pointers to void are invalid${parser.at("*") ? " -" : ";"} use i8* instead`);
  }
  if (kind === "metadata" || kind === "token" || kind === "x86_amx") {
    parser.fail("pointer to this type is invalid");
  }
  const space = parser.addressSpace();
  parser.expect("*", "expected '*' in address space");
  return parser.context.pointer(space);
}

export function isResultType({ kind }: Type): boolean {
  return kind !== "function" && kind !== "label" && kind !== "metadata";
}

/** The type of a function's parameter. */
export function parseParameterType(parser: Parser): Type {
  const { start } = parser;
  const type = parseType(parser);
  if (type.kind === "function" || type.kind === "label") {
    parser.fail("invalid type for function argument", start);
  }
  return type;
}

function parseFunctionType(parser: Parser, result: Type): Type {
  if (!isResultType(result)) parser.fail("invalid function return type");
  parser.enter();
  parser.next();
  const params: Type[] = [];
  let variadic = false;
  for (let more = !parser.at(")"); more; more = !variadic && parser.accept(",")) {
    variadic = parser.accept("...");
    if (variadic) continue;
    const { start } = parser;
    params.push(parseParameterType(parser));
    if (!parser.grammar.parameterAttributes(parser).isEmpty) {
      parser.fail("argument attributes invalid in function type", start);
    }
    if (parser.at("<local>")) parser.fail("argument name invalid in function type", start);
    parser.accept("<local#>");
  }
  parser.expect(")", "expected ')' at end of argument list");
  parser.leave();
  return parser.context.function(result, params, variadic);
}

/** `%name = type …`. */
export function parseTypeDefinition(parser: Parser): void {
  const { start, types } = parser;
  const key = parser.takeKey();
  parser.expect("=", "expected '=' after name");
  parser.expect("type", `expected 'type' after ${typeof key === "string" ? "name" : "'='"}`);
  if (parser.accept("opaque")) {
    types.beginStruct(key, start);
    return;
  }
  const packed = parser.accept("<");
  if (!parser.at("{")) {
    types.alias(key, start, () => packed ? parseSequenceType(parser, true) : parseType(parser));
    return;
  }
  const struct = types.beginStruct(key, start);
  parser.next();
  struct.fields = parseFields(parser, packed);
  struct.packed = packed;
  struct.opaque = false;
}
