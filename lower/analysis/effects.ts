// What an instruction may do besides computing its result. Every doubt is answered with "it may".

import type { AttributeSet } from "../ir/attributes.ts";
import { Flag } from "../ir/flags.ts";
import { Call, type Instruction, isMemoryAccess, type MemoryAccess } from "../ir/instructions.ts";

/** Whether a call or its callee has a function attribute. */
function callHas(call: Call, keyword: string): boolean {
  return call.attributes.function.has(keyword) ||
    (call.calledFunction?.attributes.function.has(keyword) ?? false);
}

function allows(attributes: AttributeSet | undefined, access: "read" | "write"): boolean {
  const memory = attributes?.keywords.get("memory");
  return typeof memory !== "string" || memory.includes(access);
}

function mayAccess(instruction: Instruction, access: "read" | "write"): boolean {
  if (instruction instanceof Call) {
    return allows(instruction.attributes.function, access) &&
      allows(instruction.calledFunction?.attributes.function, access);
  }
  const { opcode } = instruction;
  if (!isMemoryAccess(instruction)) {
    return opcode === "fence" || opcode === "va_arg" || opcode === "catchpad" ||
      opcode === "catchret";
  }
  return !isSimpleAccess(instruction) || opcode === (access === "read" ? "load" : "store");
}

/** Whether an access is neither volatile nor atomic. */
export function isSimpleAccess(access: MemoryAccess): boolean {
  return !access.atomicity && !(access.flags & Flag.volatile);
}

export function mayReadMemory(instruction: Instruction): boolean {
  return mayAccess(instruction, "read");
}

export function mayWriteMemory(instruction: Instruction): boolean {
  return mayAccess(instruction, "write");
}

/** Whether deleting the instruction could be seen, were its result unused. */
export function hasSideEffects(instruction: Instruction): boolean {
  if (instruction.isTerminator || instruction.opcode.endsWith("pad")) return true;
  if (mayWriteMemory(instruction)) return true;
  return instruction instanceof Call &&
    !(callHas(instruction, "nounwind") && callHas(instruction, "willreturn"));
}
