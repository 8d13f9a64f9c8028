// Variables, aliases and ifuncs.

import { AttributeSet } from "../../ir/attributes.ts";
import type { Constant } from "../../ir/constants.ts";
import { GlobalAlias, GlobalVariable } from "../../ir/globals.ts";
import { SANITIZER_KEYWORDS } from "../keywords.ts";
import { parseAttributes } from "./attributes.ts";
import { parseExpression } from "./expression.ts";
import {
  applyPrefix,
  parseComdatUse,
  parseKeyword,
  parsePrefix,
  parseUnnamedAddress,
  type Prefix,
} from "./linkage.ts";
import { attachToGlobal, parseAttachment } from "./metadata.ts";
import { parseType } from "./type.ts";
import { parseConstant } from "./value.ts";
import { parseTypedConstant } from "./typed_constants.ts";
import type { Parser } from "../parser/parser.ts";

function parseThreadLocal(parser: Parser): string {
  if (!parser.accept("thread_local")) return "";
  if (!parser.accept("(")) return "thread_local";
  const model = parseKeyword(parser, ["localdynamic", "initialexec", "localexec"]) ||
    parser.fail("expected localdynamic, initialexec or localexec");
  parser.expect(")", "expected ')' after thread local model");
  return `thread_local(${model})`;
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
