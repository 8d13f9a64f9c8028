// One instruction as text. Callers that print many pass one `Numbering` to all the calls.

import type { Bytes } from "../../../support/bytes.ts";
import { AttributeSet } from "../../ir/attributes.ts";
import { integerOf } from "../../ir/constants.ts";
import type { Context } from "../../ir/context.ts";
import { Flag } from "../../ir/flags.ts";
import { GlobalValue } from "../../ir/globals.ts";
import {
  type Alloca,
  type Atomicity,
  type AtomicRmw,
  Call,
  type Compare,
  type CompareExchange,
  type ExtractValue,
  type Fence,
  type GetElementPtr,
  type Instruction,
  isInstruction,
  type MemoryAccess,
  type Phi,
  type ShuffleVector,
} from "../../ir/instructions.ts";
import type { DebugRecord } from "../../ir/metadata.ts";
import { BINARY_OPCODES, CAST_OPCODES, type Opcode } from "../../ir/opcodes.ts";
import type { PointerType, VectorType } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { RELEASES } from "../../releases/releases.ts";
import { quoted } from "../escapes.ts";
import { floatClassesText } from "../grammar/attribute_arguments.ts";
import { Numbering } from "./numbering.ts";
import { conventionText, parameterAttributesText } from "./attributes.ts";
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
  text += (PRINTERS.get(instruction.opcode) ?? plainText)(instruction, numbering);
  if (debugLocation) text += `, !dbg ${metadataText(debugLocation, numbering)}`;
  if (attachments) text += attachmentsText(attachments, ", ", numbering);
  return instruction instanceof Call ? text + relocationComment(instruction, numbering) : text;
}

/** Names the base and the derived pointer that a `gc.relocate` picks from its statepoint. */
function relocationComment(call: Call, numbering: Numbering): Bytes {
  if (call.intrinsic !== "llvm.experimental.gc.relocate") return "";
  const [token, ...indices] = call.args;
  const statepoint = isInstruction(token) && token.opcode === "landingpad"
    ? token.parent?.users().find((user) => user instanceof Call)
    : token;
  const live = statepoint instanceof Call
    ? statepoint.bundles.find(({ tag }) => tag === "gc-live")?.inputs ?? statepoint.args
    : [];
  const names = indices.map((index) => {
    const pointer = live[integerOf(index) ?? -1];
    return pointer ? valueText(pointer, numbering) : "undef";
  });
  return ` ; (${names.join(", ")})`;
}

export function recordText({ kind, operands }: DebugRecord, numbering: Numbering): Bytes {
  const texts = operands.map((operand) => metadataText(operand, numbering));
  return `    #dbg_${kind}(${texts.join(", ")})`;
}

/** Starts the later lines of an instruction. */
const CONTINUATION = "\n          ";

type Printer<Kind> = (instruction: Kind, numbering: Numbering) => Bytes;

const PRINTERS = new Map<Opcode, Printer<Instruction>>();

function define<Kind extends Instruction>(opcodes: readonly Opcode[], print: Printer<Kind>): void {
  for (const opcode of opcodes) PRINTERS.set(opcode, print as Printer<Instruction>);
}

define(BINARY_OPCODES, (binary, numbering) => head(binary) + pairText(binary, numbering));
define<Compare>(["icmp", "fcmp"], compareText);
define(
  CAST_OPCODES,
  (cast, numbering) => `${plainText(cast, numbering)} to ${typeText(cast.type)}`,
);
define(["va_arg"], (read, numbering) => `${plainText(read, numbering)}, ${typeText(read.type)}`);
define<ExtractValue>(["extractvalue", "insertvalue"], memberText);
define<ShuffleVector>(["shufflevector"], shuffleText);
define<Phi>(["phi"], phiText);
define<Alloca>(["alloca"], allocaText);
define<GetElementPtr>(["getelementptr"], addressText);
define<MemoryAccess>(["load", "store", "atomicrmw", "cmpxchg"], accessText);
define<Fence>(["fence"], ({ atomicity }) => `fence${atomicityText(atomicity)}`);
define<Call>(["call", "invoke", "callbr"], callText);
define(["ret"], (ret, numbering) => ret.slots.length > 0 ? plainText(ret, numbering) : "ret void");
define(["unreachable"], ({ opcode }) => opcode);
define(["br"], branchText);
define(["switch"], switchText);
define(["indirectbr"], indirectBranchText);
define(["landingpad"], landingPadText);
define(["catchswitch", "catchpad", "cleanuppad", "catchret", "cleanupret"], funcletText);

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

