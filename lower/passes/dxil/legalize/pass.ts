// Rewrites what LLVM 3.7 or DXIL lacks into what they have. Each kind of rewrite has its own walk,
// since each leaves work for the next: a fill makes bytes, and a widened byte retypes its variable.

import type { Place } from "../../../analysis/address.ts";
import { inFlowOrder, reversePostOrder } from "../../../analysis/cfg.ts";
import { Builder } from "../../../edit/builder.ts";
import { integerOf, zero } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Alloca, Cast, type Instruction } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import { expandMemoryCalls } from "../memory/expand_calls.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { indexFirstElement, retypeByteAddress } from "./addresses.ts";
import { type Slot, widenVariable } from "./byte_slots.ts";
import { ByteWidener } from "./bytes.ts";
import { defineFrozenValues } from "./freeze.ts";
import { redirectUnreachableDefaults, removeDeadBlocks } from "./switches.ts";

export const legalize: FunctionPass = {
  name: "dxil-legalize",
  title: "DXIL Legalizer",
  runOnFunction(fn: IrFunction, context: PassContext): void {
    const instructions = fn.instructions();
    defineFrozenValues(instructions, context.module.layout);
    replaceNewerForms(instructions);
    expandMemoryCalls(instructions, "late", context);
    widenBytes(fn, context);
    const places = new Map<Value, Place>();
    for (const at of inFlowOrder(fn)) {
      retypeByteAddress(at, places);
      if (context.release.indexesFirstElement) indexFirstElement(at);
    }
    if (!context.release.redirectsUnreachableDefaults) return;
    if (redirectUnreachableDefaults(fn) || hasChanged(fn, instructions)) removeDeadBlocks(fn);
  },
};

function hasChanged(fn: IrFunction, before: readonly Instruction[]): boolean {
  const after = fn.instructions();
  return after.length !== before.length || after.some((at, index) => at !== before[index]);
}

function replaceNewerForms(instructions: readonly Instruction[]): void {
  // The old ones keep their names to the end, which shows in the numbers that the new ones gain.
  const replaced: Instruction[] = [];
  for (const at of instructions) {
    const replacement = olderForm(at);
    if (!replacement || replacement === at) continue;
    at.replaceAllUsesWith(replacement);
    replaced.push(at);
  }
  for (const at of replaced) {
    at.erase();
    const source = at.operand(0);
    if (isWordPair(source) && source.parent && !source.isUsed) source.erase();
  }
}

function olderForm(at: Instruction): Value | undefined {
  const { opcode } = at;
  if (opcode === "freeze") return at.operand(0);
  if (opcode === "fneg") {
    const builder = Builder.before(at);
    return builder.binary("fsub", builder.fneg(zero(at.type)), at.operand(0));
  }
  if (opcode !== "extractelement" && opcode !== "insertelement") return undefined;

  const builder = Builder.before(at);
  const vector = at.operand(0);
  const index = at.operand(at.operandCount - 1);
  const lane = integerOf(index);
  if (lane === undefined || lane >= 2 ** 32) return undefined;
  if (opcode === "extractelement" && isWordPair(vector) && lane < 2) {
    const whole = vector.operand(0);
    const isLow = (lane === 0) !== builder.module.layout.bigEndian;
    const shifted = isLow ? whole : builder.binary("lshr", whole, builder.i64(32));
    return builder.cast("trunc", shifted, at.type);
  }
  if (index.type !== builder.context.i64) return undefined;
  return opcode === "extractelement"
    ? builder.extractElement(vector, builder.i32(lane), at.name)
    : builder.insertElement(vector, at.operand(1), builder.i32(lane), at.name);
}

/** Whether a value is an `i64` seen as its two halves. */
function isWordPair(value: Value): value is Cast & { opcode: "bitcast" } {
  const { context } = value.type;
  return value instanceof Cast && value.opcode === "bitcast" &&
    value.operand(0).type === context.i64 && value.type === context.vector(context.i32, 2);
}

function widenBytes(fn: IrFunction, { module }: PassContext): void {
  const slots = new Map<Instruction, Slot>();
  for (const at of fn.instructions()) {
    if (at instanceof Alloca) widenVariable(at, module.layout, slots);
  }
  const widener = new ByteWidener(module.context.i8, slots);
  for (const block of reversePostOrder(fn)) {
    for (const at of block.instructions) widener.visit(at);
  }
  widener.finish();
}
