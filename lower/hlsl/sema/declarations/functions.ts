// Declaring a function or a method, and matching it with earlier declarations.

import { CONVERSION, type FunctionSyntax } from "../../parse/syntax.ts";
import { withLayout } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import { qualifiedName } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { declare, qualifierScope } from "../names.ts";
import { type Overload, overloadsOf, type Scope, type Template } from "../scope.ts";
import { checkEntry } from "../shader/entries.ts";
import { checkBody, checkSignature } from "./signatures.ts";

export function addOverload(
  sema: Sema,
  { name }: FunctionSyntax,
  overload: Overload | Template,
): void {
  const known = sema.scope.own(name.text);
  if (known?.kind === "functions") known.overloads.push(overload);
  else declare(sema, name, { kind: "functions", overloads: [overload] });
}

function hasSameParameters(a: Func, b: Func): boolean {
  if (a.params.length !== b.params.length || a.isConst !== b.isConst) return false;
  if (a.name === CONVERSION && a.result.type !== b.result.type) return false;
  return a.params.every(({ type, direction, space }, index) => {
    const other = b.params[index];
    return withLayout(type, true) === withLayout(other.type, true) &&
      (direction === "in") === (other.direction === "in") && space === other.space;
  });
}

export function declareFunction(sema: Sema, syntax: FunctionSyntax, isExported = false): void {
  const outside = qualifierScope(sema, syntax.name);
  if (sema.body && !sema.scope.record) {
    if (syntax.body) sema.reporter.fail("nestedFunction", syntax.body.where);
    sema.reporter.notImplemented("a function declared in a block", syntax.where);
  }
  sema.within(
    outside ?? sema.scope,
    undefined,
    () => declareHere(sema, syntax, isExported, outside),
  );
}

export function declareHere(
  sema: Sema,
  syntax: FunctionSyntax,
  isExported: boolean,
  outside: Scope | undefined,
): void {
  const fresh = checkSignature(sema, syntax);
  const previous = overloadsOf((outside ?? sema.scope).own(syntax.name.text))
    .find((other): other is Overload =>
      other.kind === "function" && hasSameParameters(other.func, fresh.func)
    );
  if (!previous && outside) {
    sema.reporter.fail(
      "noSuchDeclaration",
      syntax.where,
      syntax.name.text,
      qualifiedName(outside.owner ?? { name: "" }),
    );
  }
  if (previous && !outside) checkLinkage(sema, previous.func, fresh.func, isExported);
  if (previous) merge(sema, previous, fresh, syntax);
  else addOverload(sema, syntax, fresh);
  const overload = previous ?? fresh;
  const { func, defaults } = overload;
  const gap = defaults.findIndex((value, index) => !value && defaults[index - 1]);
  if (gap >= 0) {
    sema.reporter.report("missingDefault", func.params[gap].where, func.params[gap].name);
    overload.defaults = defaults.map(() => undefined);
  }
  if (isExported && func.linkage === "internal") {
    sema.reporter.report("exportsInternal", syntax.where, func.name);
  } else if (isExported) func.linkage = "exported";
  const shared = isExported && sema.options.followsClang &&
    func.params.find(({ space }) => space === "groupshared");
  if (shared) sema.reporter.report("notWithGroupshared", shared.where, "'export'");
  if (!sema.scope.record) {
    sema.reporter.recover(() =>
      checkEntry(sema, func, syntax.attributes, syntax.body !== undefined)
    );
  }
  if (syntax.body) define(sema, overload, syntax, outside !== undefined);
}

function checkLinkage(
  { reporter, options }: Sema,
  previous: Func,
  { name, linkage, where }: Func,
  isExported: boolean,
): void {
  const wasInternal = previous.linkage === "internal";
  if (linkage === "internal" && !wasInternal) reporter.report("lateStatic", where, name);
  else if (isExported && previous.linkage !== "exported" && (wasInternal || options.followsClang)) {
    reporter.report(
      "lateExport",
      where,
      name,
      wasInternal ? "has internal linkage" : "is not exported",
    );
  } else return;
  reporter.fail("previousDeclaration", previous.where);
}

function merge(sema: Sema, previous: Overload, fresh: Overload, syntax: FunctionSyntax): void {
  const { reporter } = sema;
  const { func } = previous;
  if (withLayout(func.result.type, true) !== withLayout(fresh.func.result.type, true)) {
    reporter.report("differsInResult", syntax.where);
    reporter.fail(previous.isDefined ? "previousDefinition" : "previousDeclaration", func.where);
  }
  if (previous.isDefined && syntax.body) {
    reporter.report("redefinition", syntax.where, func.name, "");
    reporter.fail("previousDefinition", func.where);
  }
  for (const [index, param] of fresh.func.params.entries()) {
    const earlier = func.params[index];
    if (param.type !== earlier.type) {
      reporter.notImplemented("a redeclaration with another matrix layout", param.where);
    }
    if (param.direction === earlier.direction) continue;
    reporter.report("conflictingQualifier", param.where, param.direction!, param.name);
    reporter.fail("previouslyDeclaredAs", earlier.where, earlier.direction!);
  }
  previous.defaults = previous.defaults.map((value, index) => value ?? fresh.defaults[index]);
  func.isNoInline ||= fresh.func.isNoInline;
  func.availability ??= fresh.func.availability;
  if (!syntax.body) return;
  func.params = fresh.func.params.map((param) => ({ ...param, function: func }));
  func.where = syntax.where;
}

function define(sema: Sema, overload: Overload, syntax: FunctionSyntax, isOutside: boolean): void {
  const { func } = overload;
  const { scope } = sema;
  const check = (): void => checkBody(sema, func, syntax, scope);
  overload.isDefined = true;
  if (!scope.record || (isOutside && !isInTemplate(scope))) {
    if (
      isOutside && func.linkage === "inline" &&
      !syntax.result.modifiers.some(({ text }) => text === "inline")
    ) func.linkage = "hidden";
    sema.program.definitions.push({ kind: "function", func });
    check();
  } else if (isInTemplate(scope) || sema.isInLibrary) overload.checkBody = check;
  else sema.pending.push(check);
}

/** A template's methods are checked only if they are used. */
function isInTemplate({ owner }: Scope): boolean {
  for (let at = owner; at; at = at.parent) if (at.templateArguments) return true;
  return false;
}
