// The overloads that Clang keeps for older code, such as `sin(double)`, are functions of their own
// that convert their arguments and call the real one.

import { NOWHERE } from "../../../diagnostics/location.ts";
import { elementOf, isInteger } from "../../../typed/shapes.ts";
import { type Expr, type Func, loaded } from "../../../typed/tree.ts";
import type { Request } from "../../calls/overloads.ts";
import type { Sema } from "../../context.ts";
import { variableReference } from "../../expressions/lvalues.ts";
import { callLibrary } from "../calls.ts";

const wrappers = new WeakMap<Func, Func>();

/** @param request Its arguments have the types of the parameters of `declared`. */
export function callWrapper(sema: Sema, declared: Func, request: Request): Expr {
  const { args, where } = request;
  const callee = wrappers.get(declared) ?? define(sema, declared, request);
  wrappers.set(declared, callee);
  return { kind: "call", callee, args, ...callee.result, where };
}

function define(sema: Sema, { name, params: declared }: Func, request: Request): Func {
  const params = declared.map((param, index) => ({ ...param, name: `p${index}` }));
  const args = params.map((param) => loaded(variableReference(sema, param, request.where)));
  const call = callLibrary(sema, { ...request, args });
  const isWhole = /^(ceil|floor|round|trunc)$/.test(name) && isInteger(elementOf(args[0].type));
  const value = isWhole && call.kind === "call" ? call.args[0] as Expr : call;
  return {
    name,
    parent: sema.library.owner,
    where: NOWHERE,
    result: { type: call.type, alias: call.alias },
    params,
    linkage: "inline",
    body: { kind: "return", value },
  };
}
