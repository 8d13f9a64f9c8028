// What an atomic operation may work on. On an `inout` parameter it reaches the argument itself and
// not the copy that the language defines, so that argument must be fit for it too.

import { rootOf } from "../../typed/operands.ts";
import type { Expr, Func } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";

interface Passing {
  readonly caller: Func | undefined;
  readonly index: number;
  readonly target: Expr;
}

/** The `inout` arguments of each function, whose body may be checked after its calls. */
const passings = new WeakMap<Func, Passing[]>();

/** @param user The function that `target` is in. */
export function checkAtomicTarget(sema: Sema, target: Expr, user: Func | undefined): void {
  const root = rootOf(target);
  // A method's object may be groupshared, or an element of a buffer.
  if (target.space !== "private" || root.kind === "this") return;
  if (
    sema.options.followsClang || root.kind !== "variable" || root.variable.direction !== "inout"
  ) {
    sema.reporter.fail("atomicOnPrivate", target.where, describe(target));
  } else markAtomic(sema, user!, user!.params.indexOf(root.variable));
}

export function noteInoutArgument(sema: Sema, callee: Func, index: number, target: Expr): void {
  const passing = { caller: sema.body?.func, index, target };
  if (callee.atomicParams?.has(index)) checkPassing(sema, callee, passing);
  else (passings.get(callee) ?? passings.set(callee, []).get(callee)!).push(passing);
}

function markAtomic(sema: Sema, func: Func, index: number): void {
  if (func.atomicParams?.has(index)) return;
  (func.atomicParams ??= new Set()).add(index);
  for (const passing of passings.get(func) ?? []) {
    if (passing.index === index) checkPassing(sema, func, passing);
  }
}

function checkPassing(sema: Sema, { params }: Func, { caller, index, target }: Passing): void {
  if (target.type !== params[index].type) {
    sema.reporter.notImplemented("an atomic operation on a converted argument", target.where);
  }
  checkAtomicTarget(sema, target, caller);
}
