// The operands of aggregates and of constant expressions.

import type { Constant } from "../../ir/constants.ts";
import type { Parser } from "../parser/parser.ts";
import { parseType } from "./type.ts";

/** A type, then a constant of it. */
export function parseTypedConstant(parser: Parser): Constant {
  return parser.grammar.constant(parser, parseType(parser));
}

/** Typed constants up to a closing mark. */
export function parseConstants(parser: Parser, close: string, complaint: string): Constant[] {
  return parser.list(close, complaint, () => parseTypedConstant(parser));
}
