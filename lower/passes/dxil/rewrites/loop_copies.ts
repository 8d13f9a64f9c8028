// LLVM's optimizer turns loops into copies and fills of a variable length, and DXIL has neither.
// This makes loops of them again.

import { placeOf, variableType } from "../../../analysis/address.ts";
import { isMemoryIntrinsic } from "../../../analysis/memory_intrinsics.ts";
import { addBlock, moveInstruction, splitBlock } from "../../../edit/blocks.ts";
import { Builder } from "../../../edit/builder.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import { ConstantInt, integerOf } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Call, isInstruction } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass } from "../../../manager/pass.ts";

const WORD_BYTES = 4;
/** How many instructions deep a length is searched for its factors. */
const MAX_DEPTH = 6;

export const loopCopies: FunctionPass = {
  name: "lowlit-loop-copies",
  title: "Make Loops of Copies of Variable Length",
  runOnFunction(fn: IrFunction): boolean {
    let changed = false;
    // Each loop splits its block. Going backwards, no instruction has to move twice.
    for (const at of fn.instructions().reverse()) {
      if (!(at instanceof Call) || !isMemoryIntrinsic(at.intrinsic)) continue;
      const isBackwards = at.operand(2) instanceof ConstantInt ? undefined : directionOf(at);
      if (!isBackwards) continue;
      makeLoop(at, isBackwards);
      changed = true;
    }
    return changed;
  },
};

/** Whether to start at the end. Undefined for a move between places that cannot be compared. */
function directionOf(call: Call): Value | undefined {
  const build = Builder.before(call);
  if (call.intrinsic !== "llvm.memmove") return build.i1(false);
  const places = call.args.slice(0, 2).map((pointer) => placeOf(pointer, build.module.layout));
  if (places[0].base !== places[1].base) {
    return places.every(({ base }) => variableType(base)) ? build.i1(false) : undefined;
  }
  const [target, source] = places.map(({ offset }) => indexOfOffset(build, offset, 1));
  return build.compare("sgt", target, source);
}

/** Each trip is the same call for one piece, which is then expanded like any other. */
function makeLoop(call: Call, isBackwards: Value): void {
  const length = call.operand(2);
  const bytes = pieceBytes(length, MAX_DEPTH);
  const head = call.parent!;
  const tail = splitBlock(call, "copy.end");
  const body = addBlock(call.function, "copy", tail);
  head.terminator!.erase();

  const before = new Builder(head);
  const { i8, i32 } = before.context;
  const total = before.resize(length, i32, "zext");
  const count = before.binary("lshr", total, before.i32(Math.log2(bytes)));
  before.branchIf(before.compare("eq", count, before.i32(0)), tail, body);

  const build = new Builder(body);
  const trip = build.phi(i32);
  const next = build.binary("add", trip, build.i32(1));
  trip.addIncoming(build.i32(0), head);
  trip.addIncoming(next, body);
  const index = build.select(isBackwards, build.binary("sub", count, next), trip);
  for (const at of [0, 1].filter((at) => call.operand(at).type.kind === "pointer")) {
    call.setOperand(at, build.gep(build.context.array(i8, bytes), call.operand(at), [index]));
  }
  call.setOperand(2, build.resize(build.i32(bytes), length.type, "zext"));
  moveInstruction(call, body);
  build.branchIf(build.compare("eq", next, count), tail, body);
}

/** The largest power of two, up to a word, that is known to divide a length. */
function pieceBytes(length: Value, depth: number): number {
  if (length instanceof ConstantInt) {
    return [WORD_BYTES, 2, 1].find((bytes) => length.signed % BigInt(bytes) === 0n)!;
  }
  if (depth === 0 || !isInstruction(length)) return 1;
  const of = (operand: Value): number => pieceBytes(operand, depth - 1);
  const [first, second] = length.operands;
  switch (length.opcode) {
    case "shl":
      return Math.min(WORD_BYTES, of(first) * 2 ** (integerOf(second) ?? 0));
    case "mul":
      return Math.min(WORD_BYTES, of(first) * of(second));
    case "and":
      return Math.max(of(first), of(second));
    case "select":
      return Math.min(...length.operands.slice(1).map(of));
    case "add":
    case "sub":
    case "or":
    case "xor":
    case "zext":
    case "sext":
    case "trunc":
      return Math.min(...length.operands.map(of));
    default:
      return 1;
  }
}
