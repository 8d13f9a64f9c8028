// Calls: their arguments, their attributes, and what the callee adds to the rules.

import { type AttributeSet, NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { ConstantFloat, ConstantInt } from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import { Argument, IrFunction } from "../../ir/globals.ts";
import { Alloca, type Call, GetElementPtr, InlineAsm } from "../../ir/instructions.ts";
import { MetadataValue } from "../../ir/metadata.ts";
import { isAggregate, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { checkAttributes } from "../attributes/functions.ts";
import { complain, demand, unchecked } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { checkIntrinsicCall } from "../intrinsics/calls.ts";
import { checkMetadataArgument } from "../metadata/nodes.ts";
import { hasSize, holdsScalable } from "../type_contents.ts";
import { checkBundles } from "./bundles.ts";
import { checkInlineAsm } from "./inline_asm.ts";
import { checkMustTail } from "./tail_calls.ts";

export function checkCall(call: Call, findings: Findings): void {
  const { functionType, callee, argumentCount } = call;
  const { params, variadic } = functionType;
  if (callee.type.kind !== "pointer") complain("Called function must be a pointer!", call);
  if (variadic ? argumentCount < params.length : argumentCount !== params.length) {
    complain("Incorrect number of arguments passed to called function!", call);
  }
  if (call.type !== functionType.result) complain("Call result type does not match!", call);
  const fn = callee instanceof IrFunction ? callee : undefined;
  const isIntrinsic = fn !== undefined && fn.name.startsWith("llvm.");
  if (isIntrinsic && fn.valueType !== functionType) {
    complain("Intrinsic called with incompatible signature", call);
  }
  for (let index = 0; index < argumentCount; index++) {
    const argument = call.operand(index);
    if (index < params.length && argument.type !== params[index]) {
      complain(
        "Call parameter type does not match function signature!",
        argument,
        params[index],
        call,
      );
    }
    if (argument instanceof MetadataValue) checkMetadataArgument(argument, call, findings);
    const set = fn?.attributes.params[index];
    if (set && set.keywords.size > 0) checkArgument(call, index, set);
  }
  if (!isIntrinsic) checkOrdinaryTypes(call, findings);
  if (call.attributes !== NO_ATTRIBUTES) checkOwnAttributes(call, isIntrinsic, findings);
  checkBundles(call);
  if (call.callingConvention.startsWith("amdgpu_")) {
    unchecked(`the calling convention ${call.callingConvention}`);
  }
  if (call.callingConvention === "spir_kernel") {
    complain("calling convention does not permit calls", call);
  }
  if (callee instanceof InlineAsm) checkInlineAsm(call, callee);
  else if (call.opcode === "callbr") unchecked("a callbr of anything but inline asm");
  if (isIntrinsic) checkIntrinsicCall(call, fn, findings);
  if (call.tail === "musttail") checkMustTail(call);
}

function checkOrdinaryTypes(call: Call, { module }: Findings): void {
  const { params, result } = call.functionType;
  const isOverAligned = (type: Type): boolean =>
    (type.kind === "vector" || isAggregate(type)) && hasSize(type) &&
    !holdsScalable(type) && module.layout.abiAlign(type) > 2 ** 32;
  demand(!isOverAligned(result), "Incorrect alignment of return type to called function!");
  for (const param of params) {
    demand(!isOverAligned(param), "Incorrect alignment of argument passed to called function!");
    if (param.kind === "metadata" || param.kind === "token") {
      complain(`Function has ${param.kind} parameter but isn't an intrinsic`, call);
    }
  }
  if ((result.kind === "token" || result.kind === "x86_amx") && !call.calledFunction) {
    complain(`Return type cannot be ${result.kind} for indirect call!`);
  }
}

function checkOwnAttributes(call: Call, isIntrinsic: boolean, findings: Findings): void {
  const { attributes, functionType: type, callee } = call;
  const declared = callee instanceof IrFunction ? callee.attributes : NO_ATTRIBUTES;
  if (attributes.function.has("speculatable") && !declared.function.has("speculatable")) {
    complain("speculatable attribute may not apply to call sites", call);
  }
  if (attributes.function.has("preallocated")) unchecked("the attribute preallocated");
  const argumentTypes = type.variadic ? call.args.map((value) => value.type) : type.params;
  const calls = isIntrinsic ? "intrinsic" : callee instanceof InlineAsm ? "asm" : "function";
  checkAttributes(attributes, { owner: call, type, argumentTypes, calls }, findings);
  attributes.params.forEach((set, index) => {
    if (set.has("immarg") && !declared.params[index]?.has("immarg")) {
      complain("immarg may not apply only to call sites", call.operand(index), call);
    }
    if (!set.isEmpty) checkArgument(call, index, set);
  });
}

/** What a parameter's attributes, at the call or on the callee, ask of the argument. */
function checkArgument(call: Call, index: number, set: AttributeSet): void {
  const argument = call.operand(index);
  if (set.has("immarg")) checkImmediate(call, argument, set);
  if (set.has("preallocated")) unchecked("the attribute preallocated");
  if (set.has("inalloca")) {
    const slot = objectAt(argument);
    const fits = !(slot instanceof Alloca) || slot.flags & Flag.inalloca;
    demand(fits, "inalloca argument for call has mismatched alloca", slot, call);
  }
  if (!set.has("swifterror")) return;
  const slot = objectAt(argument);
  if (slot instanceof Alloca) {
    demand(
      slot.flags & Flag.swifterror,
      "swifterror argument for call has mismatched alloca",
      slot,
      call,
    );
    return;
  }
  demand(
    argument instanceof Argument,
    "swifterror argument should come from an alloca or parameter",
    argument,
    call,
  );
  demand(
    argument.parent.attributes.params[argument.index]?.has("swifterror"),
    "swifterror argument for call has mismatched parameter",
    argument,
    call,
  );
}

function checkImmediate(call: Call, argument: Value, set: AttributeSet): void {
  if (!(argument instanceof ConstantInt || argument instanceof ConstantFloat)) {
    complain("immarg operand has non-immediate parameter", argument, call);
  }
  if (!set.range || !(argument instanceof ConstantInt)) return;
  const { lower: low, upper: high } = set.range;
  const { signed } = argument;
  const isInside = low <= high ? low <= signed && signed < high : low <= signed || signed < high;
  demand(isInside, `immarg value ${signed} out of range [${low}, ${high})`, call);
}

/** What a pointer leads into by steps that stay in bounds. */
function objectAt(pointer: Value): Value {
  const steps = new Set([pointer]);
  for (const step of steps) {
    const isInBounds = step instanceof GetElementPtr && step.flags & Flag.inbounds;
    if (isInBounds || ("opcode" in step && /cast$/.test(String(step.opcode)))) {
      steps.add(pointer = (step as GetElementPtr).operand(0));
    }
  }
  return pointer;
}
