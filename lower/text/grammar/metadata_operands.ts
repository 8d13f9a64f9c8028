// The operands of tuples and of debug nodes.

import { type Metadata, type ValueMetadata, valueMetadata } from "../../ir/metadata.ts";
import type { Parser } from "../parser/parser.ts";
import { parseType } from "./type.ts";
import { parseConstant, parseValue } from "./value.ts";

export function parseValueMetadata(
  parser: Parser,
  allowsLocals: boolean,
  complaint: string,
): ValueMetadata {
  const { start } = parser;
  const type = parseType(parser, complaint);
  if (type.kind === "metadata") parser.fail("invalid metadata-value-metadata roundtrip", start);
  return valueMetadata(allowsLocals ? parseValue(parser, type) : parseConstant(parser, type));
}

/** Operands between braces. */
export function parseOperands(parser: Parser): (Metadata | undefined)[] {
  parser.enter();
  parser.expect("{", "expected '{' here");
  const operand = (): Metadata | undefined =>
    parser.accept("null") ? undefined : parser.grammar.metadata(parser);
  const operands = parser.list("}", "expected end of metadata node", operand);
  parser.leave();
  return operands;
}
