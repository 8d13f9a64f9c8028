// One instruction as text. Callers that print many pass one `Numbering` to all the calls.

import type { Bytes } from "../../../support/bytes.ts";
import { integerOf } from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import { GlobalValue } from "../../ir/globals.ts";
import {
  type Alloca,
  type Atomicity,
  Binary,
  Call,
  Cast,
  type Compare,
  type GetElementPtr,
  type Instruction,
  type MemoryAccess,
  type Phi,
  type ShuffleVector,
} from "../../ir/instructions.ts";
import type { DebugRecord } from "../../ir/metadata.ts";
import type { VectorType } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { quoted } from "../escapes.ts";
import { callText, CONTINUATION, relocationComment } from "./call.ts";
import { Numbering } from "./numbering.ts";
import { typeText } from "./type.ts";
import {
  attachmentsText,
  flagsText,
  metadataText,
  ownerOf,
  typedList,
  typedText,
  valueText,
} from "./value.ts";

function numberingAround(value: Value): Numbering {
  return new Numbering((value instanceof GlobalValue ? value : ownerOf(value))?.parent);
}

/** A value's type and name. */
export function operandText(value: Value, numbering: Numbering = numberingAround(value)): Bytes {
  return typedText(value, numbering);
}

/** An instruction after two spaces, with no newline. */
export function instructionText(
  instruction: Instruction,
  numbering: Numbering = numberingAround(instruction),
): Bytes {
  const { debugLocation, attachments, type } = instruction;
  let text = type === type.context.void ? "  " : `  ${valueText(instruction, numbering)} = `;
  text += operationText(instruction, numbering);
  if (debugLocation) text += `, !dbg ${metadataText(debugLocation, numbering)}`;
  if (attachments) text += attachmentsText(attachments, ", ", numbering);
  return instruction instanceof Call ? text + relocationComment(instruction, numbering) : text;
}

export function recordText({ kind, operands }: DebugRecord, numbering: Numbering): Bytes {
  const texts = operands.map((operand) => metadataText(operand, numbering));
  return `    #dbg_${kind}(${texts.join(", ")})`;
}

function operationText(at: Instruction, numbering: Numbering): Bytes {
  if (at instanceof Binary) return head(at) + pairText(at, numbering);
  if (at instanceof Cast) return `${plainText(at, numbering)} to ${typeText(at.type)}`;
  switch (at.opcode) {
    case "extractelement":
    case "insertelement":
    case "select":
    case "fneg":
    case "freeze":
    case "resume":
      return plainText(at, numbering);
    case "call":
    case "invoke":
    case "callbr":
      return callText(at, numbering);
    case "load":
    case "store":
    case "atomicrmw":
    case "cmpxchg":
      return accessText(at, numbering);
    case "getelementptr":
      return addressText(at, numbering);
    case "icmp":
    case "fcmp":
      return compareText(at, numbering);
    case "extractvalue":
    case "insertvalue":
      return `${plainText(at, numbering)}, ${at.indices.join(", ")}`;
    case "shufflevector":
      return shuffleText(at, numbering);
    case "phi":
      return phiText(at, numbering);
    case "alloca":
      return allocaText(at, numbering);
    case "fence":
      return `fence${atomicityText(at.atomicity)}`;
    case "ret":
      return at.value ? plainText(at, numbering) : "ret void";
    case "br":
      return branchText(at, numbering);
    case "switch":
      return switchText(at, numbering);
    case "unreachable":
      return at.opcode;
    case "va_arg":
      return `${plainText(at, numbering)}, ${typeText(at.type)}`;
    case "indirectbr":
      return indirectBranchText(at, numbering);
    case "landingpad":
      return landingPadText(at, numbering);
    case "catchswitch":
    case "catchpad":
    case "cleanuppad":
    case "catchret":
    case "cleanupret":
      return funcletText(at, numbering);
  }
}

function head({ opcode, flags }: Instruction): string {
  return `${opcode}${flagsText(flags)} `;
}

function operandsText({ slots }: Instruction, numbering: Numbering): Bytes {
  let text = typedText(slots[0].value, numbering);
  for (let index = 1; index < slots.length; index++) {
    text += `, ${typedText(slots[index].value, numbering)}`;
  }
  return text;
}

function plainText(instruction: Instruction, numbering: Numbering): Bytes {
  return head(instruction) + operandsText(instruction, numbering);
}

/** Two operands, which name their type once when they share it. */
function pairText(instruction: Instruction, numbering: Numbering): Bytes {
  const left = instruction.slots[0].value;
  const right = instruction.slots[1].value;
  if (left.type !== right.type) return operandsText(instruction, numbering);
  return `${typedText(left, numbering)}, ${valueText(right, numbering)}`;
}

