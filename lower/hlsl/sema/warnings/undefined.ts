import type { Func } from "../../typed/tree.ts";
import { qualifiedName } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { isWatched } from "./unused.ts";

/** Warns of each inline or internal function that is called and has no body. */
export function warnOfUndefined(sema: Sema): void {
  const { reporter } = sema;
  if (reporter.hasErrors) return;
  const seen = new Set<Func>();
  for (
    const { callee, where } of [...sema.calls].flatMap(([caller, sites]) =>
      !caller || caller.body ? sites : []
    )
  ) {
    if (!callee.body && callee.self?.parent && "params" in callee.self.parent) {
      reporter.mayWarn("undefined-internal", where);
    }
    if (
      callee.body || !mustBeDefined(callee) || !isWatched(sema, callee.where) ||
      seen.size === seen.add(callee).size
    ) continue;
    const name = qualifiedName(callee);
    reporter.report(
      "undefinedFunction",
      callee.where,
      callee.linkage === "internal"
        ? `function '${name}' has internal linkage but is not defined`
        : `inline function '${name}' is not defined`,
    );
    reporter.report("firstUse", where);
  }
}

/** A method or a template's instance counts as inline even when it is only declared. */
function mustBeDefined({ linkage, parent, templateArguments }: Func): boolean {
  return linkage === "internal" ||
    (linkage === "inline" && !templateArguments && !(parent && "kind" in parent));
}
