// A function's header: its type, calling convention, attributes and attachments.

import { NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { CompositeConstant, ConstantInt } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call } from "../../ir/instructions.ts";
import { matchIntrinsic } from "../../ir/intrinsics/declarations.ts";
import { type MetadataNode, valueIn } from "../../ir/metadata.ts";
import { checkAttributes } from "../attributes/functions.ts";
import { complain, demand, unchecked } from "../complaint.ts";
import { checkSubprogramAttachment } from "../debug/functions.ts";
import type { Findings } from "../findings.ts";
import { checkSwiftErrorUses } from "../instructions/swift_error.ts";
import { checkNodes } from "../metadata/nodes.ts";
import { checkEntryCount } from "../metadata/profile.ts";
import { checkGlobalValue } from "./values.ts";

export function checkFunction(fn: IrFunction, findings: Findings): void {
  findings.check(checkGlobalValue, fn);
  const { valueType: type, attributes } = fn;
  const isIntrinsic = fn.name.startsWith("llvm.");
  demand(fn.linkage !== "common", "Functions may not have common linkage", fn);
  if (attributes !== NO_ATTRIBUTES) {
    const returnsByPointer = attributes.params[0]?.has("sret") || attributes.params[1]?.has("sret");
    demand(!returnsByPointer || type.result.kind === "void", "Invalid struct return type!", fn);
    const calls = isIntrinsic ? "intrinsic" : "function";
    checkAttributes(attributes, { owner: fn, type, argumentTypes: type.params, calls }, findings);
    checkOwnAttributes(fn);
  }
  if (fn.callingConvention) checkConvention(fn);
  if (isIntrinsic) checkIntrinsicDeclaration(fn);
  else checkOrdinaryTypes(fn);
  if (fn.isDeclaration) {
    demand(
      !fn.headerConstant("personality"),
      "Function declaration shouldn't have a personality routine",
      fn,
    );
  }
  if (fn.attachments.length > 0) checkAttachments(fn, findings);
}

function checkOwnAttributes(fn: IrFunction): void {
  const { function: set, params } = fn.attributes;
  demand(!set.has("builtin"), "Attribute 'builtin' can only be applied to a callsite.", fn);
  const used = set.has("naked") && fn.args.find(({ isUsed }) => isUsed);
  if (used) complain("cannot use argument of naked function", used);
  params.forEach((param, index) => {
    demand(
      !param.has("elementtype"),
      "Attribute 'elementtype' can only be applied to a callsite.",
      fn,
    );
    if (param.has("swifterror")) checkSwiftErrorUses(fn.args[index]);
  });
}

function checkConvention(fn: IrFunction): void {
  const { callingConvention: name, valueType, attributes } = fn;
  if (/^(amdgpu_|spir_kernel|cc124)/.test(name)) unchecked(`the calling convention ${name}`);
  if (name === "x86_intrcc" && fn.args.length > 0) {
    demand(attributes.params[0]?.has("byval"), "Calling convention parameter requires byval", fn);
  }
  if (/^(fastcc|coldcc|intel_ocl_bicc|ptx_kernel|ptx_device)$/.test(name)) {
    demand(
      !valueType.variadic,
      "Calling convention does not support varargs or perfect forwarding!",
      fn,
    );
  }
}

/** Some types exist only between intrinsics. */
function checkOrdinaryTypes(fn: IrFunction): void {
  for (const argument of fn.args) {
    const { kind } = argument.type;
    if (kind === "metadata" || kind === "token" || kind === "x86_amx") {
      complain(`Function takes ${kind} but isn't an intrinsic`, argument, fn);
    }
  }
  const { kind } = fn.valueType.result;
  if (kind === "token" || kind === "x86_amx") {
    complain(`Function returns a ${kind} but isn't an intrinsic`, fn);
  }
}

function checkIntrinsicDeclaration(fn: IrFunction): void {
  demand(fn.isDeclaration, "llvm intrinsics cannot be defined!", fn);
  const { intrinsic } = fn;
  if (intrinsic?.startsWith("llvm.experimental.gc.")) unchecked(`the intrinsic ${intrinsic}`);
  if (intrinsic === "llvm.experimental.deoptimize") checkDeoptimizeConvention(fn);
  for (let use = fn.firstUse; use; use = use.next) {
    const { user, index } = use;
    if (user instanceof Call && index === user.operandCount - 1) continue;
    // A constant that nothing uses is only left over from parsing or from a pass.
    if (user instanceof CompositeConstant && !user.isUsed) continue;
    if (user instanceof Call && index >= user.argumentCount) unchecked("an intrinsic in a bundle");
    complain("Invalid user of intrinsic instruction!", user);
  }
  if (intrinsic !== undefined && fn.isUsed) {
    demand(matchIntrinsic(intrinsic, fn.valueType), "Intrinsic has incorrect argument type!", fn);
  }
}

function checkDeoptimizeConvention(fn: IrFunction): void {
  let earlier = fn.previous;
  while (earlier && earlier.intrinsic !== fn.intrinsic) earlier = earlier.previous;
  demand(
    !earlier || earlier.callingConvention === fn.callingConvention,
    "All llvm.experimental.deoptimize declarations must have the same calling convention",
    earlier,
    fn,
  );
}

function checkAttachments(fn: IrFunction, findings: Findings): void {
  const kinds = new Set<string>();
  for (const { kind, node } of fn.attachments) {
    if (kind === "prof") {
      demand(!fn.isDeclaration, "function declaration may not have a !prof attachment", fn);
      checkEntryCount(node);
    } else if (kind === "kcfi_type") checkTypeIdentifier(node);
    if (!fn.isDeclaration && kinds.has(kind) && (kind === "prof" || kind === "kcfi_type")) {
      complain(`function must have a single !${kind} attachment`, fn, node);
    }
    kinds.add(kind);
    checkNodes(node, findings, kind === "dbg");
  }
  if (kinds.has("dbg")) checkSubprogramAttachment(fn, findings);
}

function checkTypeIdentifier(node: MetadataNode): void {
  demand(node.operands.length === 1, "!kcfi_type must have exactly one operand", node);
  demand(node.operands[0], "!kcfi_type operand must not be null", node);
  const value = valueIn(node.operands[0]);
  demand(value, "expected a constant operand for !kcfi_type", node);
  demand(value instanceof ConstantInt, "expected a constant integer operand for !kcfi_type", node);
  demand(
    value.type === node.context.i32,
    "expected a 32-bit integer constant operand for !kcfi_type",
    node,
  );
}
