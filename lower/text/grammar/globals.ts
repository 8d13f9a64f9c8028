// Variables, aliases, functions and comdats.

import { AttributeSet } from "../../ir/attributes.ts";
import type { Constant } from "../../ir/constants.ts";
import {
  GlobalAlias,
  type GlobalValue,
  GlobalVariable,
  HEADER_CONSTANTS,
  IrFunction,
  type Linkage,
} from "../../ir/globals.ts";
import type { Attachment } from "../../ir/metadata.ts";
import type { Type } from "../../ir/types.ts";
import type { Key } from "../parser/key.ts";
import { SANITIZER_KEYWORDS } from "../keywords.ts";
import { LocalScope } from "../parser/local_scope.ts";
import { parseAttributes, parseCallingConvention } from "./attributes.ts";
import { parseBody } from "./body.ts";
import { parseExpression } from "./expression.ts";
import { attachToGlobal, parseAttachment } from "./metadata.ts";
import { isResultType, parseParameterType, parseResultType, parseType } from "./type.ts";
import { parseConstant } from "./value.ts";
import { parseTypedConstant } from "./typed_constants.ts";
import type { Parser } from "../parser/parser.ts";

// deno-fmt-ignore
const LINKAGES: readonly Linkage[] = [
  "external", "private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak",
  "weak_odr", "common", "appending", "extern_weak",
];

// deno-fmt-ignore
const PREFIX_KEYWORDS: ReadonlySet<string> = new Set([
  ...LINKAGES, "dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport",
  "dllexport",
]);

/** The keywords that every kind of global starts with. */
interface Prefix extends Pick<GlobalValue, "dsoLocal" | "visibility" | "dllStorage"> {
  readonly linkage: Linkage | "";
}

/** The token, stepped over, if it is one of these. */
function parseKeyword<Keyword extends string>(
  parser: Parser,
  keywords: readonly Keyword[],
): Keyword | "" {
  return keywords.includes(parser.token as Keyword) ? parser.take() as Keyword : "";
}

const NO_PREFIX: Prefix = { linkage: "", dsoLocal: false, visibility: "", dllStorage: "" };

function parsePrefix(parser: Parser, offset: number): Prefix {
  if (!PREFIX_KEYWORDS.has(parser.token)) return NO_PREFIX;
  const linkage = parseKeyword(parser, LINKAGES);
  const saysLocal = parseKeyword(parser, ["dso_local", "dso_preemptable"]) === "dso_local";
  const visibility = parser.accept("default") ? "" : parseKeyword(parser, ["hidden", "protected"]);
  const dllStorage = parseKeyword(parser, ["dllimport", "dllexport"]);
  if (saysLocal && dllStorage === "dllimport") {
    parser.fail("dso_location and DLL-StorageClass mismatch");
  }
  const isLocal = linkage === "private" || linkage === "internal";
  if (isLocal && (visibility || dllStorage)) {
    const rule = visibility ? "must have default visibility" : "cannot have a DLL storage class";
    parser.fail(`symbol with local linkage ${rule}`, offset);
  }
  const dsoLocal = saysLocal || isLocal || (visibility !== "" && linkage !== "extern_weak");
  return { linkage, dsoLocal, visibility, dllStorage };
}

function applyPrefix(global: GlobalValue, prefix: Prefix, offset: number): void {
  global.linkage = prefix.linkage || "external";
  global.dsoLocal = prefix.dsoLocal;
  global.visibility = prefix.visibility;
  global.dllStorage = prefix.dllStorage;
  global.sourceOffset = offset;
}

function parseThreadLocal(parser: Parser): string {
  if (!parser.accept("thread_local")) return "";
  if (!parser.accept("(")) return "thread_local";
  const model = parseKeyword(parser, ["localdynamic", "initialexec", "localexec"]) ||
    parser.fail("expected localdynamic, initialexec or localexec");
  parser.expect(")", "expected ')' after thread local model");
  return `thread_local(${model})`;
}

function parseUnnamedAddress(parser: Parser): GlobalValue["unnamedAddress"] {
  return parseKeyword(parser, ["unnamed_addr", "local_unnamed_addr"]);
}

