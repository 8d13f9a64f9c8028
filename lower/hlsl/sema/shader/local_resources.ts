// A local resource must stand for one global throughout, or no handle can be chosen for it.

import type { Location } from "../../diagnostics/location.ts";
import { isResource } from "../../typed/shapes.ts";
import type { Expr, Variable } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";

/** Warns where a local resource is given a second global. */
export function trackResource(sema: Sema, local: Variable, value: Expr, where: Location): void {
  if (local.storage !== "local" || !isResource(local.type) || !sema.options.followsClang) return;
  const globals = new Set(globalsOf(sema, value));
  const earlier = sema.localResources.get(local);
  const [global] = globals;
  if (!global) return;
  sema.localResources.set(local, global);
  if (globals.size === 1 && (earlier ?? global) === global) return;
  sema.reporter.report(
    "notOneResource",
    where,
    sema.reporter.sources.textOf(value.where),
    local.name,
  );
  if (globals.size === 1) sema.reporter.report("variableDeclaredHere", local.where, local.name);
}

function globalsOf(sema: Sema, value: Expr): Variable[] {
  if (value.kind === "conditional") {
    return [value.ifTrue, value.ifFalse].flatMap((branch) => globalsOf(sema, branch));
  }
  if (value.kind === "cast") return globalsOf(sema, value.operand);
  if (value.kind === "index") return globalsOf(sema, value.base);
  if (value.kind !== "variable") return [];
  const global = value.variable.storage === "resource"
    ? value.variable
    : sema.localResources.get(value.variable);
  return global ? [global] : [];
}
