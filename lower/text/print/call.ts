// A call, an `invoke` or a `callbr` as text.

import type { Bytes } from "../../../support/bytes.ts";
import { integerOf } from "../../ir/constants.ts";
import { Call, isInstruction } from "../../ir/instructions.ts";
import type { PointerType } from "../../ir/types.ts";
import { RELEASES } from "../../releases/releases.ts";
import { quoted } from "../escapes.ts";
import { floatClassesText } from "../grammar/attribute_arguments.ts";
import { conventionText, spacedAttributes } from "./attributes.ts";
import type { Numbering } from "./numbering.ts";
import { typeText } from "./type.ts";
import { flagsText, typedList, typedText, valueText } from "./value.ts";

/** Starts the later lines of an instruction. */
export const CONTINUATION = "\n          ";

export function callText(call: Call, numbering: Numbering): Bytes {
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

/** Names the base and the derived pointer that a `gc.relocate` picks from its statepoint. */
export function relocationComment(call: Call, numbering: Numbering): Bytes {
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
