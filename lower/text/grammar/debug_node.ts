// `!DIKind(name: value, …)`. A scalar field is read straight into its printed form, and is
// left out at its default, so equal nodes have equal keys.

import { DebugExpression } from "../../ir/debug/expression.ts";
import { ConstantInt } from "../../ir/constants.ts";
import {
  DebugNode,
  integerMetadata,
  type Metadata,
  type MetadataNode,
  metadataString,
  valueIn,
} from "../../ir/metadata.ts";
import { type Field, type Schema, schemaOf } from "../../ir/debug/schema.ts";
import { parseExpressionElements, parseScalar, zeroText } from "./debug_scalars.ts";
import { parseOperands, parseValueMetadata } from "./metadata_operands.ts";
import { RELEASES } from "../../releases/releases.ts";
import type { Parser } from "../parser/parser.ts";

/** A node as it is being read. */
interface Draft {
  readonly operands: (Metadata | undefined)[];
  readonly scalars: Map<string, string>;
}

const NO_NAMES: readonly string[] = [];

export function parseDebugNode(parser: Parser, distinct: boolean): MetadataNode {
  const { start, text: kind, context, metadata } = parser;
  const schema = schemaOf(kind);
  if (!schema && kind !== "DIExpression") parser.fail("expected metadata type");
  if (!distinct && (kind === "DICompileUnit" || kind === "DIAssignID")) {
    parser.fail(`missing 'distinct', required for !${kind}${kind === "DIAssignID" ? "()" : ""}`);
  }
  parser.enter();
  parser.next();
  parser.expect("(", "expected '(' here");
  metadata.hasDebugNodes = true;
  if (!schema) {
    const elements = parseExpressionElements(parser);
    parser.leave();
    return metadata.add(new DebugExpression(context, elements, distinct));
  }
  const { operands, scalars } = parseFields(parser, kind, schema);
  parser.leave();
  if (kind === "DISubprogram" && settleSubprogram(scalars) && !distinct) {
    parser.fail("missing 'distinct', required for !DISubprogram that is a Definition", start);
  }
  if (scalars.has("ptrAuthKey")) settleSignedPointer(scalars);
  const node = new DebugNode(context, kind, schema.operandNames, operands, scalars, distinct);
  const merged = parser.dialect.mergesDebugTypes && kind === "DICompositeType"
    ? metadata.identified(node)
    : node;
  return merged === node ? metadata.add(node) : merged;
}

/** `!DIArgList(values)`. */
export function parseArgumentList(parser: Parser): MetadataNode {
  parser.next();
  parser.expect("(", "expected '(' here");
  const value = (): Metadata =>
    parseValueMetadata(parser, true, "expected value-as-metadata operand");
  const operands = parser.list(")", "expected ')' here", value);
  return new DebugNode(parser.context, "DIArgList", NO_NAMES, operands, new Map());
}

function parseFields(parser: Parser, kind: string, { fields, operandNames }: Schema): Draft {
  const draft: Draft = { operands: operandNames.map(() => undefined), scalars: new Map() };
  const seen: Field[] = [];
  const { namesSourceLanguages } = RELEASES[parser.context.release];
  for (let more = !parser.at(")"); more; more = parser.accept(",")) {
    if (!parser.at("<label>")) parser.fail("expected field label here");
    const field = fields.get(parser.text);
    if (!field || (field.name.startsWith("sourceLanguage") && !namesSourceLanguages)) {
      parser.fail(`invalid field '${parser.text}'`);
    }
    if (seen.includes(field)) {
      parser.fail(`field '${field.name}' cannot be specified more than once`);
    }
    seen.push(field);
    parser.next();
    checkFieldFits(parser, kind, field);
    parseField(parser, field, draft);
  }
  const { start } = parser;
  parser.expect(")", "expected ')' here");
  if (fields.has("language")) settleLanguage(parser, seen, draft.scalars, start);
  for (const field of fields.values()) {
    if (field.isRequired && !seen.includes(field)) {
      parser.fail(`missing required field '${field.name}'`, start);
    }
  }
  const has = (name: string): boolean => seen.some((field) => field.name === name);
  if (kind === "DISubprogram" && parser.dialect.requiresSubprogramType && !has("type")) {
    parser.fail("missing required field 'type'", start);
  }
  if (has("checksumkind") !== has("checksum")) {
    parser.fail("'checksumkind' and 'checksum' must be provided together");
  }
  if (draft.scalars.has("isUnsigned") && draft.scalars.get("value")?.startsWith("-")) {
    parser.fail("unsigned enumerator with negative value");
  }
  return draft;
}

