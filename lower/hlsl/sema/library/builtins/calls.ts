// Calls of Clang's `__builtin_…` forms of the library's functions.

import { BUILTINS } from "../../../library/functions.ts";
import type { Expr } from "../../../typed/tree.ts";
import { describe } from "../../../typed/type_text.ts";
import { DOUBLE, UINT, VOID } from "../../../typed/types.ts";
import type { Request } from "../../calls/overloads.ts";
import type { Sema } from "../../context.ts";
import { initialize } from "../../conversions/convert.ts";
import { callLibrary, checkLibraryCall } from "../calls.ts";
import { type BuiltinRule, builtinRule } from "./rules.ts";

export function checkBuiltinCall(sema: Sema, request: Request): Expr {
  const { reporter } = sema;
  const { name, where } = request;
  const rule = builtinRule(name) ?? reporter.notImplemented(`the built-in ${name}`, where);
  checkCount(sema, rule, request);
  const args = request.args.map((arg, index) =>
    rule.params ? initialize(sema, arg, { type: rule.params[index] }, "a parameter") : arg
  );
  const seen = rule.isVariadic ? args.map((arg) => throughEllipsis(sema, arg)) : args;
  for (const check of rule.checks) check(sema, { ...request, args: seen });

  if (name === "__builtin_hlsl_mul") return checkLibraryCall(sema, { ...request, name: "mul" });
  const rows = BUILTINS.get(name.replace(/(?<=cross)f(16|32)$/, "").replace("_matrix_", "_hlsl_"));
  if (rows) return callLibrary(sema, { ...request, args }, rows);
  reporter.cannotEmit(`the built-in ${name}`, where);
  const [{ type, alias }] = args;
  if (type.kind !== "handle") {
    return {
      kind: "primitive",
      name,
      args,
      type: name.endsWith("clip") ? VOID : type,
      alias,
      where,
    };
  }
  return { kind: "primitive", name, args, type: name.endsWith("counter") ? UINT : VOID, where };
}

function checkCount(
  { reporter }: Sema,
  { least, most }: BuiltinRule,
  { args, where }: Request,
): void {
  const [atLeast, atMost] = least === most ? ["", ""] : ["at least ", "at most "];
  if (args.length < least) {
    reporter.fail("builtinArgumentCount", where, "few", atLeast + least, args.length);
  }
  if (args.length > most) {
    reporter.fail("builtinArgumentCount", args[most].where, "many", atMost + most, args.length);
  }
}

function throughEllipsis({ reporter }: Sema, arg: Expr): Expr {
  const { type } = arg;
  if (type.kind === "matrix") reporter.report("variadicMatrix", arg.where, describe(arg));
  return type.kind === "scalar" && type.class === "float"
    ? { ...arg, type: DOUBLE, alias: undefined }
    : arg;
}
