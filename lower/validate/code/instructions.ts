// The rules on each instruction alone, apart from the calls of ops.

import { ConstantExpression, isZero, Undef } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call, type ExtractValue, type Instruction, isInstruction } from "../../ir/instructions.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import { innermost, scalarBits } from "../../ir/types.ts";
import type { Use } from "../../ir/value.ts";
import { declares, usesMinimumPrecision } from "../flag_table.ts";
import { opCallOf } from "../ops/op_call.ts";
import { isLifetimeFunction, pointeeOf } from "../pointers.ts";
import type { Validation } from "../validation.ts";
import { checkAttachments } from "./attachments.ts";
import { checkMemory } from "./memory.ts";
import { checkType, isOpResult } from "./types.ts";

const ALLOWED: ReadonlySet<string> = new Set(
  `ret br switch add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr ashr and or xor
  alloca load store getelementptr cmpxchg atomicrmw trunc zext sext fptoui fptosi uitofp sitofp
  fptrunc fpext bitcast addrspacecast icmp fcmp phi call select extractvalue`.split(/\s+/),
);
const LANE_MOVES: readonly string[] = ["extractelement", "insertelement", "shufflevector"];
/** The one operand of these that may be undefined. Any of a phi's may. */
const MAY_BE_UNDEFINED: Readonly<Record<string, number>> = {
  insertelement: 0,
  shufflevector: 1,
  store: 0,
};

export function checkBody(fn: IrFunction, validation: Validation): void {
  for (const instruction of fn.instructions()) {
    if (instruction.attachments) checkAttachments(instruction, validation);
    if (!isAllowed(instruction, validation)) validation.findings.add("INSTR.ALLOWED", instruction);
    else checkInstruction(instruction, validation);
  }
}

function isAllowed(instruction: Instruction, { shader }: Validation): boolean {
  const { opcode, previous } = instruction;
  if (opcode === "call") return instruction.calledFunction !== undefined;
  if (opcode === "unreachable") {
    return previous instanceof Call && opCallOf(previous)?.op.attribute === "noreturn";
  }
  return ALLOWED.has(opcode) ||
    (LANE_MOVES.includes(opcode) && (shader.isLibrary || isAtLeast(shader.model, 6, 9)));
}

function checkInstruction(instruction: Instruction, validation: Validation): void {
  const { findings } = validation;
  if (instruction.attachments) checkPrecise(instruction, validation);
  if (instruction.opcode === "call") return;
  for (const use of instruction.slots) checkOperand(use, instruction, validation);
  checkResult(instruction, validation);
  if (instruction.opcode === "extractvalue") checkExtraction(instruction, validation);
  else if (instruction.opcode === "sdiv" || instruction.opcode === "udiv") {
    const rule = instruction.opcode === "sdiv" ? "INSTR.NOIDIVBYZERO" : "INSTR.NOUDIVBYZERO";
    if (isZero(instruction.operand(1))) findings.add(rule, instruction);
  } else checkMemory(instruction, validation);
}

function checkPrecise(instruction: Instruction, { shader, findings }: Validation): void {
  const isMinimum = declares(shader, "lowPrecision") && usesMinimumPrecision(shader);
  if (!isMinimum || !instruction.attachment("dx.precise")) return;
  if (instruction.slots.some(({ value }) => scalarBits(value.type) === 16)) {
    findings.add("INSTR.MINPRECISIONNOTPRECISE", instruction);
  }
}

function checkOperand({ value, index }: Use, user: Instruction, validation: Validation): void {
  const { findings } = validation;
  const isUndefined = value instanceof Undef
    ? user.opcode !== "phi" && MAY_BE_UNDEFINED[user.opcode] !== index
    : value instanceof ConstantExpression && value.operands.some((part) => part instanceof Undef);
  if (isUndefined) findings.add("INSTR.NOREADINGUNINITIALIZED", user);
  if (value.type.kind !== "integer") return;
  if (value.type.bits === 8) findings.add("TYPES.I8", user);
  else checkType(value.type, user, validation);
}

function checkResult(instruction: Instruction, validation: Validation): void {
  const { type: own, opcode } = instruction;
  const type = innermost((own.kind === "pointer" && pointeeOf(instruction)) || own);
  if (type.kind !== "integer") return;
  if (type.bits !== 8) return void checkType(type, instruction, validation);
  const marksLifetime = opcode === "bitcast" && isAtLeast(validation.shader.model, 6, 6) &&
    instruction.users().every((user) => user instanceof Call && isLifetimeFunction(user.callee));
  if (!marksLifetime) validation.findings.add("TYPES.I8", instruction);
}

function checkExtraction(extraction: ExtractValue, { findings }: Validation): void {
  const aggregate = extraction.operand(0);
  const isExchange = isInstruction(aggregate) && aggregate.opcode === "cmpxchg";
  if (!isExchange && !isOpResult(aggregate.type)) findings.add("INSTR.EXTRACTVALUE", extraction);
}
