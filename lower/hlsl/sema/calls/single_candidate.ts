import { ABANDONED } from "../../diagnostics/reporter.ts";
import type { Variable } from "../../typed/tree.ts";
import { withoutTypedefs } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { initialize } from "../conversions/convert.ts";
import { implicitRank } from "../conversions/ranking.ts";
import type { Overload, Template } from "../scope.ts";
import type { Request } from "./overloads.ts";

/**
 * A method, or a function named with its scope, that has no other overload is no matter for overload
 * resolution. Clang says directly what is wrong with the arguments.
 */
export function checkSingleCandidate(
  sema: Sema,
  candidates: readonly (Overload | Template)[],
  { args, where, templateArguments }: Request,
): void {
  const { reporter, options } = sema;
  const [only] = candidates;
  if (
    !options.followsClang || candidates.length !== 1 || only.kind !== "function" ||
    templateArguments
  ) return;
  const { func: { name, params, self, where: declared }, defaults } = only;
  const least = params.length - defaults.filter(Boolean).length;
  if (args.length < least || args.length > params.length) {
    const isFew = args.length < least;
    reporter.report(
      "argumentCount",
      args[params.length]?.where ?? where,
      isFew ? "few" : "many",
      countText(params, least, args.length),
    );
    reporter.fail("declaredHere", declared, name);
  }
  for (const [index, arg] of args.entries()) {
    const param = params[index];
    if (param.direction !== "in" || implicitRank(sema, arg.type, param.type) !== undefined) {
      continue;
    }
    if (
      reporter.recover(() =>
        initialize(sema, arg, self?.resource ? withoutTypedefs(param) : param, "a parameter")
      )
    ) continue;
    // The compiler's own methods have no parameters to point at.
    if (param.where.start >= 0) {
      reporter.report("passedTo", param.where, param.name && ` '${param.name}'`);
    }
    throw ABANDONED;
  }
}

function countText(params: readonly Variable[], least: number, given: number): string {
  const isExact = least === params.length;
  const needed = given < least ? least : params.length;
  if (needed !== 1 || params[0].name === "") {
    return `expected ` +
      `${isExact ? "" : given < least ? "at least " : "at most "}${needed}, have ${given}`;
  }
  const first = `argument '${params[0].name}'`;
  if (given < least) {
    return isExact ? `single ${first} was not specified` : `at least ${first} must be specified`;
  }
  return `expected ${isExact ? "" : "at most "}single ${first}, have ${given} arguments`;
}
