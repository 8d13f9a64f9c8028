// A recursive-descent parser that builds the IR as it reads. What the text may use before defining
// it (types, globals, attribute groups, metadata) has a table that settles it at the end.

import { type Bytes, isUtf16 } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";
import type { ReleaseName } from "../releases/names.ts";
import { dataLayoutOf } from "../ir/target/data_layout.ts";
import { DataLayoutError } from "../ir/target/layout_syntax.ts";
import type { Module } from "../ir/module.ts";
import { parseAttributeGroup, parseAttributes } from "./grammar/attributes.ts";
import { parseFunction } from "./grammar/functions.ts";
import { parseGlobal } from "./grammar/globals.ts";
import { parseComdat } from "./grammar/linkage.ts";
import { parseMetadata, parseNamedMetadata, parseNumberedMetadata } from "./grammar/metadata.ts";
import { parseTypeDefinition } from "./grammar/type.ts";
import { parseBlockUseOrder, parseUseOrder } from "./grammar/use_order.ts";
import { parseConstant } from "./grammar/value.ts";
import { type Dialect, type Grammar, Parser } from "./parser/parser.ts";
import { declareIntrinsics, replaceOutdated } from "./upgrade/resolve_intrinsics.ts";
import { upgradeMetadata } from "./upgrade/metadata.ts";

/** What a driver may decide for the text. */
export interface ParseOptions extends Dialect {
  /** Whose intrinsic names and attributes apply. */
  readonly release?: ReleaseName;
  /** Overrides the file's. */
  readonly triple?: Bytes;
  /** Settles the layout before anything needs it. Undefined keeps the written one. */
  readonly layoutFor?: (triple: Bytes, written: Bytes | undefined) => Bytes | undefined;
  /** Is told of what was read but dropped. */
  readonly warn?: (message: Bytes) => void;
}

const GRAMMAR: Grammar = {
  parameterAttributes: (parser) => parseAttributes(parser, "parameter"),
  constant: parseConstant,
  metadata: parseMetadata,
};

/** Reads IR text. Throws `ParseError`, `NotImplemented` or `LimitExceeded`. */
export function parseModule(source: Source, options: ParseOptions = {}): Module {
  const parser = new Parser(source, options, GRAMMAR);
  if (options.release) parser.context.release = options.release;
  refuseOtherFormats(parser);
  parser.next();
  parseHeader(parser, options);
  while (!parser.at("<end>")) parseEntity(parser);
  parser.attributes.finish();
  parser.types.finish();
  const outdated = declareIntrinsics(parser);
  parser.globals.finish();
  parser.metadata.finish();
  replaceOutdated(outdated);
  upgradeMetadata(parser, options.warn);
  return parser.module;
}

function refuseOtherFormats(parser: Parser): void {
  const { text } = parser.source;
  if (isUtf16(text)) parser.fail("the file is in UTF-16: save it as UTF-8");
  if (text.startsWith("BC\xC0\xDE") || text.startsWith("\xDE\xC0\x17\x0B")) {
    parser.notImplemented("reading bitcode");
  }
}

/** The triple, the layout and the source's name, which come before all else. */
function parseHeader(parser: Parser, { triple, layoutFor }: ParseOptions): void {
  const { module } = parser;
  let written: Bytes | undefined;
  let offset = 0;
  const assigned = (what: string): Bytes => {
    parser.expect("=", `expected '=' after ${what}`);
    if (what === "target datalayout") offset = parser.start;
    return parser.string();
  };
  for (;;) {
    if (parser.accept("source_filename")) module.sourceFileName = assigned("source_filename");
    else if (!parser.accept("target")) break;
    else if (parser.accept("triple")) module.triple = assigned("target triple");
    else if (parser.accept("datalayout")) written = assigned("target datalayout");
    else parser.fail("unknown target property");
  }
  // LLVM 3.7 had no rule on the alignment of bytes, and DXC aligns them to 32 bits.
  const isFromDxc = module.triple === "dxil-ms-dx";
  module.triple = triple ?? module.triple;
  const layout = layoutFor?.(module.triple, written) ?? written;
  try {
    if (layout) module.layout = dataLayoutOf(layout);
  } catch (error) {
    if (!(error instanceof DataLayoutError)) throw error;
    parser.fail(error.message, offset);
  }
  if (!isFromDxc && module.layout.abiAlign(parser.context.i8) !== 1) {
    parser.fail("i8 must be 8-bit aligned", offset);
  }
}

function parseEntity(parser: Parser): void {
  switch (parser.token) {
    case "define":
    case "declare":
      return parseFunction(parser);
    case "!":
      return parseNumberedMetadata(parser);
    case "<metadata>":
      return parseNamedMetadata(parser);
    case "<global>":
    case "<global#>":
      return parseGlobal(parser);
    case "<local>":
    case "<local#>":
      return parseTypeDefinition(parser);
    case "attributes":
      return parseAttributeGroup(parser);
    case "<comdat>":
      return parseComdat(parser);
    case "module":
      return parseModuleAsm(parser);
    case "uselistorder":
      return parseUseOrder(parser);
    case "uselistorder_bb":
      return parseBlockUseOrder(parser);
    case "^":
      return parser.notImplemented("module summaries");
    default:
      parser.fail("expected top-level entity");
  }
}

function parseModuleAsm(parser: Parser): void {
  parser.next();
  parser.expect("asm", "expected 'module asm'");
  const text = parser.string();
  parser.module.inlineAsm += text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
