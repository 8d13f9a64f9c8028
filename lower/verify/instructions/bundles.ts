// Operand bundles. A tag that LLVM does not know is free.

import { CONVERGENCE_BUNDLE } from "../../analysis/convergence.ts";
import { ConstantInt } from "../../ir/constants.ts";
import { type Bundle, type Call, isInstruction } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { complain, demand, unchecked } from "../complaint.ts";

const AT_MOST_ONE = /^(deopt|gc-transition|funclet|cfguardtarget|ptrauth|kcfi|gc-live)$/;
const UNCHECKED = /^(preallocated|clang\.arc\.attachedcall|deactivation-symbol)$/;

export function checkBundles(call: Call): void {
  const { bundles } = call;
  if (bundles.length === 0) return;
  // Nearly every bundle of a shader is this one, whose rules are in convergence.ts.
  if (bundles.length === 1 && bundles[0].tag === CONVERGENCE_BUNDLE) return;
  const tags = new Set<string>();
  for (const bundle of bundles) {
    const { tag } = bundle;
    if (UNCHECKED.test(tag)) unchecked(`the operand bundle "${tag}"`);
    if (tags.has(tag) && AT_MOST_ONE.test(tag)) {
      complain(`Multiple ${tag === "cfguardtarget" ? "CFGuardTarget" : tag} operand bundles`, call);
    }
    tags.add(tag);
    checkInputs(bundle, call);
  }
}

function checkInputs({ tag, inputs }: Bundle, call: Call): void {
  const [first, second] = inputs;
  const { i32, i64 } = call.type.context;
  const isWord = first instanceof ConstantInt && first.type === i32;
  if (tag === "funclet" || tag === "cfguardtarget" || tag === "kcfi") {
    demand(inputs.length === 1, `Expected exactly one ${tag} bundle operand`, call);
  }
  if (tag === "funclet") {
    demand(
      isFuncletPad(first),
      "Funclet bundle operands should correspond to a FuncletPadInst",
      call,
    );
  } else if (tag === "kcfi") demand(isWord, "Kcfi bundle operand must be an i32 constant", call);
  else if (tag === "ptrauth") {
    demand(inputs.length === 2, "Expected exactly two ptrauth bundle operands", call);
    demand(isWord, "Ptrauth bundle key operand must be an i32 constant", call);
    demand(second.type === i64, "Ptrauth bundle discriminator operand must be an i64", call);
    demand(!call.calledFunction, "Direct call cannot have a ptrauth bundle", call);
  }
}

export function isFuncletPad(value: Value): boolean {
  return isInstruction(value) && (value.opcode === "catchpad" || value.opcode === "cleanuppad");
}
