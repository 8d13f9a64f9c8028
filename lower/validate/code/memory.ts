// The rules on pointers, casts and accesses to memory.

import { addressedType, addressOf, offsetOf } from "../../analysis/address.ts";
import { GENERIC_SPACE, GROUP_SHARED_SPACE, NODE_RECORD_SPACE } from "../../dxil/address_spaces.ts";
import { ConstantExpression } from "../../ir/constants.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import {
  type AtomicRmw,
  Cast,
  type CompareExchange,
  GetElementPtr,
  type Instruction,
} from "../../ir/instructions.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import { isSized } from "../../ir/type_rules.ts";
import { innermost, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { usesMinimumPrecision } from "../flag_table.ts";
import { pointeeOf } from "../pointers.ts";
import type { Validation } from "../validation.ts";
import { checkType } from "./types.ts";

export function checkMemory(instruction: Instruction, validation: Validation): void {
  switch (instruction.opcode) {
    case "alloca":
      checkType(instruction.allocatedType, instruction, validation);
      break;
    case "load":
      checkType(instruction.type, instruction, validation);
      break;
    case "store":
      checkType(instruction.value.type, instruction, validation);
      break;
    case "getelementptr":
      checkAddress(instruction, validation);
      break;
    case "bitcast":
      checkBitcast(instruction, validation);
      break;
    case "addrspacecast":
      if (![instruction, instruction.operand(0)].map(spaceOf).includes(GENERIC_SPACE)) {
        validation.findings.add("INSTR.NOGENERICPTRADDRSPACECAST", instruction);
      }
      break;
    case "atomicrmw":
    case "cmpxchg":
      checkAtomic(instruction, validation);
  }
  if (spaceOf(instruction) === GROUP_SHARED_SPACE && !namesItsVariable(instruction)) {
    validation.findings.add("INSTR.FAILTORESLOVETGSMPOINTER", instruction);
  }
}

function spaceOf({ type }: Value): number | undefined {
  return type.kind === "pointer" ? type.addressSpace : undefined;
}

function checkAddress(instruction: GetElementPtr, validation: Validation): void {
  const { module: { layout }, findings } = validation;
  const address = addressOf(instruction);
  if (!address) return findings.add("INSTR.ALLOWED", instruction);
  const element = addressedType(address);
  if (!checkType(element, instruction, validation)) return;
  const { constant, strides } = offsetOf(address, layout);
  const end = constant + layout.allocSize(element);
  if (strides.size === 0 && (constant < 0 || end > layout.allocSize(address.sourceType))) {
    findings.add("INSTR.INBOUNDSACCESS", instruction);
  }
}

function checkBitcast(cast: Cast, { module, shader, findings }: Validation): void {
  const { layout, context } = module;
  const isPointer = cast.type.kind === "pointer";
  const types = [cast.operand(0), cast].map((value) => isPointer ? pointeeOf(value) : value.type);
  if (!types.every((type): type is Type => type !== undefined && isSized(type))) return;
  // A lifetime marker takes its variable as bytes.
  if (isPointer && types[1] === context.i8 && isAtLeast(shader.model, 6, 6)) return;
  const scalars = types.map(innermost);
  if (isPointer && layout.allocSize(types[0]) !== layout.allocSize(types[1])) {
    findings.add("INSTR.PTRBITCAST", cast);
  } else if (!shader.isLibrary && scalars.some(({ kind }) => kind === "struct")) {
    findings.add("INSTR.STRUCTBITCAST", cast);
  } else if (usesMinimumPrecision(shader) && scalars.some((type) => layout.storeSize(type) < 4)) {
    findings.add("INSTR.MINPRECISONBITCAST", cast);
  }
}

function checkAtomic(atomic: AtomicRmw | CompareExchange, validation: Validation): void {
  const { module, shader, findings } = validation;
  if (atomic.operand(1).type === module.context.i64 && !isAtLeast(shader.model, 6, 6)) {
    const rule = "SM.OPCODEININVALIDFUNCTION";
    findings.add(rule, atomic, "64-bit atomic operations", "Shader Model 6.6+");
  }
  let { pointer } = atomic;
  if (spaceOf(pointer) !== GROUP_SHARED_SPACE && spaceOf(pointer) !== NODE_RECORD_SPACE) {
    findings.add("INSTR.ATOMICOPNONGROUPSHAREDORRECORD", atomic);
  }
  // Unreachable code may compute an address from itself.
  const seen = new Set<Value>();
  while (isDerived(pointer) && !seen.has(pointer)) {
    seen.add(pointer);
    pointer = pointer.operand(0);
  }
  if (pointer instanceof GlobalVariable && pointer.isConstant) {
    findings.add("INSTR.ATOMICCONST", atomic);
  }
}

function isDerived(value: Value): value is GetElementPtr | Cast | ConstantExpression {
  return value instanceof GetElementPtr || value instanceof Cast ||
    value instanceof ConstantExpression;
}

/** A group-shared pointer is one step from its variable, or a cast of such a step. */
function namesItsVariable(pointer: Instruction): boolean {
  if (pointer.opcode !== "getelementptr" && pointer.opcode !== "bitcast") return false;
  let base = pointer.operand(0);
  if (base instanceof ConstantExpression && base.opcode === "getelementptr") base = base.operand(0);
  return base instanceof GlobalVariable ||
    (pointer.opcode === "bitcast" && base instanceof GetElementPtr);
}