/** `@name = …`. */
export function parseGlobal(parser: Parser): void {
  const { start } = parser;
  const key = parser.takeKey();
  parser.expect(
    "=",
    typeof key === "string" ? "expected '=' in global variable" : "expected '=' after name",
  );
  const prefix = parsePrefix(parser, start);
  const threadLocal = parseThreadLocal(parser);
  const unnamedAddress = parseUnnamedAddress(parser);
  const keyword = parseKeyword(parser, ["alias", "ifunc"]);
  const global = keyword
    ? parseAlias(parser, keyword, prefix.linkage, start)
    : parseVariable(parser, prefix.linkage);
  applyPrefix(global, prefix, start);
  global.threadLocal = threadLocal;
  global.unnamedAddress = unnamedAddress;
  parser.globals.define(key, global, start);
  while (parser.accept(",")) {
    if (global instanceof GlobalVariable) parseVariableProperty(parser, global);
    else if (parser.accept("partition")) global.partition = parser.string();
    else parser.fail("unknown alias or ifunc property!");
  }
  if (!(global instanceof GlobalVariable)) return;
  global.attributes = parseAttributes(parser, "function");
  if (global.attributes !== AttributeSet.EMPTY) parser.attributes.add(global);
}

function parseVariable(parser: Parser, linkage: Prefix["linkage"]): GlobalVariable {
  const space = parser.addressSpace();
  const externallyInitialized = parser.accept("externally_initialized");
  const keyword = parseKeyword(parser, ["global", "constant"]) ||
    parser.fail("expected 'global' or 'constant'");
  const { start } = parser;
  const type = parseType(parser);
  const variable = new GlobalVariable("", type, space);
  if (linkage !== "external" && linkage !== "extern_weak") {
    variable.initializer = parseConstant(parser, type);
  }
  if (["function", "label", "metadata", "token", "x86_amx"].includes(type.kind)) {
    parser.fail("invalid type for global variable", start);
  }
  variable.isConstant = keyword === "constant";
  variable.externallyInitialized = externallyInitialized;
  return variable;
}

function parseVariableProperty(parser: Parser, variable: GlobalVariable): void {
  if (parser.accept("align")) variable.align = parser.alignment();
  else if (parser.accept("section")) variable.section = parser.string();
  else if (parser.accept("partition")) variable.partition = parser.string();
  else if (parser.at("comdat")) parseComdatUse(parser, variable);
  else if (parser.at("<metadata>")) attachToGlobal(parser, variable, parseAttachment(parser));
  else if (SANITIZER_KEYWORDS.includes(parser.token)) {
    variable.sanitizerKeywords.push(parser.take());
  } else if (parser.accept("code_model")) {
    const models = ["tiny", "small", "kernel", "medium", "large"];
    if (!models.includes(parser.text)) parser.fail("expected global code model string");
    variable.codeModel = parser.string();
  } else parser.fail("unknown global variable property!");
}

function parseAlias(
  parser: Parser,
  keyword: "alias" | "ifunc",
  linkage: Prefix["linkage"],
  offset: number,
): GlobalAlias {
  if (keyword === "alias" && ["common", "appending", "extern_weak"].includes(linkage)) {
    parser.fail("invalid linkage type for alias", offset);
  }
  const type = parseType(parser);
  parser.expect(",", "expected comma after alias or ifunc's type");
  const { start } = parser;
  const isUntyped = ["bitcast", "getelementptr", "addrspacecast", "inttoptr"].includes(
    parser.token,
  );
  const target: Constant = isUntyped
    ? parseExpression(parser, parser.context.ptr)
    : parseTypedConstant(parser);
  if (target.type.kind !== "pointer") {
    parser.fail("An alias or ifunc must have pointer type", start);
  }
  return new GlobalAlias(keyword, "", type, target, target.type.addressSpace);
}

/** `comdat` or `comdat($name)`. */
function parseComdatUse(parser: Parser, global: GlobalValue): void {
  const { start } = parser;
  parser.next();
  if (!parser.accept("(")) {
    if (global.name === "") parser.fail("comdat cannot be unnamed");
    global.comdat = parser.globals.useComdat(global.name, start);
    return;
  }
  if (!parser.at("<comdat>")) parser.fail("expected comdat variable");
  global.comdat = parser.globals.useComdat(parser.text, parser.start);
  parser.next();
  parser.expect(")", "expected ')' after comdat var");
}

/** `$name = comdat selection`. */
export function parseComdat(parser: Parser): void {
  const { start } = parser;
  const name = parser.takeText();
  parser.expect("=", "expected '=' here");
  parser.expect("comdat", "expected comdat keyword");
  const selections = ["any", "exactmatch", "largest", "nodeduplicate", "samesize"];
  const selection = parseKeyword(parser, selections) || parser.fail("unknown selection kind");
  parser.globals.defineComdat(name, selection, start);
}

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