function memberText(instruction: ExtractValue, numbering: Numbering): Bytes {
  return `${plainText(instruction, numbering)}, ${instruction.indices.join(", ")}`;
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
  const { addressSpace, context } = alloca.type as PointerType;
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
  if (opcode === "atomicrmw") text += `${(access as AtomicRmw).operation} `;
  text += operandsText(access, numbering);
  if (atomicity) text += atomicityText(atomicity);
  if (opcode === "cmpxchg") text += ` ${(access as CompareExchange).failureOrdering}`;
  return `${text}, align ${access.align}`;
}

/** A set after a space, or nothing. */
export function spacedAttributes(set: AttributeSet | undefined, context: Context): Bytes {
  return !set || set === AttributeSet.EMPTY || set.isEmpty
    ? ""
    : ` ${parameterAttributesText(set, context)}`;
}

function callText(call: Call, numbering: Numbering): Bytes {
  const { opcode, attributes, functionType, callee, tail, callingConvention } = call;
  let text = (tail ? `${tail} ${opcode}` : opcode) + flagsText(call.flags);
  if (callingConvention) text += ` ${conventionText(callingConvention)}`;
  text += spacedAttributes(attributes.result, call.type.context);
  const owner = call.parent?.parent;
  const { addressSpace } = callee.type as PointerType;
  if (opcode !== "callbr" && (addressSpace || owner?.parent?.layout.programAddressSpace)) {
    text += ` addrspace(${addressSpace})`;
  }
  const type = typeText(functionType.variadic ? functionType : functionType.result);
  text += ` ${type} ${valueText(callee, numbering)}(${argumentsText(call, numbering)}`;
  if (tail === "musttail" && owner?.valueType.variadic) {
    text += call.argumentCount ? ", ..." : "...";
  }
  text += attributes.function.isEmpty ? ")" : `) #${numbering.group(attributes.function)}`;
  return text + callExtrasText(call, numbering);
}

function argumentsText(call: Call, numbering: Numbering): Bytes {
  const { slots, argumentCount, attributes } = call;
  const { params } = attributes;
  let text = "";
  for (let index = 0; index < argumentCount; index++) {
    const { value } = slots[index];
    const set = index < params.length ? spacedAttributes(params[index], value.type.context) : "";
    if (index > 0) text += index === 1 ? `, ${classMaskComment(call)}` : ", ";
    text += `${typeText(value.type)}${set} ${valueText(value, numbering)}`;
  }
  return text;
}

function classMaskComment(call: Call): string {
  if (call.intrinsic !== "llvm.is.fpclass") return "";
  const mask = integerOf(call.operand(1));
  const isShown = mask !== undefined && RELEASES[call.type.context.release].commentsOnClassMasks;
  return isShown ? `/* (${floatClassesText(mask)}) */ ` : "";
}

/** A call's bundles and target blocks. */
function callExtrasText(call: Call, numbering: Numbering): Bytes {
  const { bundles, opcode } = call;
  if (opcode === "call" && bundles.length === 0) return "";
  const texts = bundles.map(({ tag, inputs }) => `${quoted(tag)}(${typedList(inputs, numbering)})`);
  const text = bundles.length > 0 ? ` [ ${texts.join(", ")} ]` : "";
  if (opcode === "call") return text;
  const first = bundles.reduce((count, { inputs }) => count + inputs.length, call.argumentCount);
  const [normal, ...others] = call.operands.slice(first, -1);
  const rest = typedList(others, numbering);
  const onward = opcode === "invoke" ? `unwind ${rest}` : `[${rest}]`;
  return `${text}${CONTINUATION}to ${typedText(normal, numbering)} ${onward}`;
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
