// Constant expressions, folded as they are read.

import {
  type Constant,
  constantExpression,
  ConstantInt,
  constantInt,
  zero,
} from "../../ir/constants.ts";
import {
  foldAddress,
  foldBinary,
  foldCast,
  foldExtractElement,
  foldInsertElement,
  foldShuffle,
} from "../../ir/arithmetic/fold.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import { addressType } from "../../ir/instructions.ts";
import { BINARY_OPCODES, CAST_OPCODES, type CastOpcode } from "../../ir/opcodes.ts";
import { scalarOf, type Type } from "../../ir/types.ts";
import type { Key } from "../parser/key.ts";
import { canExtract, canInsert, checkAddress, checkCast, shuffleMask } from "./operand_checks.ts";
import { ADDRESS_FLAGS, NO_FLAGS, parseFlags, WRAP_FLAGS } from "./flags.ts";
import { parseType } from "./type.ts";
import { parseConstants, parseTypedConstant } from "./typed_constants.ts";
import type { Parser } from "../parser/parser.ts";

/** @param type What is wanted. Only the expressions that name a global go by it. */
export function parseExpression(parser: Parser, type: Type): Constant {
  const { start } = parser;
  const opcode = parser.take();
  switch (opcode) {
    case "getelementptr":
      return parseAddress(parser, start);
    case "trunc":
    case "ptrtoint":
    case "inttoptr":
    case "bitcast":
    case "addrspacecast":
      return parseCast(parser, opcode, start);
    case "add":
    case "sub":
    case "xor":
      return parseBinary(parser, opcode, start);
    case "extractelement":
    case "insertelement":
    case "shufflevector":
      return parseVectorOperation(parser, opcode, start);
    case "blockaddress":
      return parseBlockAddress(parser, type);
    case "dso_local_equivalent":
    case "no_cfi": {
      const offset = parser.start;
      const key = parseGlobalKey(parser, `expected global value name in ${opcode}`);
      if (opcode !== "no_cfi" && parser.globals.find(key) instanceof GlobalVariable) {
        parser.fail(`expected a function, alias to function, or ifunc in ${opcode}`, offset);
      }
      return constantExpression(type, { opcode }, [parser.globals.use(key, type, offset)]);
    }
    case "ptrauth":
      return parseSignedPointer(parser, start);
    case "ptrtoaddr":
      return parser.notImplemented("ptrtoaddr", start);
  }
  const removed = ["icmp", "fcmp", "select", "fneg", "extractvalue", "insertvalue"];
  const wasOne = removed.concat(BINARY_OPCODES, CAST_OPCODES).includes(opcode);
  return parser.fail(
    wasOne ? `${opcode} constexprs are no longer supported` : "expected value token",
    start,
  );
}

/** Folding works lane by lane, so it builds a whole vector. */
function countLanes(parser: Parser, type: Type, offset: number): void {
  if (type.kind === "vector" && !type.scalable) parser.expand(type.length, offset);
}

function parseCast(parser: Parser, opcode: CastOpcode, offset: number): Constant {
  parser.expect("(", "expected '(' after constantexpr cast");
  const value = parseTypedConstant(parser);
  parser.expect("to", "expected 'to' in constantexpr cast");
  const to = parseType(parser);
  parser.expect(")", "expected ')' at end of constantexpr cast");
  checkCast(parser, opcode, value, to, offset);
  countLanes(parser, to, offset);
  return foldCast(opcode, value, to)!;
}

function parseBinary(parser: Parser, opcode: "add" | "sub" | "xor", offset: number): Constant {
  const flags = parseFlags(parser, opcode === "xor" ? NO_FLAGS : WRAP_FLAGS);
  parser.expect("(", "expected '(' in binary constantexpr");
  const left = parseTypedConstant(parser);
  parser.expect(",", "expected comma in binary constantexpr");
  const right = parseTypedConstant(parser);
  parser.expect(")", "expected ')' in binary constantexpr");
  if (left.type !== right.type) parser.fail("operands of constexpr must have same type", offset);
  if (scalarOf(left.type).kind !== "integer") {
    parser.fail("constexpr requires integer or integer vector operands", offset);
  }
  countLanes(parser, left.type, offset);
  return foldBinary(opcode, left, right, flags)!;
}

