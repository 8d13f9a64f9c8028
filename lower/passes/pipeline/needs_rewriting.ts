// A quick look at lowered code for what the passes of dxil/rewrites/ remove. Text is never
// validated, so this decides whether it is worth lowering again.

import { isPointerMerge } from "../../analysis/merges.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { scalarOf, type Type } from "../../ir/types.ts";
import type { PassContext } from "../../manager/pass.ts";
import { isReducible } from "../dxil/rewrites/irreducible.ts";

const WIDTHS: readonly number[] = [1, 16, 32, 64];

export function needsRewriting(context: PassContext): boolean {
  const takesVectors = context.target.stage === "library";
  const isForeign = (type: Type): boolean => {
    const scalar = scalarOf(type);
    if (type.kind === "vector" && (!takesVectors || scalar === type.context.i1)) return true;
    return scalar.kind === "integer" && !WIDTHS.includes(scalar.bits);
  };
  const breaksRule = (at: Instruction): boolean =>
    at.opcode !== "call" && (
      at.opcode === "unreachable" || at.opcode === "insertvalue" || isPointerMerge(at) ||
      isForeign(at.type) || at.slots.some(({ value }) => isForeign(value.type))
    );
  return context.module.definitions().some((fn) =>
    fn.instructions().some(breaksRule) || !isReducible(fn, context)
  );
}
