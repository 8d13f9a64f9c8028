//   metadata = node | "!" string | type value
//   node     = "!" N | "!{" [(metadata | "null") {"," …}] "}" | "!" Kind "(" fields ")"

import type { Bytes } from "../../../support/bytes.ts";
import type { GlobalValue } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import {
  type Attachment,
  type DebugRecord,
  type Metadata,
  MetadataNode,
  metadataString,
  MetadataValue,
} from "../../ir/metadata.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { parseArgumentList, parseDebugNode } from "./debug_node.ts";
import { parseOperands, parseValueMetadata } from "./metadata_operands.ts";
import { parseValue } from "./value.ts";
import type { Parser } from "../parser/parser.ts";

/** @param allowsLocals Whether it may mention a function's values, as no node's operand may. */
export function parseMetadata(parser: Parser, allowsLocals = false): Metadata {
  if (parser.at("<metadata>")) {
    const isList = allowsLocals && parser.text === "DIArgList";
    return isList ? parseArgumentList(parser) : parseDebugNode(parser, false);
  }
  if (!parser.accept("!")) {
    return parseValueMetadata(parser, allowsLocals, "expected metadata operand");
  }
  if (parser.at("<string>")) return metadataString(parser.context, parser.takeText());
  return parseNodeAfterMark(parser);
}

/** An operand of a call or a pad, which may be metadata. */
export function parseArgumentValue(parser: Parser, type: Type): Value {
  return type.kind === "metadata" ? parseMetadataValue(parser) : parseValue(parser, type);
}

/** What follows the type `metadata` in an argument list. */
function parseMetadataValue(parser: Parser): MetadataValue {
  const value = new MetadataValue(parseMetadata(parser, true));
  parser.metadata.values.push(value);
  return value;
}

function parseNode(parser: Parser): MetadataNode {
  if (parser.at("<metadata>")) return parseDebugNode(parser, false);
  parser.expect("!", "expected '!' here");
  return parseNodeAfterMark(parser);
}

function parseNodeAfterMark(parser: Parser): MetadataNode {
  if (parser.at("{")) return parseTuple(parser, false);
  const { start } = parser;
  return parser.metadata.use(parser.unsigned32(), start);
}

function parseTuple(parser: Parser, distinct: boolean): MetadataNode {
  return parser.metadata.add(new MetadataNode(parser.context, parseOperands(parser), distinct));
}

/** `!N = [distinct] node`. */
export function parseNumberedMetadata(parser: Parser): void {
  parser.next();
  const number = parser.unsigned32();
  parser.expect("=", "expected '=' here");
  if (parser.at("metadata")) parser.fail("unexpected type in metadata definition");
  const distinct = parser.accept("distinct");
  if (parser.at("<metadata>")) parser.metadata.define(number, parseDebugNode(parser, distinct));
  else {
    parser.expect("!", "Expected '!' here");
    parser.metadata.define(number, parseTuple(parser, distinct));
  }
}

/** `!name = !{ nodes }`. A name that is defined twice gets both lists. */
export function parseNamedMetadata(parser: Parser): void {
  const nodes = parser.module.ensureNamedMetadata(parser.takeText());
  parser.expect("=", "expected '=' here");
  parser.expect("!", "Expected '!' here");
  parser.expect("{", "Expected '{' here");
  parser.list("}", "expected end of metadata node", () => {
    if (parser.at("<metadata>") && parser.text === "DIExpression") {
      return nodes.push(parseNode(parser));
    }
    parser.expect("!", "Expected '!' here");
    const { start } = parser;
    return nodes.push(parser.metadata.use(parser.unsigned32(), start));
  });
}

/** `!kind node`. */
export function parseAttachment(parser: Parser): Attachment {
  const kind = parser.takeText();
  parser.context.attachmentKinds.add(kind);
  return { kind, node: parseNode(parser) };
}

export function attachToGlobal(parser: Parser, global: GlobalValue, attachment: Attachment): void {
  global.attachments.push(attachment);
  parser.metadata.attachments.push(attachment);
}

/** The attachments after an instruction. Their first comma has been read. */
export function parseInstructionAttachments(parser: Parser, instruction: Instruction): void {
  parser.attachmentsFollow = false;
  let byKind: Map<Bytes, Attachment> | undefined;
  do {
    if (!parser.at("<metadata>")) parser.fail("expected metadata after comma");
    const attachment = parseAttachment(parser);
    if (attachment.kind === "dbg") instruction.debugLocation = attachment.node;
    else (byKind ??= new Map()).set(attachment.kind, attachment);
  } while (parser.accept(","));
  instruction.attachments = byKind && [...byKind.values()];
}

/** Each record's operands: `m` for any metadata and `n` for a node. */
const RECORD_OPERANDS: ReadonlyMap<string, string> = new Map(
  Object.entries({ value: "mnnn", declare: "mnnn", assign: "mnnnmnn", label: "nn" }),
);

/** `#dbg_kind(operands)`. */
export function parseDebugRecord(parser: Parser): DebugRecord {
  const { spelling } = parser;
  if (spelling === "#dbg_declare_value") parser.notImplemented(spelling);
  const kind = spelling.slice("#dbg_".length) as DebugRecord["kind"];
  const shape = spelling.startsWith("#dbg_") && RECORD_OPERANDS.get(kind);
  if (!shape) return parser.fail("expected debug record type here", parser.start + 1);
  parser.metadata.hasRecords = true;
  parser.next();
  const operands = Array.from(shape, (letter, index) => {
    if (index === 0) parser.expect("(", "Expected '(' here");
    else parser.expect(",", "Expected ',' here");
    return letter === "m" ? parseMetadata(parser, true) : parseNode(parser);
  });
  parser.expect(")", "Expected ')' here");
  return { kind, operands };
}
