// What an instruction may do besides computing its result. Every doubt is answered with "it may".

import type { AttributeSet } from "../ir/attributes.ts";
import { type Constant, ConstantInt, elementOf } from "../ir/constants.ts";
import { Flag } from "../ir/flags.ts";
import {
  Binary,
  Call,
  Cast,
  type Instruction,
  isMemoryAccess,
  type MemoryAccess,
} from "../ir/instructions.ts";
import { Access, MemoryEffects } from "../ir/memory_effects.ts";
import type { Opcode } from "../ir/opcodes.ts";
import { memberCount } from "../ir/types.ts";
import type { Value } from "../ir/value.ts";

/** Beside casts and binary operations, those that only ever compute a result. */
// deno-fmt-ignore
const HARMLESS: ReadonlySet<Opcode> = new Set([
  "fneg", "freeze", "icmp", "fcmp", "select", "getelementptr", "extractelement", "insertelement",
  "shufflevector", "extractvalue", "insertvalue",
]);

/** They depend on other threads, though no release marks them all `convergent`. */
const CROSS_THREAD =
  /^(llvm\.dx\.(wave\.|quad\.|dd[xy]\.|resource\.(sample|calculate))|dx\.op\.(wave|quad|unary\.|sample|calculateLOD|barrier))/;

/** Whether a call or its callee has a function attribute. */
function callHas(call: Call, keyword: string): boolean {
  return call.attributes.function.has(keyword) ||
    (call.calledFunction?.attributes.function.has(keyword) ?? false);
}

function declaredEffects(attributes: AttributeSet | undefined): MemoryEffects {
  const memory = attributes?.keywords.get("memory");
  return memory instanceof MemoryEffects ? memory : MemoryEffects.ANY;
}

/** What the attributes of a call and of its callee both allow. */
export function memoryEffectsOf(call: Call): MemoryEffects {
  return declaredEffects(call.attributes.function)
    .intersect(declaredEffects(call.calledFunction?.attributes.function));
}

function accessOf(instruction: Instruction): number {
  if (instruction instanceof Call) return memoryEffectsOf(instruction).access;
  const { opcode } = instruction;
  if (isMemoryAccess(instruction)) {
    if (!isSimpleAccess(instruction)) return Access.readwrite;
    return opcode === "load" ? Access.read : Access.write;
  }
  const isOpaque = opcode === "fence" || opcode === "va_arg" || opcode === "catchpad" ||
    opcode === "catchret";
  return isOpaque ? Access.readwrite : Access.none;
}

/** Whether an access is neither volatile nor atomic. */
export function isSimpleAccess(access: MemoryAccess): boolean {
  return !access.atomicity && !(access.flags & Flag.volatile);
}

export function mayReadMemory(instruction: Instruction): boolean {
  return (accessOf(instruction) & Access.read) !== 0;
}

export function mayWriteMemory(instruction: Instruction): boolean {
  return (accessOf(instruction) & Access.write) !== 0;
}

/** Whether deleting the instruction could be seen, were its result unused. */
export function hasSideEffects(instruction: Instruction): boolean {
  if (instruction.isTerminator || instruction.opcode.endsWith("pad")) return true;
  if (mayWriteMemory(instruction)) return true;
  return instruction instanceof Call &&
    !(callHas(instruction, "nounwind") && callHas(instruction, "willreturn"));
}

/** Whether it depends on which threads run it together, so that it may not be moved or merged. */
export function isConvergent(instruction: Instruction): boolean {
  return instruction instanceof Call &&
    (callHas(instruction, "convergent") || CROSS_THREAD.test(instruction.callee.name));
}

/** Whether it may also run where the program would have passed it by. */
export function isSpeculatable(instruction: Instruction): boolean {
  if (instruction instanceof Call) {
    return callHas(instruction, "speculatable") && !isConvergent(instruction);
  }
  if (!(instruction instanceof Binary)) {
    return instruction instanceof Cast || HARMLESS.has(instruction.opcode);
  }
  const { opcode } = instruction;
  if (opcode === "udiv" || opcode === "urem") return isSafeDivisor(instruction.operand(1), false);
  return (opcode !== "sdiv" && opcode !== "srem") || isSafeDivisor(instruction.operand(1), true);
}

function isSafeDivisor(divisor: Value | undefined, isSigned: boolean): boolean {
  if (divisor instanceof ConstantInt) {
    return divisor.value !== 0n && !(isSigned && divisor.signed === -1n);
  }
  return divisor?.type.kind === "vector" &&
    Array.from({ length: memberCount(divisor.type) })
      .every((_, lane) => isSafeDivisor(elementOf(divisor as Constant, lane), isSigned));
}

/** Whether what it reads stays the same while a shader runs. */
export function readsConstantMemory(instruction: Instruction): boolean {
  return instruction instanceof Call &&
    /^llvm\.dx\.resource\.(load\.cbufferrow|getdimensions)/.test(instruction.intrinsic ?? "");
}
