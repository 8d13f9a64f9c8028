import { ConstantFloat, ConstantInt } from "../ir/constants.ts";
import { IrFunction } from "../ir/globals.ts";
import type { Call } from "../ir/instructions.ts";
import type { Complaint } from "./complaint.ts";

/** What is wrong with a call's arguments, if anything. */
export function callComplaint(call: Call): Complaint | undefined {
  const { functionType, callee, argumentCount } = call;
  const { params, variadic } = functionType;
  if (callee.type.kind !== "pointer") return ["Called function must be a pointer!", call];
  if (variadic ? argumentCount < params.length : argumentCount !== params.length) {
    return ["Incorrect number of arguments passed to called function!", call];
  }
  if (call.type !== functionType.result) return ["Call result type does not match!", call];
  const intrinsic = callee instanceof IrFunction && callee.name.startsWith("llvm.")
    ? callee
    : undefined;
  if (intrinsic?.intrinsic && intrinsic.valueType !== functionType) {
    return ["Intrinsic called with incompatible signature", call];
  }
  for (let index = 0; index < params.length; index++) {
    const argument = call.operand(index);
    if (argument.type !== params[index]) {
      return ["Call parameter type does not match function signature!", argument, call];
    }
    const isImmediate = argument instanceof ConstantInt || argument instanceof ConstantFloat;
    if (!isImmediate && intrinsic?.attributes.params[index]?.has("immarg")) {
      return ["immarg operand has non-immediate parameter", argument, call];
    }
    if (!intrinsic && argument.type.kind === "metadata") {
      return ["Function has metadata parameter but isn't an intrinsic", call];
    }
  }
  return undefined;
}
