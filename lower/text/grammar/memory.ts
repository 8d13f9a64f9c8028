// The instructions that touch memory or compute addresses. A missing `align` comes from the layout.

import { isPowerOfTwo } from "../../ir/arithmetic/integers.ts";
import { constantInt } from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import {
  Alloca,
  type Atomicity,
  AtomicRmw,
  CompareExchange,
  Fence,
  GetElementPtr,
  type Instruction,
  Load,
  Store,
} from "../../ir/instructions.ts";
import { ATOMIC_OPERATIONS, type Ordering, ORDERINGS } from "../../ir/opcodes.ts";
import { scalarOf, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { checkAddress } from "./operand_checks.ts";
import { parseType } from "./type.ts";
import { parseOperand } from "./value.ts";
import type { Parser } from "../parser/parser.ts";

function parseFlag(parser: Parser, keyword: keyof typeof Flag): number {
  return parser.accept(keyword) ? Flag[keyword] : 0;
}

function parseOrdering(parser: Parser): Ordering {
  if (ORDERINGS.includes(parser.token as Ordering)) return parser.take() as Ordering;
  return parser.fail("Expected ordering on atomic instruction");
}

function parseAtomicity(parser: Parser): Atomicity {
  let scope = "";
  if (parser.accept("syncscope")) {
    parser.expect("(", "Expected '(' in syncscope");
    scope = parser.string();
    parser.expect(")", "Expected ')' in syncscope");
  }
  return { ordering: parseOrdering(parser), scope };
}

/** An optional `, align N`. */
function parseAlignment(parser: Parser): number | undefined {
  let align: number | undefined;
  while (parser.acceptOperandComma()) {
    parser.expect("align", "expected metadata or 'align'");
    align = parser.alignment();
  }
  return align;
}

export function parseAlloca(parser: Parser): Instruction {
  const flags = parseFlag(parser, "inalloca") | parseFlag(parser, "swifterror");
  const { start, context, module } = parser;
  const type = parseType(parser);
  if (["function", "label", "metadata", "token", "x86_amx"].includes(type.kind)) {
    parser.fail("invalid type for alloca", start);
  }
  let count: Value = constantInt(context.i32, 1);
  let more = parser.acceptOperandComma();
  if (more && !parser.at("align") && !parser.at("addrspace")) {
    const countStart = parser.start;
    count = parseOperand(parser);
    if (count.type.kind !== "integer") {
      parser.fail("element count must have integer type", countStart);
    }
    more = parser.acceptOperandComma();
  }
  const align = more && parser.accept("align") ? parser.alignment() : undefined;
  if (align) more = parser.acceptOperandComma();
  if (more && !parser.at("addrspace")) parser.fail("expected metadata or 'addrspace'");
  const space = more ? parser.addressSpace() : 0;
  if (!align && !parser.types.isSized(type)) parser.fail("Cannot allocate unsized type", start);
  const alloca = new Alloca(type, count, align ?? module.layout.preferredAlign(type), space);
  alloca.flags = flags;
  return alloca;
}

/** The alignment of a load or a store, once its last part is read. */
function accessAlignment(
  parser: Parser,
  opcode: "load" | "store",
  type: Type,
  atomicity: Atomicity | undefined,
  offset: number,
): number {
  const align = parseAlignment(parser);
  if (atomicity) {
    if (!align) parser.fail(`atomic ${opcode} must have explicit non-zero alignment`, offset);
    const banned = opcode === "load" ? "Release" : "Acquire";
    if (atomicity.ordering === "acq_rel" || atomicity.ordering === banned.toLowerCase()) {
      parser.fail(`atomic ${opcode} cannot use ${banned} ordering`, offset);
    }
  }
  if (align) return align;
  if (parser.types.isSized(type)) return parser.module.layout.abiAlign(type);
  const doing = opcode === "load" ? "loading" : "storing";
  return parser.fail(`${doing} unsized types is not allowed`, offset);
}

export function parseLoad(parser: Parser): Instruction {
  const isAtomic = parser.accept("atomic");
  const flags = parseFlag(parser, "volatile");
  const typeStart = parser.start;
  const type = parseType(parser);
  parser.expect(",", "expected comma after load's type");
  const { start } = parser;
  const pointer = parseOperand(parser);
  if (pointer.type.kind !== "pointer" || type.kind === "function") {
    parser.fail("load operand must be a pointer to a first class type", start);
  }
  const atomicity = isAtomic ? parseAtomicity(parser) : undefined;
  const align = accessAlignment(parser, "load", type, atomicity, isAtomic ? start : typeStart);
  const load = new Load(type, pointer, align);
  load.atomicity = atomicity;
  load.flags = flags;
  return load;
}

function parsePointer(parser: Parser, complaint: string): Value {
  const { start } = parser;
  const pointer = parseOperand(parser);
  return pointer.type.kind === "pointer" ? pointer : parser.fail(complaint, start);
}

export function parseStore(parser: Parser): Instruction {
  const isAtomic = parser.accept("atomic");
  const flags = parseFlag(parser, "volatile");
  const { start } = parser;
  const value = parseOperand(parser);
  parser.expect(",", "expected ',' after store operand");
  const pointer = parsePointer(parser, "store operand must be a pointer");
  const atomicity = isAtomic ? parseAtomicity(parser) : undefined;
  const align = accessAlignment(parser, "store", value.type, atomicity, start);
  const store = new Store(value, pointer, align);
  store.atomicity = atomicity;
  store.flags = flags;
  return store;
}

export function parseAddress(parser: Parser): Instruction {
  const sourceType = parseType(parser);
  parser.expect(",", "expected comma after getelementptr's type");
  const offsets = [parser.start];
  const pointer = parseOperand(parser);
  const indices: Value[] = [];
  while (parser.acceptOperandComma()) {
    offsets.push(parser.start);
    indices.push(parseOperand(parser));
  }
  checkAddress(parser, sourceType, pointer, indices, offsets);
  return new GetElementPtr(sourceType, pointer, indices);
}

export function parseFence(parser: Parser): Instruction {
  const atomicity = parseAtomicity(parser);
  const { ordering } = atomicity;
  if (ordering === "unordered" || ordering === "monotonic") {
    parser.fail(`fence cannot be ${ordering}`);
  }
  return new Fence(parser.context.void, atomicity);
}

/** An atomic operation is aligned to its whole size unless it says otherwise. */
function atomicAlignment(parser: Parser, type: Type): number {
  const size = parser.types.isSized(type) ? parser.module.layout.storeSize(type) : 1;
  return 2 ** Math.floor(Math.log2(Math.max(size, 1)));
}

export function parseCompareExchange(parser: Parser): Instruction {
  const flags = parseFlag(parser, "weak") | parseFlag(parser, "volatile");
  const pointer = parsePointer(parser, "cmpxchg operand must be a pointer");
  parser.expect(",", "expected ',' after cmpxchg address");
  const expected = parseOperand(parser);
  parser.expect(",", "expected ',' after cmpxchg cmp operand");
  const { start } = parser;
  const replacement = parseOperand(parser);
  const atomicity = parseAtomicity(parser);
  const failure = parseOrdering(parser);
  const align = parseAlignment(parser) ?? atomicAlignment(parser, expected.type);
  if (atomicity.ordering === "unordered") parser.fail("invalid cmpxchg success ordering");
  if (failure === "unordered" || failure === "release" || failure === "acq_rel") {
    parser.fail("invalid cmpxchg failure ordering");
  }
  if (expected.type !== replacement.type) {
    parser.fail("compare value and new value type do not match", start);
  }
  const exchange = new CompareExchange([pointer, expected, replacement], atomicity, failure, align);
  exchange.flags = flags;
  return exchange;
}

export function parseAtomicUpdate(parser: Parser): Instruction {
  const flags = parseFlag(parser, "volatile");
  const operation = ATOMIC_OPERATIONS.find((keyword) => parser.accept(keyword)) ??
    parser.fail("expected binary operation in atomicrmw");
  const pointer = parsePointer(parser, "atomicrmw operand must be a pointer");
  parser.expect(",", "expected ',' after atomicrmw address");
  const { start } = parser;
  const value = parseOperand(parser);
  const atomicity = parseAtomicity(parser);
  const align = parseAlignment(parser) ?? atomicAlignment(parser, value.type);
  if (atomicity.ordering === "unordered") parser.fail("atomicrmw cannot be unordered");
  const complaint = updateComplaint(parser, operation, value.type);
  if (complaint) parser.fail(`atomicrmw ${complaint}`, start);
  const update = new AtomicRmw(operation, pointer, value, atomicity, align);
  update.flags = flags;
  return update;
}

function updateComplaint(parser: Parser, operation: string, type: Type): string | undefined {
  const { kind } = type;
  if (kind === "vector" && type.scalable) return "operand may not be scalable";
  if (operation === "xchg") {
    if (kind !== "integer" && kind !== "float" && kind !== "pointer") {
      return "xchg operand must be an integer, floating point, or pointer type";
    }
  } else if (operation[0] === "f") {
    if (scalarOf(type).kind !== "float") {
      return `${operation} operand must be a floating point type`;
    }
  } else if (kind !== "integer") return `${operation} operand must be an integer`;
  const isWhole = isPowerOfTwo(parser.module.layout.storeSize(type));
  return isWhole ? undefined : "operand must be power-of-two byte-sized integer";
}
