import type { Location } from "../../diagnostics/location.ts";
import type { Expr, WriteBack } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";
import type { Overload } from "../scope.ts";
import { reportIfLacking } from "../shader/availability.ts";

/** A call whose arguments are converted. From here on the function counts as used. */
export function callNode(
  sema: Sema,
  overload: Overload,
  object: Expr | undefined,
  args: readonly (Expr | WriteBack)[],
  where: Location,
): Expr {
  const { func: callee, checkBody } = overload;
  if (checkBody && !sema.body?.isPattern) {
    overload.checkBody = undefined;
    const depth = sema.templateDepth;
    sema.pending.push(() => {
      sema.templateDepth = depth;
      checkBody();
    });
  }
  const caller = sema.body?.func;
  if (!sema.calls.has(caller)) sema.calls.set(caller, []);
  const { stage, hasStrictAvailability } = sema.options;
  const isReported = hasStrictAvailability &&
    reportIfLacking(sema, { callee, where }, stage === "library" ? undefined : stage);
  sema.calls.get(caller)!.push({ callee, where, isReported });
  const { result: { type, alias, isConst }, resultSpace: space } = callee;
  return {
    kind: "call",
    callee,
    object,
    args,
    type,
    alias,
    space,
    isConst: space && isConst,
    where,
  };
}
