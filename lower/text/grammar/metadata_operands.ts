// The operands of tuples and of debug nodes.

import { Undef } from "../../ir/constants.ts";
import { type Metadata, type ValueMetadata, valueMetadata } from "../../ir/metadata.ts";
import type { Parser } from "../parser/parser.ts";
import { parseTypeAndPointee } from "./type.ts";
import { parseConstant, parseValue } from "./value.ts";

export function parseValueMetadata(
  parser: Parser,
  allowsLocals: boolean,
  complaint: string,
): ValueMetadata {
  const { start } = parser;
  const [type, pointee] = parseTypeAndPointee(parser, complaint);
  if (type.kind === "metadata") parser.fail("invalid metadata-value-metadata roundtrip", start);
  if (pointee && parser.accept("undef")) {
    // Not the one `ptr undef` of the context, which would stand for every pointee.
    const value = new Undef(type);
    parser.context.writtenPointees.set(value, pointee);
    return valueMetadata(value);
  }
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