function compareText(compare: Compare, numbering: Numbering): Bytes {
  return `${head(compare)}${compare.predicate} ${pairText(compare, numbering)}`;
}

function shuffleText(shuffle: ShuffleVector, numbering: Numbering): Bytes {
  const { mask } = shuffle;
  const type = `<${(shuffle.type as VectorType).scalable ? "vscale x " : ""}${mask.length} x i32>`;
  let lanes = "zeroinitializer";
  if (mask.every((lane) => lane < 0)) lanes = "poison";
  else if (mask.some((lane) => lane !== 0)) {
    lanes = `<${mask.map((lane) => `i32 ${lane < 0 ? "poison" : lane}`).join(", ")}>`;
  }
  return `${plainText(shuffle, numbering)}, ${type} ${lanes}`;
}

function phiText(phi: Phi, numbering: Numbering): Bytes {
  const incoming = phi.slots.map(({ value }, index) =>
    `[ ${valueText(value, numbering)}, ${valueText(phi.blocks[index], numbering)} ]`
  );
  return `${head(phi)}${typeText(phi.type)} ${incoming.join(", ")}`;
}

function allocaText(alloca: Alloca, numbering: Numbering): Bytes {
  const count = alloca.operand(0);
  const { addressSpace, context } = alloca.type;
  let text = head(alloca) + typeText(alloca.allocatedType);
  if (count.type !== context.i32 || integerOf(count) !== 1) {
    text += `, ${typedText(count, numbering)}`;
  }
  text += `, align ${alloca.align}`;
  return addressSpace === 0 ? text : `${text}, addrspace(${addressSpace})`;
}

function addressText(address: GetElementPtr, numbering: Numbering): Bytes {
  return `${head(address)}${typeText(address.sourceType)}, ${operandsText(address, numbering)}`;
}

function atomicityText({ scope, ordering }: Atomicity): Bytes {
  return scope === "" ? ` ${ordering}` : ` syncscope(${quoted(scope)}) ${ordering}`;
}

function accessText(access: MemoryAccess, numbering: Numbering): Bytes {
  const { opcode, atomicity } = access;
  const saysAtomic = atomicity && (opcode === "load" || opcode === "store");
  let text = saysAtomic ? `${opcode} atomic${flagsText(access.flags)} ` : head(access);
  if (opcode === "load") text += `${typeText(access.type)}, `;
  if (opcode === "atomicrmw") text += `${access.operation} `;
  text += operandsText(access, numbering);
  if (atomicity) text += atomicityText(atomicity);
  if (opcode === "cmpxchg") text += ` ${access.failureOrdering}`;
  return `${text}, align ${access.align}`;
}

function branchText(branch: Instruction, numbering: Numbering): Bytes {
  if (branch.operandCount === 1) return plainText(branch, numbering);
  return `br ${typedList([branch.operand(0), branch.operand(2), branch.operand(1)], numbering)}`;
}

function switchText({ operands }: Instruction, numbering: Numbering): Bytes {
  let text = `switch ${typedList(operands.slice(0, 2), numbering)} [`;
  for (let index = 2; index < operands.length; index += 2) {
    text += `\n    ${typedList(operands.slice(index, index + 2), numbering)}`;
  }
  return `${text}\n  ]`;
}

function indirectBranchText({ operands }: Instruction, numbering: Numbering): Bytes {
  const targets = typedList(operands.slice(1), numbering);
  return `indirectbr ${typedText(operands[0], numbering)}, [${targets}]`;
}

function landingPadText({ type, flags, operands }: Instruction, numbering: Numbering): Bytes {
  const clauses = operands.map((clause) =>
    `${clause.type.kind === "array" ? "filter" : "catch"} ${typedText(clause, numbering)}`
  );
  if (flags & Flag.cleanup) clauses.unshift("cleanup");
  return [`landingpad ${typeText(type)}`, ...clauses].join(CONTINUATION);
}

function funcletText({ opcode, flags, operands }: Instruction, numbering: Numbering): Bytes {
  const pad = valueText(operands.shift()!, numbering);
  if (opcode === "catchret") return `catchret from ${pad} to ${typedList(operands, numbering)}`;
  const last = opcode === "cleanupret" || flags & Flag.unwind ? operands.pop() : undefined;
  const unwind = ` unwind ${last ? typedText(last, numbering) : "to caller"}`;
  if (opcode === "cleanupret") return `cleanupret from ${pad}${unwind}`;
  const text = `${opcode} within ${pad} [${typedList(operands, numbering)}]`;
  return opcode === "catchswitch" ? text + unwind : text;
}
