// Terminators other than calls, and the pads of exception handling.

import { Constant, ConstantInt } from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import {
  Branch,
  type Instruction,
  RareInstruction,
  Return,
  Switch,
  Unreachable,
} from "../../ir/instructions.ts";
import type { BasicBlock } from "../../ir/block.ts";
import type { Value } from "../../ir/value.ts";
import { parseResultType, parseType } from "./type.ts";
import { parseArgumentValue } from "./metadata.ts";
import { parseBlock, parseOperand, parseValue } from "./value.ts";
import type { Parser } from "../parser/parser.ts";
import { describeType } from "../print/type.ts";

export function parseReturn(parser: Parser): Instruction {
  const { start, context } = parser;
  const type = parseResultType(parser);
  const operands = type === context.void ? [] : [parseValue(parser, type)];
  const { result } = parser.locals!.owner.valueType;
  if (type !== result) {
    parser.fail(`value doesn't match function result type '${describeType(result)}'`, start);
  }
  return new Return(context, operands[0]);
}

export function parseBranch(parser: Parser): Instruction {
  const { start, context } = parser;
  const first = parseOperand(parser);
  if (first.type === context.label) return new Branch(first as BasicBlock);
  if (first.type !== context.i1) parser.fail("branch condition must have 'i1' type", start);
  parser.expect(",", "expected ',' after branch condition");
  const ifTrue = parseBlock(parser);
  parser.expect(",", "expected ',' after true destination");
  return new Branch(ifTrue, parseBlock(parser), first);
}

export function parseSwitch(parser: Parser): Instruction {
  const { start } = parser;
  const condition = parseOperand(parser);
  parser.expect(",", "expected ',' after switch condition");
  const table = new Switch(condition, parseBlock(parser));
  parser.expect("[", "expected '[' with switch table");
  if (condition.type.kind !== "integer") {
    parser.fail("switch condition must have integer type", start);
  }
  const seen = new Set<Value>();
  while (!parser.accept("]")) {
    const caseStart = parser.start;
    const value = parseOperand(parser);
    parser.expect(",", "expected ',' after case value");
    const block = parseBlock(parser);
    if (seen.has(value)) parser.fail("duplicate case value in switch", caseStart);
    if (!(value instanceof ConstantInt)) {
      parser.fail("case value is not a constant integer", caseStart);
    }
    seen.add(value);
    table.addCase(value, block);
  }
  return table;
}

export function parseIndirectBranch(parser: Parser): Instruction {
  const { start } = parser;
  const address = parseOperand(parser);
  parser.expect(",", "expected ',' after indirectbr address");
  parser.expect("[", "expected '[' with indirectbr");
  if (address.type.kind !== "pointer") {
    parser.fail("indirectbr address must have pointer type", start);
  }
  const targets = parser.list("]", "expected ']' at end of block list", () => parseBlock(parser));
  return new RareInstruction("indirectbr", parser.context.void, [address, ...targets]);
}

export function parseUnreachable(parser: Parser): Instruction {
  return new Unreachable(parser.context);
}

export function parseResume(parser: Parser): Instruction {
  return new RareInstruction("resume", parser.context.void, [parseOperand(parser)]);
}

/** The operands are the clauses. One of array type is a filter. */
export function parseLandingPad(parser: Parser): Instruction {
  const type = parseType(parser);
  const flags = parser.accept("cleanup") ? Flag.cleanup : 0;
  const clauses: Value[] = [];
  while (parser.at("catch") || parser.at("filter")) {
    const keyword = parser.take();
    const { start } = parser;
    const clause = parseOperand(parser);
    if ((clause.type.kind === "array") !== (keyword === "filter")) {
      parser.fail(`'${keyword}' clause has an invalid type`, start);
    }
    if (!(clause instanceof Constant)) parser.fail("clause argument must be a constant", start);
    clauses.push(clause);
  }
  const pad = new RareInstruction("landingpad", type, clauses);
  pad.flags = flags;
  return pad;
}

/** `within %pad` or `from %pad`. */
function parsePad(parser: Parser, opcode: string, keyword: string): Value {
  parser.expect(keyword, `expected '${keyword}' after ${opcode}`);
  return parseValue(parser, parser.context.simple("token"));
}

/** The block after `unwind`, or none for `to caller`. */
function parseUnwindTarget(parser: Parser, opcode: string): BasicBlock[] {
  parser.expect("unwind", `expected 'unwind' in ${opcode}`);
  if (!parser.accept("to")) return [parseBlock(parser)];
  parser.expect("caller", `expected 'caller' in ${opcode}`);
  return [];
}

export function parseCatchSwitch(parser: Parser, opcode: string): Instruction {
  const parent = parsePad(parser, opcode, "within");
  parser.expect("[", "expected '[' with catchswitch labels");
  if (parser.at("]")) parser.fail("expected type");
  const handlers = parser.list(
    "]",
    "expected ']' after catchswitch labels",
    () => parseBlock(parser),
  );
  const unwind = parseUnwindTarget(parser, opcode);
  const dispatch = new RareInstruction("catchswitch", parent.type, [
    parent,
    ...handlers,
    ...unwind,
  ]);
  if (unwind.length > 0) dispatch.flags = Flag.unwind;
  return dispatch;
}

export function parseFuncletPad(parser: Parser, opcode: string): Instruction {
  const parent = parsePad(parser, opcode, "within");
  parser.expect("[", "expected '[' in catchpad/cleanuppad");
  const argument = (): Value => parseArgumentValue(parser, parseType(parser));
  const args = parser.list("]", "expected ',' in argument list", argument);
  return new RareInstruction(opcode as "catchpad" | "cleanuppad", parent.type, [parent, ...args]);
}

export function parseCatchReturn(parser: Parser, opcode: string): Instruction {
  const pad = parsePad(parser, opcode, "from");
  parser.expect("to", "expected 'to' in catchret");
  return new RareInstruction("catchret", parser.context.void, [pad, parseBlock(parser)]);
}

export function parseCleanupReturn(parser: Parser, opcode: string): Instruction {
  const operands = [parsePad(parser, opcode, "from"), ...parseUnwindTarget(parser, opcode)];
  return new RareInstruction("cleanupret", parser.context.void, operands);
}
