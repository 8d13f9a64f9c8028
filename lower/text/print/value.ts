// Values and metadata as they stand among operands.

import type { Bytes } from "../../../support/bytes.ts";
import { BasicBlock } from "../../ir/block.ts";
import {
  bytesOf,
  Constant,
  ConstantAggregate,
  ConstantExpression,
  ConstantFloat,
  ConstantInt,
  isZero,
  Poison,
  Undef,
} from "../../ir/constants.ts";
import { FAST_MATH, Flag } from "../../ir/flags.ts";
import { Argument, GlobalValue, type IrFunction } from "../../ir/globals.ts";
import { InlineAsm, isInstruction } from "../../ir/instructions.ts";
import {
  type Attachment,
  DebugNode,
  type Metadata,
  MetadataNode,
  MetadataString,
  MetadataValue,
  type ValueMetadata,
} from "../../ir/metadata.ts";
import { CAST_OPCODES, type CastOpcode } from "../../ir/opcodes.ts";
import type { VectorType } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { RELEASES } from "../../releases/releases.ts";
import { metadataNameText, nameText, quoted } from "../escapes.ts";
import { floatText } from "./float.ts";
import { isInline, type Numbering } from "./numbering.ts";
import { debugNodeText } from "./debug_node.ts";
import { typeText } from "./type.ts";

/** The function that an instruction, a block or an argument is in. */
export function ownerOf(value: Value): IrFunction | undefined {
  if (isInstruction(value)) return value.parent?.parent;
  return value instanceof BasicBlock || value instanceof Argument ? value.parent : undefined;
}

/** A value without its type. */
export function valueText(value: Value, numbering: Numbering): Bytes {
  if (value instanceof Constant) {
    let text = numbering.texts.get(value);
    if (text === undefined) numbering.texts.set(value, text = constantText(value, numbering));
    return text;
  }
  if (value.name !== "") return `%${nameText(value.name)}`;
  const owner = ownerOf(value);
  const number = owner && numbering.local(value, owner);
  if (number !== undefined) return `%${number}`;
  if (value instanceof MetadataValue) return metadataText(value.metadata, numbering);
  if (!(value instanceof InlineAsm)) return "<badref>";
  return `${["asm", ...value.keywords, quoted(value.text)].join(" ")}, ` +
    quoted(value.constraints);
}

/** A value after its type. */
export function typedText(value: Value, numbering: Numbering): Bytes {
  return `${typeText(value.type)} ${valueText(value, numbering)}`;
}

/** Typed values between commas. */
export function typedList(values: readonly Value[], numbering: Numbering): Bytes {
  return values.map((value) => typedText(value, numbering)).join(", ");
}

function constantText(constant: Constant, numbering: Numbering): Bytes {
  if (constant instanceof ConstantInt) {
    const isBoolean = constant.type === constant.type.context.i1;
    return isBoolean ? String(constant.value !== 0n) : String(constant.signed);
  }
  if (constant instanceof GlobalValue) {
    if (constant.name !== "") return `@${nameText(constant.name)}`;
    const number = numbering.global(constant);
    return number === undefined ? "<badref>" : `@${number}`;
  }
  if (constant instanceof ConstantFloat) return floatText(constant.type, constant.bits);
  if (constant instanceof ConstantAggregate) return aggregateText(constant, numbering);
  if (constant instanceof ConstantExpression) return expressionText(constant, numbering);
  const { type } = constant;
  const { kind } = type;
  if (constant instanceof Undef) return constant instanceof Poison ? "poison" : "undef";
  const isNullVector = type.kind === "vector" && type.element.kind === "pointer";
  if (isNullVector && RELEASES[type.context.release].printsNullSplats) {
    return `splat (${typeText(type.element)} null)`;
  }
  return kind === "pointer" ? "null" : kind === "token" ? "none" : "zeroinitializer";
}

