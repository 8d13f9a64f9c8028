// The instructions that compute a value from their operands alone. Each function starts after the
// opcode.

import {
  Binary,
  Cast,
  Compare,
  ExtractElement,
  ExtractValue,
  InsertElement,
  InsertValue,
  type Instruction,
  Phi,
  RareInstruction,
  Select,
  ShuffleVector,
  Unary,
} from "../../ir/instructions.ts";
import type { BasicBlock } from "../../ir/block.ts";
import {
  type BinaryOpcode,
  type CastOpcode,
  FLOAT_PREDICATES,
  type FloatPredicate,
  INTEGER_PREDICATES,
  type IntegerPredicate,
} from "../../ir/opcodes.ts";
import { haveSameLanes } from "../../ir/type_rules.ts";
import { aggregateMemberType, isAggregate, scalarOf, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { canExtract, canInsert, checkCast, shuffleMask } from "./operand_checks.ts";
import { parseType, parseTypeAndPointee } from "./type.ts";
import { parseOperand, parseValue } from "./value.ts";
import type { Parser } from "../parser/parser.ts";
import { describeType } from "../print/type.ts";

/** A comma, then a typed operand. */
function parseNextOperand(parser: Parser, complaint: string): Value {
  parser.expect(",", complaint);
  return parseOperand(parser);
}

export function parseArithmetic(parser: Parser, opcode: string): Instruction {
  const { start } = parser;
  const isLogical = opcode === "and" || opcode === "or" || opcode === "xor";
  const left = parseOperand(parser);
  parser.expect(
    ",",
    isLogical ? "expected ',' in logical operation" : "expected ',' in arithmetic operation",
  );
  const right = parseValue(parser, left.type);
  if (scalarOf(left.type).kind !== (opcode[0] === "f" ? "float" : "integer")) {
    const complaint = isLogical
      ? "instruction requires integer or integer vector operands"
      : "invalid operand type for instruction";
    parser.fail(complaint, start);
  }
  return new Binary(opcode as BinaryOpcode, left, right);
}

export function parseUnary(parser: Parser, opcode: string): Instruction {
  const { start } = parser;
  const value = parseOperand(parser);
  if (opcode === "fneg" && scalarOf(value.type).kind !== "float") {
    parser.fail("invalid operand type for instruction", start);
  }
  return new Unary(opcode as "fneg" | "freeze", value);
}

export function parseCast(parser: Parser, opcode: string): Instruction {
  const { start } = parser;
  const value = parseOperand(parser);
  parser.expect("to", "expected 'to' after cast value");
  const [to, pointee] = parseTypeAndPointee(parser);
  checkCast(parser, opcode as CastOpcode, value, to, start);
  const cast = new Cast(opcode as CastOpcode, value, to);
  if (pointee) parser.context.writtenPointees.set(cast, pointee);
  return cast;
}

export function parseCompare(parser: Parser, opcode: string): Instruction {
  const isFloat = opcode === "fcmp";
  const predicates: readonly string[] = isFloat ? FLOAT_PREDICATES : INTEGER_PREDICATES;
  if (!predicates.includes(parser.token)) {
    parser.fail(`expected ${opcode} predicate (e.g. '${isFloat ? "oeq" : "eq"}')`);
  }
  const predicate = parser.take() as FloatPredicate | IntegerPredicate;
  const { start } = parser;
  const left = parseOperand(parser);
  parser.expect(",", "expected ',' after compare value");
  const right = parseValue(parser, left.type);
  const { kind } = scalarOf(left.type);
  if (isFloat ? kind !== "float" : kind !== "integer" && kind !== "pointer") {
    parser.fail(`${opcode} requires ${isFloat ? "floating point" : "integer"} operands`, start);
  }
  return new Compare(isFloat ? "fcmp" : "icmp", predicate, left, right);
}

export function parseSelect(parser: Parser): Instruction {
  const { start } = parser;
  const condition = parseOperand(parser);
  const ifTrue = parseNextOperand(parser, "expected ',' after select condition");
  const ifFalse = parseNextOperand(parser, "expected ',' after select value");
  const complaint = selectComplaint(condition.type, ifTrue.type, ifFalse.type);
  if (complaint) parser.fail(complaint, start);
  return new Select(condition, ifTrue, ifFalse);
}

function selectComplaint(condition: Type, ifTrue: Type, ifFalse: Type): string | undefined {
  const { i1 } = condition.context;
  if (ifTrue !== ifFalse) return "both values to select must have same type";
  if (ifTrue.kind === "token") return "select values cannot have token type";
  if (condition === i1) return undefined;
  if (condition.kind !== "vector") return "select condition must be i1 or <n x i1>";
  if (condition.element !== i1) return "vector select condition element type must be i1";
  if (ifTrue.kind !== "vector") return "selected values for vector select must be vectors";
  if (haveSameLanes(condition, ifTrue)) return undefined;
  return "vector select requires selected vectors to have the same vector length as " +
    "select condition";
}

export function parseExtractElement(parser: Parser): Instruction {
  const { start } = parser;
  const vector = parseOperand(parser);
  const index = parseNextOperand(parser, "expected ',' after extract value");
  if (!canExtract(vector, index)) parser.fail("invalid extractelement operands", start);
  return new ExtractElement(vector, index);
}

export function parseInsertElement(parser: Parser): Instruction {
  const { start } = parser;
  const vector = parseOperand(parser);
  const element = parseNextOperand(parser, "expected ',' after insertelement value");
  const index = parseNextOperand(parser, "expected ',' after insertelement value");
  if (!canInsert(vector, element, index)) parser.fail("invalid insertelement operands", start);
  return new InsertElement(vector, element, index);
}

export function parseShuffle(parser: Parser): Instruction {
  const { start } = parser;
  const left = parseOperand(parser);
  const right = parseNextOperand(parser, "expected ',' after shuffle mask");
  const lanes = parseNextOperand(parser, "expected ',' after shuffle value");
  const mask = shuffleMask(parser, [left, right, lanes], start);
  if (!mask) return parser.fail("invalid shufflevector operands", start);
  return new ShuffleVector(left, right, mask);
}

function parseIndices(parser: Parser): number[] {
  if (!parser.at(",")) parser.fail("expected ',' as start of index list");
  const indices: number[] = [];
  while (parser.acceptOperandComma()) indices.push(parser.unsigned32());
  return indices.length > 0 ? indices : parser.fail("expected index");
}

function memberAt(
  parser: Parser,
  opcode: string,
  { type }: Value,
  indices: readonly number[],
  offset: number,
): Type {
  if (!isAggregate(type)) {
    parser.fail(`${opcode} operand must be aggregate type`, offset);
  }
  return aggregateMemberType(type, indices) ?? parser.fail(`invalid indices for ${opcode}`, offset);
}

export function parseExtractValue(parser: Parser, opcode: string): Instruction {
  const { start } = parser;
  const aggregate = parseOperand(parser);
  const indices = parseIndices(parser);
  memberAt(parser, opcode, aggregate, indices, start);
  return new ExtractValue(aggregate, indices);
}

export function parseInsertValue(parser: Parser, opcode: string): Instruction {
  const { start } = parser;
  const aggregate = parseOperand(parser);
  parser.expect(",", "expected comma after insertvalue operand");
  const memberStart = parser.start;
  const member = parseOperand(parser);
  const indices = parseIndices(parser);
  const field = memberAt(parser, opcode, aggregate, indices, start);
  if (field !== member.type) {
    const types = `'${describeType(member.type)}' instead of '${describeType(field)}'`;
    parser.fail(`insertvalue operand and field disagree in type: ${types}`, memberStart);
  }
  return new InsertValue(aggregate, member, indices);
}

export function parsePhi(parser: Parser): Instruction {
  const { start } = parser;
  const phi = new Phi(parseType(parser));
  if (phi.type.kind === "function") parser.fail("phi node must have first class type", start);
  for (let more = parser.at("["); more; more = parser.acceptOperandComma()) {
    parser.expect("[", "expected '[' in phi value list");
    const value = parseValue(parser, phi.type);
    parser.expect(",", "expected ',' after insertelement value");
    phi.addIncoming(value, parseValue(parser, parser.context.label) as BasicBlock);
    parser.expect("]", "expected ']' in phi value list");
  }
  return phi;
}

export function parseVariadicArgument(parser: Parser): Instruction {
  const list = parseOperand(parser);
  parser.expect(",", "expected ',' after vaarg operand");
  const { start } = parser;
  const type = parseType(parser);
  if (type.kind === "function") parser.fail("va_arg requires operand with first class type", start);
  return new RareInstruction("va_arg", type, [list]);
}
