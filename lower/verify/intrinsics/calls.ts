// What intrinsics demand beyond their signatures. Most demand nothing more.

import type { IrFunction } from "../../ir/globals.ts";
import type { Call } from "../../ir/instructions.ts";
import { matchIntrinsic } from "../../ir/intrinsics/declarations.ts";
import { hasLaterVerifierRules } from "../../releases/verifier_rules.ts";
import { demand, unchecked } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { MEMORY_RULES } from "./memory.ts";
import { checkConstrained, NUMBER_RULES } from "./numbers.ts";
import type { Rule } from "./rule.ts";
import { RUNTIME_RULES } from "./runtime.ts";
import { VECTOR_RULES } from "./vectors.ts";

/** By name without the `llvm.`. */
const RULES = new Map<string, Rule>(
  Object.entries({ ...MEMORY_RULES, ...NUMBER_RULES, ...RUNTIME_RULES, ...VECTOR_RULES }),
);

/** Those with rules that are not written here. */
const UNCHECKED =
  /^(call\.preallocated\.|callbr\.|coro\.(id|begin\.custom)|eh\.exception|experimental\.(patchpoint|vp\.splice)|local(escape|recover)|matrix\.column)/;

const INVOKABLE = /^(donothing|seh\.(try|scope)\.|coro\.(resume|destroy|await\.suspend\.))/;

export function checkIntrinsicCall(call: Call, callee: IrFunction, findings: Findings): void {
  const name = (callee.intrinsic ?? callee.name).slice("llvm.".length);
  if (findings.isNew("intrinsic", callee)) refuseUnchecked(name, callee);
  if (call.opcode === "invoke") {
    demand(
      INVOKABLE.test(name),
      "Cannot invoke an intrinsic other than donothing, patchpoint, statepoint, coro_resume, coro_destroy, clang.arc.attachedcall or wasm.(re)throw",
      call,
    );
  }
  if (!callee.intrinsic) return;
  const rule = RULES.get(name) ??
    (name.startsWith("experimental.constrained.") && checkConstrained);
  // A declaration of the wrong type has had its complaint, and the rules rely on the right one.
  if (rule && matchIntrinsic(callee.intrinsic, callee.valueType)) rule(call, findings);
}

function refuseUnchecked(name: string, { intrinsic, valueType }: IrFunction): void {
  if (!intrinsic) return;
  const spellings = matchIntrinsic(intrinsic, valueType)?.fitting;
  const isNewer = spellings?.every(({ releases }) => hasLaterVerifierRules(releases[0])) &&
    !/^(dx|lifetime\.)/.test(name);
  const takesTile = valueType.params.some(({ kind }) => kind === "x86_amx");
  if (isNewer || takesTile || UNCHECKED.test(name)) unchecked(`the intrinsic ${intrinsic}`);
}