function aggregateText(constant: ConstantAggregate, numbering: Numbering): Bytes {
  const { type, elements } = constant;
  if (type.kind === "struct") {
    const fields = `{ ${typedList(elements, numbering)} }`;
    return type.packed ? `<${fields}>` : fields;
  }
  if (type.kind !== "vector") {
    const bytes = bytesOf(constant);
    return bytes === undefined ? `[${typedList(elements, numbering)}]` : `c${quoted(bytes)}`;
  }
  const [first] = elements;
  const isNumber = first instanceof ConstantInt || first instanceof ConstantFloat;
  if (isNumber && elements.every((lane) => lane === first)) {
    return `splat (${typedText(first, numbering)})`;
  }
  return type.scalable
    ? scalableSplatText(type, first, numbering)
    : `<${typedList(elements, numbering)}>`;
}

/** LLVM keeps `splat` for numbers, and spells any other out. */
function scalableSplatText(type: VectorType, lane: Constant, numbering: Numbering): Bytes {
  const vector = typeText(type);
  const seed = `insertelement (${vector} poison, ${typedText(lane, numbering)}, i64 0)`;
  const mask = `<vscale x ${type.length} x i32> zeroinitializer`;
  return `shufflevector (${vector} ${seed}, ${vector} poison, ${mask})`;
}

function expressionText(expression: ConstantExpression, numbering: Numbering): Bytes {
  const { opcode, flags = 0, sourceType, inRange } = expression.form;
  const { operands } = expression;
  const untyped = (): Bytes => operands.map((value) => valueText(value, numbering)).join(", ");
  if (opcode === "blockaddress") return `blockaddress(${untyped()})`;
  if (opcode === "dso_local_equivalent" || opcode === "no_cfi") return `${opcode} ${untyped()}`;
  while (opcode === "ptrauth" && operands.length > 2 && isZero(operands.at(-1)!)) operands.pop();
  const range = inRange ? ` inrange(${inRange.join(", ")})` : "";
  const source = sourceType ? `${typeText(sourceType)}, ` : "";
  const to = CAST_OPCODES.includes(opcode as CastOpcode) ? ` to ${typeText(expression.type)}` : "";
  return `${opcode}${flagsText(flags)}${range} (${source}${typedList(operands, numbering)}${to})`;
}

// deno-fmt-ignore
const FLAG_ORDER = [
  "inalloca", "swifterror", "weak", "volatile", "reassoc", "nnan", "ninf", "nsz", "arcp",
  "contract", "afn", "inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign",
] as const;

const flagTexts = new Map<number, string>();

/** The keywords that follow an opcode, each after a space. */
export function flagsText(flags: number): string {
  if (flags === 0) return "";
  let text = flagTexts.get(flags);
  if (text !== undefined) return text;
  const isFast = (flags & FAST_MATH) === FAST_MATH;
  const implied = (isFast ? FAST_MATH : 0) | (flags & Flag.inbounds ? Flag.nusw : 0);
  text = isFast ? " fast" : "";
  for (const name of FLAG_ORDER) if (flags & ~implied & Flag[name]) text += ` ${name}`;
  flagTexts.set(flags, text);
  return text;
}

/** Metadata as an operand of a call or a record. */
export function metadataText(metadata: Metadata, numbering: Numbering): Bytes {
  if (metadata instanceof MetadataNode) {
    return isInline(metadata) ? nodeBodyText(metadata, numbering) : `!${numbering.node(metadata)}`;
  }
  if (metadata instanceof MetadataString) return `!${quoted(metadata.text)}`;
  return typedText((metadata as ValueMetadata).value, numbering);
}

/** What stands after `!N = `. */
export function nodeBodyText(node: MetadataNode, numbering: Numbering): Bytes {
  const keepsErased = isInline(node);
  const operandText = (operand?: Metadata): Bytes =>
    !operand || ((operand as ValueMetadata).erased && !keepsErased)
      ? "null"
      : metadataText(operand, numbering);
  const body = node instanceof DebugNode
    ? debugNodeText(node, operandText)
    : `!{${node.operands.map(operandText).join(", ")}}`;
  return node.distinct && !keepsErased ? `distinct ${body}` : body;
}

/** `!kind !N` for each attachment, each after the separator. */
export function attachmentsText(
  attachments: readonly Attachment[],
  separator: string,
  numbering: Numbering,
): Bytes {
  let text = "";
  if (attachments.length === 0) return text;
  for (const { kind, node } of numbering.sorted(attachments)) {
    text += `${separator}!${metadataNameText(kind)} ${metadataText(node, numbering)}`;
  }
  return text;
}
