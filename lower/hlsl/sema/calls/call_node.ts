import type { Location } from "../../diagnostics/location.ts";
import type { Expr, WriteBack } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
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
  const { func: callee } = overload;
  if (!sema.body?.isPattern) sema.queueBody(overload);
  const caller = sema.body?.func;
  if (caller?.isConstexpr && !callee.isConstexpr) {
    sema.reporter.mayReject("this call in a constexpr function", where);
  }
  if (callee.result.type.kind === "record" && !callee.result.type.isComplete) {
    sema.reporter.reject(
      `calling '${callee.name}' with incomplete return type ${describe(callee.result)}`,
      where,
    );
  }
  if (
    object && !callee.self?.resource &&
    (object.space === "groupshared" ||
      (!callee.isConst && (object.space === "constant" || object.isConst)))
  ) {
    sema.reporter.mayReject("a method of a groupshared or constant object", where);
  }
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
