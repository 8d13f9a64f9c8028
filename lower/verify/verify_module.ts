// Checks types, control flow, dominance, linkage and intrinsic signatures. LLVM's further rules on
// attributes, metadata, debug info and exception handling are not checked.

import type { Bytes } from "../../support/bytes.ts";
import { type GlobalValue, type GlobalVariable, IrFunction } from "../ir/globals.ts";
import { Call } from "../ir/instructions.ts";
import { matchIntrinsic } from "../ir/intrinsics/declarations.ts";
import type { Module } from "../ir/module.ts";
import { checkBody } from "./body.ts";
import { type Complaint, complaintText } from "./complaint.ts";

/** More would only repeat the cause, and each costs a numbering of its function to print. */
const MAX_COMPLAINTS = 20;

/** The verifier's complaints as LLVM prints them. Empty when the module is sound. */
export function verifyModule(module: Module): Bytes {
  const complaints: Complaint[] = [];
  const check = (global: GlobalValue, fault: Bytes | false): void => {
    if (fault) complaints.push([fault, global]);
  };
  for (let fn = module.functions.first; fn; fn = fn.next) {
    check(fn, linkageFault(fn) || functionFault(fn));
    if (!fn.isDeclaration) checkBody(fn, complaints);
  }
  for (const variable of module.variables) {
    check(variable, linkageFault(variable) || variableFault(variable));
  }
  for (const alias of module.aliases) {
    const target = alias.operand(0);
    check(alias, target === alias && "Aliases cannot form a cycle");
    const isDangling = target instanceof IrFunction && target.isDeclaration;
    check(alias, isDangling && "Alias must point to a definition");
  }
  return complaints.slice(0, MAX_COMPLAINTS).map(complaintText).join("");
}

function linkageFault({ isDeclaration, linkage, valueType, comdat }: GlobalValue): Bytes | false {
  if (isDeclaration && linkage !== "external" && linkage !== "extern_weak") {
    return "Global is external, but doesn't have external or weak linkage!";
  }
  if (isDeclaration && comdat) return "Declaration may not be in a Comdat!";
  return linkage === "appending" && valueType.kind !== "array" &&
    "Only global arrays can have appending linkage!";
}

function variableFault(
  { initializer, valueType, linkage, isConstant }: GlobalVariable,
): Bytes | false {
  if (initializer && initializer.type !== valueType) {
    return "Global variable initializer type does not match global variable type!";
  }
  return linkage === "common" && isConstant && "'common' global may not be marked constant!";
}

function functionFault(fn: IrFunction): Bytes | false {
  const { attributes, intrinsic } = fn;
  if (fn.name.startsWith("llvm.") && !fn.isDeclaration) return "llvm intrinsics cannot be defined!";
  if (attributes.function.has("optnone") && !attributes.function.has("noinline")) {
    return "Attribute 'optnone' requires 'noinline'!";
  }
  if (attributes.function.has("alwaysinline") && attributes.function.has("noinline")) {
    return "Attributes 'noinline and alwaysinline' are incompatible!";
  }
  if (intrinsic === undefined || !fn.isUsed) return false;
  for (let use = fn.firstUse; use; use = use.next) {
    const { user, index } = use;
    // A bundle may name an intrinsic too.
    if (!(user instanceof Call) || index < user.argumentCount) {
      return "Cannot take the address of an intrinsic!";
    }
  }
  return !matchIntrinsic(intrinsic, fn.valueType) && "Intrinsic has incorrect argument type!";
}