/** What a field takes in other kinds of node, but not in this one. */
function checkFieldFits(parser: Parser, kind: string, { name }: Field): void {
  if (kind === "DIGenericSubrange" && parser.at("<iN>")) {
    parser.notImplemented("a typed bound in a generic subrange");
  }
  if (kind === "DISubrange" && name === "count" && parser.at("<integer>") && parser.number < -1) {
    parser.fail("value for 'count' too small, limit is -1");
  }
  if (kind === "DISubrange" && name === "count" && parser.at("null")) {
    parser.fail("'count' cannot be null");
  }
  if (
    kind === "DIGlobalVariable" && name === "name" && parser.at("<string>") && parser.text === ""
  ) {
    parser.fail("'name' cannot be empty");
  }
}

/** A compile unit gives its language in one of two ways, and that one always prints. */
function settleLanguage(
  parser: Parser,
  seen: readonly Field[],
  scalars: Map<string, string>,
  end: number,
): void {
  const has = (field: string): boolean => seen.some(({ name }) => name === field);
  const ways = ["language", "sourceLanguageName"].filter(has);
  if (ways.length === 0) parser.fail("missing required field 'language'", end);
  if (ways.length > 1) {
    parser.fail(
      "can only specify one of 'language' and 'sourceLanguageName' on !DICompileUnit",
      end,
    );
  }
  if (has("sourceLanguageVersion") && has("language")) {
    parser.fail(
      "'sourceLanguageVersion' requires an associated 'sourceLanguageName' on !DICompileUnit",
      end,
    );
  }
  if (!scalars.has(ways[0])) scalars.set(ways[0], "0");
}

function parseField(parser: Parser, field: Field, draft: Draft): void {
  const { name, type, operand } = field;
  const { operands, scalars } = draft;
  if (type === "list") {
    for (const each of parseOperands(parser)) operands.push(each);
  } else if (type === "text") {
    const text = parser.string();
    if (text !== "") operands[operand] = metadataString(parser.context, text);
  } else if (type === "node" || (operand >= 0 && !parser.at("<integer>"))) {
    if (parser.at("null") && field.isNeverNull) parser.fail(`'${name}' cannot be null`);
    if (!parser.accept("null")) setOperand(draft, field, parser.grammar.metadata(parser));
  } else if (type === "i64") {
    operands[operand] = integerMetadata(parser.context.i64, BigInt(parseScalar(parser, field)));
  } else {
    const text = parseScalar(parser, field);
    if (text !== (field.initial ?? zeroText(type))) scalars.set(name, text);
  }
}

/** A size or a bound that is a constant is that number, however it was written. */
function setOperand({ operands, scalars }: Draft, field: Field, metadata: Metadata): void {
  const { name, type } = field;
  const value = valueIn(metadata);
  const steps = metadata instanceof DebugExpression ? metadata.operations : undefined;
  const isPush = type === "bound" && steps?.length === 1 && steps[0].name === "DW_OP_consts";
  if (isPush) scalars.set(name, String(BigInt.asIntN(64, steps[0].args[0])));
  else if (type === "bound" && value instanceof ConstantInt) {
    scalars.set(name, String(value.signed));
  } else if (type === "size" && value instanceof ConstantInt) {
    if (value.value !== 0n) scalars.set(name, String(value.value));
  } else operands[field.operand] = metadata;
}

const POINTER_AUTH_SWITCHES = ["IsAddressDiscriminated", "IsaPointer", "AuthenticatesNullValues"];

/** A pointer that has a key prints all its switches. */
function settleSignedPointer(scalars: Map<string, string>): void {
  for (const name of POINTER_AUTH_SWITCHES) {
    if (!scalars.has(`ptrAuth${name}`)) scalars.set(`ptrAuth${name}`, "false");
  }
}

/** Folds the old fields of a subprogram into `spFlags`, and says whether it is a definition. */
function settleSubprogram(scalars: Map<string, string>): boolean {
  const take = (name: string): string | undefined => {
    const text = scalars.get(name);
    scalars.delete(name);
    return text;
  };
  const virtuality = take("virtuality");
  const old = [
    virtuality && (virtuality.includes("pure") ? "DISPFlagPureVirtual" : "DISPFlagVirtual"),
    take("isLocal") && "DISPFlagLocalToUnit",
    !take("isDefinition") && "DISPFlagDefinition",
    take("isOptimized") && "DISPFlagOptimized",
  ];
  const flags = scalars.get("spFlags") ?? (old.filter(Boolean).join(" | ") || "0");
  scalars.set("spFlags", flags);
  if (flags.includes("Virtual") && !scalars.has("virtualIndex")) scalars.set("virtualIndex", "0");
  return flags.includes("DISPFlagDefinition");
}
