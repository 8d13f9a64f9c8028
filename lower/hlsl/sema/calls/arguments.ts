// Passing arguments to the function that was chosen.

import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { isResource, laneCount, pathToBase } from "../../typed/shapes.ts";
import {
  type Binding,
  type Expr,
  isWriteBack,
  type Variable,
  type WriteBack,
} from "../../typed/tree.ts";
import { describe, describeBoth, typeText, withoutTypedefs } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { asBase, initialize } from "../conversions/convert.ts";
import { checkInitializer } from "../conversions/lists.ts";
import { implicitRank } from "../conversions/ranking.ts";
import { asLvalue, checkModifiable, rejectLackedLvalue } from "../expressions/lvalues.ts";
import { checkMethodInstance } from "../library/clang_methods.ts";
import type { Overload } from "../scope.ts";
import { noteInoutArgument } from "./atomic_targets.ts";
import { callNode } from "./call_node.ts";

export function buildCall(
  sema: Sema,
  overload: Overload,
  object: Expr | undefined,
  given: readonly Expr[],
  where: Location,
): Expr {
  const { func, defaults, scope } = overload;
  checkMethodInstance(sema, func, where);
  const args = func.params.map((param, index) =>
    index < given.length
      ? passArgument(
        sema,
        given[index],
        func.self?.resource ? { ...param, ...withoutTypedefs(param) } : param,
      )
      : sema.within(
        scope,
        sema.body,
        () => checkInitializer(sema, defaults[index]!, param, "a parameter"),
      )
  );
  for (const [index, arg] of args.entries()) {
    if (isWriteBack(arg) && arg.initial) noteInoutArgument(sema, func, index, arg.target);
  }
  if (!func.self) {
    const call = callNode(sema, overload, undefined, args, where);
    // The object of a static method is evaluated for its effects alone.
    return object?.kind === "call" ? { ...call, kind: "comma", left: object, right: call } : call;
  }
  const self = asBase(object!, func.self);
  // DXC lets any method be called on a constant, and so a cbuffer's struct can have methods at all.
  if (
    self.isConst && (self.space === "private" || sema.options.followsClang) && !func.isConst &&
    !func.self.resource
  ) {
    sema.reporter.report("constObject", where, func.name, describe(self));
    sema.reporter.fail("declaredHere", func.where, func.name);
  }
  return callNode(sema, overload, self, args, where);
}

function passArgument(sema: Sema, given: Expr, param: Variable): Expr | WriteBack {
  const { direction, type, alias, qualifiers } = param;
  if (direction === "in") {
    return initialize(sema, given, { type, alias, qualifiers }, "a parameter");
  }
  const lvalue = asLvalue(given);
  const target = pathToBase(lvalue.type, type) ? asBase(lvalue, type) : lvalue;
  const { where } = target;
  rejectLackedLvalue(sema, target);
  if (!target.space) {
    sema.reporter.fail(
      "outArgumentNotLvalue",
      where,
      sema.reporter.sources.textOf(where),
      direction === "out" ? "out" : "inout",
    );
  }
  if (direction !== "reference") checkWayBack(sema, target, param);
  if (target.isConst && target.kind === "variable") sema.reporter.fail("readOnly", where);
  checkModifiable(sema, target, where);
  if (direction === "reference") return target;
  if (direction === "inout" && target.space === "groupshared") {
    sema.reporter.report("groupsharedCopied", where);
  }
  if ((laneCount(target.type) === 1) !== (laneCount(type) === 1)) {
    sema.reporter.fail(
      "outArgumentExtended",
      where,
      sema.reporter.sources.textOf(where),
      direction!,
    );
  }
  const [original, temporary]: Binding[] = [{}, {}];
  const before: Expr = {
    kind: "bound",
    binding: original,
    type: target.type,
    alias: target.alias,
    space: target.space,
    where,
  };
  const after: Expr = { kind: "bound", binding: temporary, type, alias, space: "private", where };
  const initial = direction === "inout"
    ? initialize(sema, before, param, "a parameter")
    : undefined;

  return {
    target,
    original,
    temporary,
    initial,
    final: initialize(sema, after, target, "a parameter"),
  };
}

function checkWayBack(sema: Sema, target: Expr, param: Variable): void {
  if (
    implicitRank(sema, param.type, target.type) !== undefined || pathToBase(target.type, param.type)
  ) return;
  if (!isResource(target.type)) {
    sema.reporter.fail("incompatibleAssignment", target.where, ...describeBoth(target, param));
  }
  sema.reporter.report("noViableAssignment", target.where);
  sema.reporter.fail(
    "candidate",
    NOWHERE,
    `function not viable: no known conversion from ${describe(param)} to 'const ` +
      `${typeText(target.type)}' for 1st argument`,
  );
}
