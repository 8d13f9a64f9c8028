// One instruction as LLVM 3.7 prints it.

import type { Bytes } from "../../../support/bytes.ts";
import { integerOf } from "../../ir/constants.ts";
import { FAST_MATH } from "../../ir/flags.ts";
import {
  type Alloca,
  type Atomicity,
  Binary,
  type Call,
  Cast,
  type Instruction,
  type MemoryAccess,
} from "../../ir/instructions.ts";
import type { Attachment } from "../../ir/metadata.ts";
import { metadataNameText } from "../../text/escapes.ts";
import { flagsText } from "../../text/print/value.ts";
import { maskOf } from "../shuffle_mask.ts";
import { spacedAttributes } from "./attributes.ts";
import type { OldPrinter } from "./values.ts";

export function instructionText(instruction: Instruction, printer: OldPrinter): Bytes {
  const { type, debugLocation, attachments = [] } = instruction;
  const result = type.kind === "void" ? "" : `${printer.value(instruction)} = `;
  const text = `  ${result}${operationText(instruction, printer)}`;
  const location = debugLocation ? [{ kind: "dbg", node: debugLocation }] : [];
  return text + attachmentsText([...location, ...attachments], ", ", printer);
}

/** `!kind !N` for each attachment, each after the separator. */
export function attachmentsText(
  attachments: readonly Attachment[],
  separator: string,
  printer: OldPrinter,
): Bytes {
  return printer.numbering.sorted(attachments)
    .map(({ kind, node }) => `${separator}!${metadataNameText(kind)} ${printer.metadata(node)}`)
    .join("");
}

function operationText(instruction: Instruction, printer: OldPrinter): Bytes {
  const { operands, opcode, flags } = instruction;
  const isFast = (flags & FAST_MATH) === FAST_MATH;
  const head = opcode + (isFast ? " fast" : flagsText(flags));
  const pair = (): Bytes => `${printer.typed(operands[0])}, ${printer.value(operands[1])}`;
  const plain = (): Bytes => `${head} ${printer.list(operands)}`;
  if (instruction instanceof Binary) return `${head} ${pair()}`;
  if (instruction instanceof Cast) return `${plain()} to ${printer.type(instruction.type)}`;
  switch (instruction.opcode) {
    case "icmp":
    case "fcmp":
      return `${head} ${instruction.predicate} ${pair()}`;
    case "call":
      return callText(instruction, printer);
    case "extractvalue":
    case "insertvalue":
      return `${plain()}, ${instruction.indices.join(", ")}`;
    case "shufflevector":
      return `${plain()}, ${printer.typed(maskOf(instruction))}`;
    case "getelementptr":
      return `${head} ${printer.type(instruction.sourceType)}, ${printer.list(operands)}`;
    case "phi": {
      const incoming = instruction.blocks
        .map((block, index) => `[ ${printer.value(operands[index])}, ${printer.value(block)} ]`);
      return `phi ${printer.type(instruction.type)} ${incoming.join(", ")}`;
    }
    case "br": {
      const { condition, targets } = instruction;
      return `br ${printer.list(condition ? [condition, ...targets] : targets)}`;
    }
    case "switch": {
      const cases = instruction.cases.map((c) => `\n    ${printer.list([c.value, c.block])}`);
      return `switch ${printer.list(operands.slice(0, 2))} [${cases.join("")}\n  ]`;
    }
    case "alloca":
      return allocaText(instruction, printer);
    case "load":
    case "store":
    case "atomicrmw":
    case "cmpxchg":
      return accessText(instruction, printer);
    case "fence":
      return `fence${atomicityText(instruction.atomicity)}`;
  }
  return operands.length > 0 ? plain() : opcode === "ret" ? "ret void" : opcode;
}

function alignmentText(align: number): string {
  return align === 0 ? "" : `, align ${align}`;
}

function atomicityText({ scope, ordering }: Atomicity): string {
  return scope === "" ? ` ${ordering}` : ` ${scope} ${ordering}`;
}

function allocaText({ flags, allocatedType, operands, align }: Alloca, printer: OldPrinter): Bytes {
  const count = integerOf(operands[0]) === 1 ? "" : `, ${printer.list(operands)}`;
  return `alloca${flagsText(flags)} ${printer.type(allocatedType)}${count}${alignmentText(align)}`;
}

function accessText(access: MemoryAccess, printer: OldPrinter): Bytes {
  const { opcode, atomicity } = access;
  const isPlain = opcode === "load" || opcode === "store";
  let text = `${opcode}${atomicity && isPlain ? " atomic" : ""}${flagsText(access.flags)} `;
  if (access.opcode === "load") text += `${printer.type(access.type)}, `;
  if (access.opcode === "atomicrmw") text += `${access.operation} `;
  text += printer.list(access.operands) + (atomicity ? atomicityText(atomicity) : "");
  if (access.opcode === "cmpxchg") text += ` ${access.failureOrdering}`;
  return isPlain ? text + alignmentText(access.align) : text;
}

function callText(call: Call, printer: OldPrinter): Bytes {
  const { attributes, functionType, tail, callingConvention } = call;
  const args = call.args.map((arg, index) =>
    `${printer.type(arg.type)}${spacedAttributes(attributes.params[index])} ${printer.value(arg)}`
  );
  const type = printer.type(functionType.variadic ? functionType : functionType.result);
  return [tail, "call", callingConvention].filter(Boolean).join(" ") +
    `${spacedAttributes(attributes.result)} ${type} ${printer.value(call.callee)}` +
    `(${args.join(", ")})${printer.group(attributes.function)}`;
}
