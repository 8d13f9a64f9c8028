// Overload resolution.

import type { Location } from "../../diagnostics/location.ts";
import { ABANDONED, type MessageId } from "../../diagnostics/reporter.ts";
import { type FunctionSyntax, modifier } from "../../parse/syntax.ts";
import { pathToBase, withLayout } from "../../typed/shapes.ts";
import type { Expr, Variable } from "../../typed/tree.ts";
import { describe, withoutTypedefs } from "../../typed/type_text.ts";
import type { TemplateArgument } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { conversionRank, EXACT, implicitRank } from "../conversions/ranking.ts";
import type { Overload, Template } from "../scope.ts";
import { parameterIndex, specificity } from "../templates/deduction.ts";
import { functionInstanceFor } from "../templates/functions.ts";
import { argumentMismatch, countMismatch } from "./refusals.ts";

/** What a call gives to choose by. */
export interface Request {
  readonly name: string;
  readonly templateArguments?: readonly TemplateArgument[];
  readonly object?: Expr;
  readonly args: readonly Expr[];
  readonly where: Location;
}

export interface Viable {
  readonly overload: Overload;
  /** Of each argument's conversion. */
  readonly ranks: readonly number[];
  /** Decides between equal ranks: a plain function beats a template, and a narrow template a wide one. */
  readonly preference: number;
}

/** Why a candidate is of no use, as its note says. */
interface Refusal {
  readonly where: Location;
  readonly reason: string;
}

export interface Resolution {
  /** More than one is an ambiguity. */
  readonly best: readonly Viable[];
  readonly refusals: readonly Refusal[];
}

export function resolve(
  sema: Sema,
  candidates: readonly (Overload | Template)[],
  request: Request,
): Resolution {
  const judged = candidates.map((candidate) => judge(sema, candidate, request));
  const viable = judged.filter((result) => "ranks" in result);
  return {
    best: bestOf(viable),
    refusals: judged.filter((result) => "reason" in result),
  };
}

/** The one best function, or else the error. */
export function choose(
  sema: Sema,
  candidates: readonly (Overload | Template)[],
  request: Request,
  resolution: Resolution = resolve(sema, candidates, request),
): Overload {
  const { best } = resolution;
  if (best.length === 1) return best[0].overload;
  const { reporter } = sema;
  const { name, where, object } = request;
  const ids: [MessageId, MessageId] = object
    ? ["ambiguousMethodCall", "noMatchingMethod"]
    : ["ambiguousCall", "noMatchingFunction"];
  reporter.report(ids[best.length > 1 ? 0 : 1], where, name);
  noteCandidates(sema, resolution);
  throw ABANDONED;
}

export function noteCandidates({ reporter }: Sema, { best, refusals }: Resolution): void {
  if (best.length > 1) {
    for (const { overload } of best) reporter.report("candidate", overload.func.where, "function");
  } else for (const { where, reason } of refusals) reporter.report("candidate", where, reason);
}

/** The winner, and as in Clang's notes, all that it or another of these fails to beat. */
export function bestOf(viable: readonly Viable[]): Viable[] {
  if (viable.length <= 1) return [...viable];
  const best = new Set([viable.reduce((winner, next) => beats(next, winner) ? next : winner)]);
  for (const one of best) for (const other of viable) if (!beats(one, other)) best.add(other);
  return viable.filter((one) => best.has(one));
}

function beats(a: Viable, b: Viable): boolean {
  if (a.ranks.some((rank, index) => rank > b.ranks[index])) return false;
  return a.ranks.some((rank, index) => rank < b.ranks[index]) || a.preference > b.preference;
}

function judge(sema: Sema, candidate: Overload | Template, request: Request): Viable | Refusal {
  const { args, object, templateArguments } = request;
  const isTemplate = candidate.kind === "template";
  const syntax = isTemplate ? candidate.syntax.declaration as FunctionSyntax : undefined;
  const where = isTemplate ? syntax!.where : candidate.func.where;
  const refuse = (reason: string): Refusal => ({
    where,
    reason: `function${isTemplate ? " template" : ""} not viable: ${reason}`,
  });
  const names = isTemplate
    ? syntax!.params.map(({ name }) => name.text)
    : candidate.func.params.map(({ name }) => name);
  const defaults = isTemplate
    ? syntax!.params.map(({ initializer }) => initializer)
    : candidate.defaults;
  const least = names.length - defaults.filter(Boolean).length;
  if (args.length < least || args.length > names.length) {
    return refuse(countMismatch(names, least, args.length));
  }
  if (!isTemplate && templateArguments) return refuse("it is not a template");

  const overload = isTemplate
    ? functionInstanceFor(sema, candidate, templateArguments ?? [], args, request.where)
    : candidate;
  const unshared =
    syntax?.params.findIndex(({ type }, index) =>
      modifier(type, "groupshared") && args[index]?.space === "private"
    ) ?? -1;
  if (isTemplate && unshared >= 0 && !templateArguments) {
    const name = candidate.syntax
      .params[parameterIndex(candidate.syntax, syntax!.params[unshared].type) ?? -1]?.name;
    if (name) {
      return {
        where,
        reason:
          `template ignored: cannot deduce a type for '${name}' that would make 'groupshared ${name}' equal ` +
          describe(args[unshared]),
      };
    }
  }
  if (typeof overload === "string") return { where, reason: `template ignored: ${overload}` };
  const { params, self, isConst } = overload.func;
  if (self && !(object && pathToBase(object.type, self))) {
    if (sema.body?.isPattern) throw ABANDONED;
    sema.reporter.fail("methodWithoutObject", request.where);
  }
  const ranks = [self && Boolean(isConst) !== Boolean(object?.isConst) ? 1 : EXACT];
  for (const [index, arg] of args.entries()) {
    const param = params[index];
    // The compiler's own methods take plain references where HLSL would have `out`.
    const isReference = param.direction === "out" && sema.options.followsClang &&
      self?.resource !== undefined;
    const rank = !isReference
      ? argumentRank(sema, arg, param)
      : arg.type === param.type && arg.space
      ? EXACT
      : undefined;
    if (rank === undefined) {
      return refuse(
        argumentMismatch(
          arg,
          self?.resource ? { ...param, ...withoutTypedefs(param) } : param,
          index,
        ),
      );
    }
    ranks.push(rank);
  }
  return {
    overload,
    ranks,
    preference: isTemplate
      ? specificity(candidate.syntax, syntax!.params.map(({ type }) => type))
      : Infinity,
  };
}

function argumentRank(
  sema: Sema,
  arg: Expr,
  { direction, type, space }: Variable,
): number | undefined {
  if (direction === "reference") {
    return arg.type === type && arg.space === (space ?? arg.space) ? EXACT : undefined;
  }
  if (direction === "in" || pathToBase(arg.type, type)) return implicitRank(sema, arg.type, type);
  if (withLayout(arg.type, true) === withLayout(type, true)) return EXACT;
  // Clang asks only for the way in, and reports later if there is no way back.
  if (sema.options.followsClang) return implicitRank(sema, arg.type, type);
  const back = conversionRank(sema, type, arg.type);
  return direction === "out" || back === undefined ? back : conversionRank(sema, arg.type, type);
}
