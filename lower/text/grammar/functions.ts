// A function's header. Its blocks are in body.ts.

import { AttributeSet } from "../../ir/attributes.ts";
import { HEADER_CONSTANTS, IrFunction } from "../../ir/globals.ts";
import type { Attachment } from "../../ir/metadata.ts";
import type { Type } from "../../ir/types.ts";
import type { Key } from "../parser/key.ts";
import { LocalScope } from "../parser/local_scope.ts";
import { parseAttributes, parseCallingConvention } from "./attributes.ts";
import { parseBody } from "./body.ts";
import {
  applyPrefix,
  parseComdatUse,
  parsePrefix,
  parseUnnamedAddress,
  type Prefix,
} from "./linkage.ts";
import { attachToGlobal, parseAttachment } from "./metadata.ts";
import { isResultType, parseParameterType, parseResultType } from "./type.ts";
import { parseTypedConstant } from "./typed_constants.ts";
import type { Parser } from "../parser/parser.ts";

interface Parameter {
  readonly type: Type;
  readonly attributes: AttributeSet;
  readonly key: Key;
  readonly offset: number;
}

function parseParameters(parser: Parser): { params: Parameter[]; variadic: boolean } {
  parser.expect("(", "expected '(' in function argument list");
  const params: Parameter[] = [];
  let variadic = false;
  let nextNumber = 0;
  for (let more = !parser.at(")"); more; more = !variadic && parser.accept(",")) {
    variadic = parser.accept("...");
    if (variadic) continue;
    const offset = parser.start;
    const type = parseParameterType(parser);
    const attributes = parseAttributes(parser, "parameter");
    const key = parser.at("<local>") || parser.at("<local#>") ? parser.takeKey() : nextNumber;
    if (typeof key === "number") {
      if (key < nextNumber) {
        parser.fail(`argument expected to be numbered '%${nextNumber}' or greater`, offset);
      }
      nextNumber = key + 1;
    }
    params.push({ type, attributes, key, offset });
  }
  parser.expect(")", "expected ')' at end of argument list");
  return { params, variadic };
}

function checkFunctionLinkage(
  parser: Parser,
  { linkage }: Prefix,
  defines: boolean,
  offset: number,
): void {
  if (linkage === "common" || linkage === "appending") {
    parser.fail("invalid function linkage type", offset);
  }
  if (linkage !== "" && linkage !== "external" && defines === (linkage === "extern_weak")) {
    parser.fail(`invalid linkage for function ${defines ? "definition" : "declaration"}`, offset);
  }
}

/** `declare …` or `define … { … }`. */
export function parseFunction(parser: Parser): void {
  const { start, context } = parser;
  const defines = parser.take() === "define";
  const attachments: Attachment[] = [];
  while (!defines && parser.at("<metadata>")) attachments.push(parseAttachment(parser));
  const prefixStart = parser.start;
  const prefix = parsePrefix(parser, prefixStart);
  const callingConvention = parseCallingConvention(parser);
  const result = parseAttributes(parser, "result");
  const typeStart = parser.start;
  const resultType = parseResultType(parser);
  checkFunctionLinkage(parser, prefix, defines, prefixStart);
  if (!isResultType(resultType)) parser.fail("invalid function return type", typeStart);
  const nameStart = parser.start;
  if (!parser.at("<global>") && !parser.at("<global#>")) parser.fail("expected function name");
  const written = parser.takeKey();
  const { params, variadic } = parseParameters(parser);
  const unnamedAddress = parseUnnamedAddress(parser);
  const space = parser.addressSpace(parser.module.layout.programAddressSpace);

  const type = context.function(resultType, params.map((param) => param.type), variadic);
  const fn = new IrFunction("", type, space);
  applyPrefix(fn, prefix, start);
  fn.callingConvention = callingConvention;
  fn.unnamedAddress = unnamedAddress;
  const key = parser.globals.define(written, fn, nameStart);
  parseFunctionAttributes(parser, fn, result, params);
  if (!parser.at("{")) parseFunctionProperties(parser, fn);
  while (defines && parser.at("<metadata>")) attachments.push(parseAttachment(parser));
  for (const attachment of attachments) attachToGlobal(parser, fn, attachment);
  const locals = defines
    ? new LocalScope(parser, fn, parser.globals.takeForwardBlocks(key))
    : undefined;
  nameArguments(parser, fn, params, locals);
  if (locals) parseBody(parser, locals);
}

function parseFunctionAttributes(
  parser: Parser,
  fn: IrFunction,
  result: AttributeSet,
  params: readonly Parameter[],
): void {
  const { start } = parser;
  const own = parseAttributes(parser, "function");
  if (own.has("builtin")) parser.fail("'builtin' attribute not valid on function", start);
  const count = params.findLastIndex(({ attributes }) => attributes !== AttributeSet.EMPTY) + 1;
  if (count === 0 && own === AttributeSet.EMPTY && result === AttributeSet.EMPTY) return;
  const sets = params.slice(0, count).map((param) => param.attributes);
  fn.attributes = { function: own, result, params: sets };
  if (own !== AttributeSet.EMPTY) parser.attributes.add(fn);
}

function parseFunctionProperties(parser: Parser, fn: IrFunction): void {
  if (parser.accept("section")) fn.section = parser.string();
  if (parser.accept("partition")) fn.partition = parser.string();
  if (parser.at("comdat")) parseComdatUse(parser, fn);
  if (parser.accept("align")) fn.align = parser.alignment();
  if (parser.accept("gc")) fn.garbageCollector = parser.string();
  for (const keyword of HEADER_CONSTANTS) {
    if (parser.accept(keyword)) fn.setHeaderConstant(keyword, parseTypedConstant(parser));
  }
}

function nameArguments(
  parser: Parser,
  fn: IrFunction,
  params: readonly Parameter[],
  locals: LocalScope | undefined,
): void {
  params.forEach(({ key, offset }, index) => {
    const argument = fn.args[index];
    if (typeof key === "number") return locals?.number(argument, key);
    argument.setName(key);
    if (argument.name !== key) parser.fail(`redefinition of argument '%${key}'`, offset);
  });
}
