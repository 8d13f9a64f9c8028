// Calls: of functions, of methods, of the library, and of overloaded operators.

import type { Location } from "../../diagnostics/location.ts";
import { ABANDONED } from "../../diagnostics/reporter.ts";
import { isLibraryFunction } from "../../library/functions.ts";
import { type Expression, type Name, type OfKind, withoutParentheses } from "../../parse/syntax.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { EXACT } from "../conversions/ranking.ts";
import { findMember, selfOf } from "../expressions/members.ts";
import { checkBuiltinCall } from "../library/builtins/calls.ts";
import { checkLibraryCall, libraryOverload } from "../library/calls.ts";
import { withholdOnFunction, withholdOnMethod } from "../library/dxc_only.ts";
import { checkHeaderCall, hasHeaderOverloads } from "../library/header/calls.ts";
import { checkPrimitive, isPrimitive } from "../library/primitives.ts";
import { findName, templateArguments, undeclared } from "../names.ts";
import { type Overload, overloadsOf, type Template } from "../scope.ts";
import { buildCall } from "./arguments.ts";
import { bestOf, choose, noteCandidates, type Request, resolve } from "./overloads.ts";
import { checkSingleCandidate } from "./single_candidate.ts";

type Candidates = readonly (Overload | Template)[];

export function checkCall(
  sema: Sema,
  { callee, args: syntax, where }: OfKind<Expression, "call">,
): Expr {
  callee = withoutParentheses(callee);
  sema.reached?.add(callee);
  const checkArguments = (): Expr[] => sema.expressions(syntax);
  if (callee.kind === "name") {
    const entity = findName(sema, callee.name);
    if (!entity || entity.kind === "functions") {
      return callByName(sema, callee.name, overloadsOf(entity), checkArguments(), where);
    }
  } else if (callee.kind === "member") {
    const base = checkObject(sema, callee, syntax);
    if (base.type.kind === "record") {
      const { object, entity } = findMember(sema, base, callee.name);
      if (entity.kind === "functions") {
        const request = { ...requestFor(sema, callee.name, checkArguments(), where), object };
        if (base.type.resource) withholdOnMethod(sema, request);
        checkSingleCandidate(sema, entity.overloads, request);
        return buildCall(
          sema,
          choose(sema, entity.overloads, request),
          object,
          request.args,
          where,
        );
      }
    }
  }
  const object = sema.expression(callee);
  return callOperator(sema, "()", [object, ...checkArguments()], where) ??
    sema.reporter.fail("notCallable", where, describe(object));
}

/** In a template, the arguments of a method are checked even if its object depends on a parameter. */
function checkObject(
  sema: Sema,
  { base: syntax, name }: OfKind<Expression, "member">,
  args: readonly Expression[],
): Expr {
  if (!sema.body?.isPattern) return sema.expression(syntax);
  const object = sema.reporter.recover(() => sema.expression(syntax));
  if (object) return object;
  if (name.args && !name.followsTemplateKeyword) {
    sema.reporter.mayReject("a dependent method's arguments without 'template'", name.where);
  }
  sema.expressions(args);
  throw ABANDONED;
}

function requestFor(sema: Sema, name: Name, args: readonly Expr[], where: Location): Request {
  return {
    name: name.text,
    templateArguments: name.args && templateArguments(sema, name.args),
    args,
    where,
  };
}

function callByName(
  sema: Sema,
  name: Name,
  found: Candidates,
  args: readonly Expr[],
  where: Location,
): Expr {
  const request = requestFor(sema, name, args, where);
  if (found.length === 0 && name.text.startsWith("__")) {
    if (sema.isInLibrary && isPrimitive(name.text)) return checkPrimitive(request);
    if (name.text.startsWith("__builtin_")) return checkBuiltinCall(sema, request);
  }
  const isMember = found.some(({ scope }) => scope.record);
  const isPlain = name.qualifiers.length === 0;
  const candidates = isPlain && !isMember ? withAssociated(sema, found, name.text, args) : found;
  const seesLibrary = !isMember && (sema.options.hasDefaultHeader || sema.isInLibrary) &&
    isLibraryFunction(name.text) &&
    (isPlain || name.qualifiers.map(({ text }) => text).join() === "hlsl");
  if (seesLibrary && !sema.isInLibrary && hasHeaderOverloads(sema, request)) {
    return checkHeaderCall(sema, request, candidates);
  }
  if (candidates.length === 0) {
    if (seesLibrary) withholdOnFunction(sema, request);
    return seesLibrary ? checkLibraryCall(sema, request) : undeclared(sema, name);
  }

  if ((isMember || !isPlain) && !seesLibrary) checkSingleCandidate(sema, candidates, request);
  const object = isMember ? selfOf(sema, where) : undefined;
  const resolution = resolve(sema, candidates, { ...request, object });
  // A user's function of the same name as one of the library's is one more overload of it.
  const isExact = resolution.best.some(({ ranks }) => ranks.every((rank) => rank === EXACT));
  const fromLibrary = seesLibrary && !isExact ? libraryOverload(sema, request) : undefined;
  if (fromLibrary) withholdOnFunction(sema, request);
  const overload = fromLibrary
    ? resolve(sema, [fromLibrary, ...resolution.best.map((viable) => viable.overload)], request)
      .best.at(-1)!.overload
    : choose(sema, candidates, { ...request, object }, resolution);
  return buildCall(sema, overload, object, args, where);
}

/** Adds the functions that are declared beside the arguments' types. */
function withAssociated(
  sema: Sema,
  found: Candidates,
  name: string,
  args: readonly Expr[],
): Candidates {
  const associated = args.flatMap(({ type }) => overloadsOf(sema.homes.get(type)?.own(name)))
    .filter(({ scope }) => !scope.record);
  return associated.length === 0 ? found : [...new Set([...found, ...associated])];
}

/** Undefined when no overloaded operator takes these operands. */
export function callOperator(
  sema: Sema,
  operator: string,
  operands: readonly Expr[],
  where: Location,
): Expr | undefined {
  if (!operands.some(({ type }) => type.kind === "record" || type.kind === "enum")) {
    return undefined;
  }
  const name = `operator${operator}`;
  const [object, ...rest] = operands;
  const methods = overloadsOf(sema.members.get(object.type)?.member(name));
  const functions = withAssociated(sema, overloadsOf(sema.scope.lookUp(name)), name, operands)
    .filter(({ scope }) => !scope.record);
  const ofMethods = resolve(sema, methods, { name, object, args: rest, where }).best;
  // A method's first rank is its object's. A function has that operand's rank second.
  const ofFunctions = resolve(sema, functions, { name, args: operands, where }).best.map((
    viable,
  ) => ({ ...viable, ranks: viable.ranks.slice(1) }));
  const best = bestOf([...ofMethods, ...ofFunctions]);
  if (best.length === 0) return undefined;
  if (best.length === 1) {
    const [{ overload }] = best;
    return ofMethods.includes(best[0])
      ? buildCall(sema, overload, object, rest, where)
      : buildCall(sema, overload, undefined, operands, where);
  }
  sema.reporter.report("ambiguousOperator", where, operator);
  noteCandidates(sema, { best, refusals: [] });
  throw ABANDONED;
}