function parseAddress(parser: Parser, offset: number): Constant {
  const flags = parseFlags(parser, ADDRESS_FLAGS);
  const inRange = parser.accept("inrange") ? parseInRange(parser, offset) : undefined;
  parser.expect("(", "expected '(' in constantexpr");
  const sourceType = parseType(parser);
  parser.expect(",", "expected comma after getelementptr's type");
  const operands = parseConstants(parser, ")", "expected ')' in constantexpr");
  const [pointer, ...indices] = operands;
  if (!pointer) parser.fail("base of getelementptr must be a pointer", offset);
  checkAddress(parser, sourceType, pointer, indices, operands.map(() => offset));
  const type = addressType(pointer, indices);
  for (const _ of operands) countLanes(parser, type, offset);
  return foldAddress({ flags, sourceType, inRange }, pointer, indices);
}

function parseInRange(parser: Parser, offset: number): [bigint, bigint] {
  const [start, end] = ["(", ","].map((mark) => {
    parser.expect(mark, `expected '${mark}'`);
    if (!parser.at("<integer>")) parser.fail("expected integer");
    const bound = parser.bigInteger;
    if (BigInt.asIntN(32, bound) !== bound) {
      parser.notImplemented("an inrange bound of over 32 bits");
    }
    parser.next();
    return bound;
  });
  parser.expect(")", "expected ')'");
  if (start >= end) parser.fail("expected end to be larger than start", offset);
  return [start, end];
}

function parseVectorOperation(parser: Parser, opcode: string, offset: number): Constant {
  parser.expect("(", "expected '(' in constantexpr");
  const operands = parseConstants(parser, ")", "expected ')' in constantexpr");
  const extracts = opcode === "extractelement";
  if (operands.length !== (extracts ? 2 : 3)) {
    parser.fail(`expected ${extracts ? "two" : "three"} operands to ${opcode}`, offset);
  }
  const [first, second, third] = operands;
  if (opcode === "shufflevector") {
    const mask = shuffleMask(parser, operands, offset);
    if (!mask) return parser.fail("invalid operands to shufflevector", offset);
    return foldShuffle(first, second, mask)!;
  }
  if (!(extracts ? canExtract(first, second) : canInsert(first, second, third))) {
    parser.fail(`invalid ${opcode} operands`, offset);
  }
  if (extracts) return foldExtractElement(first, second)!;
  countLanes(parser, first.type, offset);
  return foldInsertElement(first, second, third)!;
}

function parseGlobalKey(parser: Parser, complaint: string): Key {
  if (!parser.at("<global>") && !parser.at("<global#>")) parser.fail(complaint);
  return parser.takeKey();
}

function parseBlockAddress(parser: Parser, type: Type): Constant {
  parser.expect("(", "expected '(' in block address expression");
  const ownerOffset = parser.start;
  const owner = parseGlobalKey(parser, "expected function name in blockaddress");
  parser.expect(",", "expected comma in block address expression");
  const labelOffset = parser.start;
  if (!parser.at("<local>") && !parser.at("<local#>")) {
    parser.fail("expected basic block name in blockaddress");
  }
  const label = parser.takeKey();
  parser.expect(")", "expected ')' in block address expression");
  return parser.globals.blockAddress(owner, label, type, [ownerOffset, labelOffset]);
}

/** `ptrauth (pointer, key [, discriminator [, address]])`. */
function parseSignedPointer(parser: Parser, offset: number): Constant {
  const { i32, i64, ptr } = parser.context;
  parser.expect("(", "expected '(' in constant ptrauth expression");
  const operands = parseConstants(parser, ")", "expected ')' in constant ptrauth expression");
  const [pointer, key, discriminator = constantInt(i64, 0), address = zero(ptr)] = operands;
  const fail = (what: string): never => parser.fail(`constant ptrauth ${what}`, offset);
  if (operands.length < 2 || operands.length > 4) fail("takes two to four operands");
  if (pointer.type.kind !== "pointer") fail("base pointer must be a pointer");
  if (!(key instanceof ConstantInt) || key.type !== i32) fail("key must be i32 constant");
  if (!(discriminator instanceof ConstantInt) || discriminator.type !== i64) {
    fail("integer discriminator must be i64 constant");
  }
  if (address.type.kind !== "pointer") fail("address discriminator must be a pointer");
  const parts = [pointer, key, discriminator, address];
  return constantExpression(pointer.type, { opcode: "ptrauth" }, parts);
}
