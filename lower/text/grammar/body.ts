//   body  = "{" block {block} {uselistorder} "}"
//   block = [label ":"] { {record} ["%" name "="] opcode [flags] operands {"," attachment} }

import type { BasicBlock } from "../../ir/block.ts";
import { FAST_MATH } from "../../ir/flags.ts";
import type { Instruction } from "../../ir/instructions.ts";
import type { DebugRecord } from "../../ir/metadata.ts";
import { holdsOnlyFloats } from "../../ir/type_rules.ts";
import type { Key } from "../parser/key.ts";
import type { LocalScope } from "../parser/local_scope.ts";
import { parseCall } from "./call.ts";
import * as control from "./control.ts";
import {
  ADDRESS_FLAGS,
  DISJOINT_FLAG,
  EXACT_FLAG,
  FAST_MATH_FLAGS,
  type FlagKeywords,
  NON_NEGATIVE_FLAG,
  parseFlags,
  SAME_SIGN_FLAG,
  WRAP_FLAGS,
} from "./flags.ts";
import * as memory from "./memory.ts";
import { parseDebugRecord, parseInstructionAttachments } from "./metadata.ts";
import * as operations from "./operations.ts";
import { parseUseOrder } from "./use_order.ts";
import type { Parser } from "../parser/parser.ts";

/** How to read what follows an opcode. */
interface Syntax {
  readonly parse: (parser: Parser, opcode: string) => Instruction;
  readonly flags: FlagKeywords | undefined;
}

const SYNTAXES = new Map<string, Syntax>();

function define(opcodes: string, parse: Syntax["parse"], flags?: FlagKeywords): void {
  for (const opcode of opcodes.split(" ")) SYNTAXES.set(opcode, { parse, flags });
}

define("add sub mul shl", operations.parseArithmetic, WRAP_FLAGS);
define("udiv sdiv lshr ashr", operations.parseArithmetic, EXACT_FLAG);
define("or", operations.parseArithmetic, DISJOINT_FLAG);
define("urem srem and xor", operations.parseArithmetic);
define("fadd fsub fmul fdiv frem", operations.parseArithmetic, FAST_MATH_FLAGS);
define("fneg", operations.parseUnary, FAST_MATH_FLAGS);
define("freeze", operations.parseUnary);
define("trunc", operations.parseCast, WRAP_FLAGS);
define("zext", operations.parseCast, NON_NEGATIVE_FLAG);
define("uitofp", operations.parseCast, new Map([...NON_NEGATIVE_FLAG, ...FAST_MATH_FLAGS]));
define("fptrunc fpext sitofp", operations.parseCast, FAST_MATH_FLAGS);
define("sext fptoui fptosi ptrtoint inttoptr bitcast addrspacecast", operations.parseCast);
define("ptrtoaddr", (parser, opcode) => parser.notImplemented(opcode));
define("icmp", operations.parseCompare, SAME_SIGN_FLAG);
define("fcmp", operations.parseCompare, FAST_MATH_FLAGS);
define("select", operations.parseSelect, FAST_MATH_FLAGS);
define("phi", operations.parsePhi, FAST_MATH_FLAGS);
define("extractelement", operations.parseExtractElement);
define("insertelement", operations.parseInsertElement);
define("shufflevector", operations.parseShuffle);
define("extractvalue", operations.parseExtractValue);
define("insertvalue", operations.parseInsertValue);
define("va_arg", operations.parseVariadicArgument);
define("alloca", memory.parseAlloca);
define("load", memory.parseLoad);
define("store", memory.parseStore);
define("getelementptr", memory.parseAddress, ADDRESS_FLAGS);
define("fence", memory.parseFence);
define("cmpxchg", memory.parseCompareExchange);
define("atomicrmw", memory.parseAtomicUpdate);
define("call tail musttail notail invoke callbr", parseCall);
define("ret", control.parseReturn);
define("br", control.parseBranch);
define("switch", control.parseSwitch);
define("indirectbr", control.parseIndirectBranch);
define("unreachable", control.parseUnreachable);
define("resume", control.parseResume);
define("landingpad", control.parseLandingPad);
define("catchswitch", control.parseCatchSwitch);
define("catchpad cleanuppad", control.parseFuncletPad);
define("catchret", control.parseCatchReturn);
define("cleanupret", control.parseCleanupReturn);

/** A function's blocks, with their braces. */
export function parseBody(parser: Parser, locals: LocalScope): void {
  parser.expect("{", "expected '{' in function body");
  parser.locals = locals;
  const atEnd = (): boolean => parser.at("}") || parser.at("uselistorder");
  if (atEnd()) parser.fail("function body requires at least one basic block");
  while (!atEnd()) {
    const { start } = parser;
    const key = parser.at("<label>") || parser.at("<label#>") ? parser.takeKey() : "";
    const block = locals.defineBlock(key, start);
    while (!parseStatement(parser, locals, block).isTerminator);
  }
  while (!parser.accept("}")) parseUseOrder(parser);
  locals.finish();
  parser.locals = undefined;
}

function parseStatement(parser: Parser, locals: LocalScope, block: BasicBlock): Instruction {
  let records: DebugRecord[] | undefined;
  while (parser.at("<record>")) (records ??= []).push(parseDebugRecord(parser));
  const { start, token } = parser;
  let key: Key = "";
  if (token === "<local>" || token === "<local#>") {
    key = parser.takeKey();
    parser.expect(
      "=",
      token === "<local>"
        ? "expected '=' after instruction name"
        : "expected '=' after instruction id",
    );
  }
  const instruction = parseInstruction(parser);
  instruction.sourceOffset = start;
  const hasAttachments = parser.attachmentsFollow || parser.accept(",");
  if (hasAttachments) parseInstructionAttachments(parser, instruction);
  if (hasAttachments || records) parser.metadata.instructions.push(instruction);
  instruction.debugRecords = records;
  locals.define(instruction, block, key, start);
  return instruction;
}

function parseInstruction(parser: Parser): Instruction {
  const { token, start } = parser;
  const syntax = SYNTAXES.get(token);
  if (!syntax) {
    const isEnd = token === "<end>";
    return parser.fail(
      isEnd ? "found end of file when expecting more instructions" : "expected instruction opcode",
    );
  }
  parser.next();
  const flags = syntax.flags ? parseFlags(parser, syntax.flags) : 0;
  const instruction = syntax.parse(parser, token);
  instruction.flags |= flags;
  if (instruction.flags & FAST_MATH && token !== "fcmp" && !holdsOnlyFloats(instruction.type)) {
    const what = `${instruction.opcode} without floating-point scalar or vector return type`;
    parser.fail(`fast-math-flags specified for ${what}`, start);
  }
  return instruction;
}
