import type { Location } from "../../diagnostics/location.ts";
import { CONVERSION } from "../../parse/syntax.ts";
import { rootOf } from "../../typed/operands.ts";
import { innermostElement, perRecord } from "../../typed/shapes.ts";
import type { Expr, Space, Variable } from "../../typed/tree.ts";
import { describe, typeText } from "../../typed/type_text.ts";
import type { Type } from "../../typed/types.ts";
import type { Sema } from "../context.ts";

export function variableReference({ options }: Sema, variable: Variable, where: Location): Expr {
  // Clang lets a constant buffer be assigned to.
  const isWritable = options.followsClang;
  const { type, alias, qualifiers, isConst, storage } = variable;
  const space: Space = variable.space ??
    (storage === "groupshared" || storage === "constant" ? storage : "private");
  return {
    kind: "variable",
    variable,
    type,
    alias,
    qualifiers,
    isConst: isConst || (storage === "constant" && !isWritable),
    space,
    where,
  };
}

/** As in C++, an assignment or a prefix `++` is its target, where an lvalue is needed. */
export function asLvalue(expr: Expr): Expr {
  const hasTarget = expr.kind === "assign" || expr.kind === "update" ||
    (expr.kind === "step" && !expr.isPostfix);
  return hasTarget ? { ...expr, space: expr.target.space } : expr;
}

/** As in C++, Clang keeps the lvalues that `?:` and the comma give. */
export function rejectLackedLvalue({ reporter, options }: Sema, target: Expr): void {
  const { kind, where } = rootOf(target);
  if (options.followsClang && (kind === "conditional" || kind === "comma")) {
    reporter.notImplemented("'?:' or a comma as an lvalue", where);
  }
}

const recordHasConstField = perRecord((type) =>
  type.fields.some((field) => field.isConst || hasConstField(field.type))
);

function hasConstField(type: Type): boolean {
  const inner = innermostElement(type);
  return inner.kind === "record" && recordHasConstField(inner);
}

/** Reports unless the expression may be assigned to. */
export function checkModifiable(sema: Sema, target: Expr, where: Location): void {
  const { reporter } = sema;
  rejectLackedLvalue(sema, target);
  if (!target.space) reporter.fail(target.kind === "cast" ? "assignsCast" : "notAssignable", where);
  if (hasConstField(target.type)) {
    reporter.mayReject("assigning a struct that has a const field", where);
  }
  let root = target;
  for (; "base" in root; root = root.base) {
    if (root.kind === "swizzle" && new Set(root.lanes).size < root.lanes.length) {
      reporter.fail(
        "duplicateComponents",
        where,
        root.base.type.kind === "matrix" ? "matrix" : "vector",
      );
    }
  }
  const variable = root.kind === "variable" ? root.variable : undefined;
  if (variable?.storage === "resource") {
    reporter.report("assignsGlobalResource", where, variable.name);
    reporter.fail("variableDeclaredHere", variable.where, variable.name);
  }
  if (!target.isConst) return;
  if (root.kind === "call") {
    const { callee, type, space } = root;
    const result = space === "constant"
      ? `const hlsl_constant ${typeText(type)} &`
      : type.kind === "vector"
      ? `${typeText(type)} const hlsl_device &`
      : `const hlsl_device ${typeText(type)} &`;
    const name = callee.name === CONVERSION ? `operator ${result}` : callee.name;
    reporter.report("assignsConstResult", where, name);
    reporter.fail("returnsConst", callee.where, name, result);
  }
  if (!variable?.isConst) reporter.fail("readOnly", where);
  reporter.report("assignsConstVariable", where, variable!.name, describe(variable!));
  reporter.fail("declaredConstHere", variable!.where, variable!.name);
}
