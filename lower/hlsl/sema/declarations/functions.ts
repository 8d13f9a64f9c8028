// Declaring a function or a method, and matching it with earlier declarations.

import { CONVERSION, type FunctionSyntax, modifier } from "../../parse/syntax.ts";
import { pathToBase, withLayout } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import { qualifiedName } from "../../typed/type_text.ts";
import { VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { checkInitializer } from "../conversions/lists.ts";
import { declare, qualifierScope } from "../names.ts";
import { type Overload, overloadsOf, type Scope, type Template } from "../scope.ts";
import { checkEntry } from "../shader/entries.ts";
import { checkLinkage, checkOutside, merge } from "./redeclarations.ts";
import { checkBody, checkSignature } from "./signatures.ts";

export function addOverload(
  sema: Sema,
  { name }: FunctionSyntax,
  overload: Overload | Template,
): void {
  overload.position = name.position;
  const known = sema.scope.own(name.text);
  if (known?.kind === "functions") known.overloads.push(overload);
  else declare(sema, name, { kind: "functions", overloads: [overload] });
}

export function hasSameParameters(a: Func, b: Func): boolean {
  if (a.params.length !== b.params.length || (a.self && b.self && a.isConst !== b.isConst)) {
    return false;
  }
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
  if (outside) checkOutside(sema, syntax, outside);
  if (syntax.name.args) {
    sema.reporter.reject("template specialization requires 'template<>'", syntax.where);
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
  if (sema.scope.record && !outside) hideInherited(sema, fresh.func);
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
  checkDefaults(sema, fresh);
  const { self, result } = fresh.func;
  if (
    syntax.name.text === CONVERSION && self &&
    (result.type === VOID || pathToBase(self, result.type))
  ) {
    sema.reporter.mayWarn("class-conversion", syntax.where);
  }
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

/** A method takes the place of one with its parameters that `using` has brought from a base. */
function hideInherited({ scope }: Sema, method: Func): void {
  const overloads = overloadsOf(scope.own(method.name));
  const kept = overloads.filter((other) =>
    other.scope.record === scope.record || other.kind !== "function" ||
    !hasSameParameters(other.func, method)
  );
  if (kept.length < overloads.length) {
    scope.set(method.name, { kind: "functions", overloads: kept });
  }
}

/** Each call checks them again. A method's may name members that are declared after it. */
function checkDefaults(sema: Sema, { func, defaults, scope }: Overload): void {
  if (sema.isInLibrary || !defaults.some(Boolean) || isInTemplate(scope)) return;
  const check = (): void => {
    const count = sema.reporter.diagnostics.length;
    for (const [index, value] of defaults.entries()) {
      if (!value) continue;
      sema.reporter.recover(() =>
        sema.within(
          scope,
          undefined,
          () => checkInitializer(sema, value, func.params[index], "a parameter"),
        )
      );
    }
    sema.reporter.silenceRepeats(count);
  };
  if (scope.record) sema.pending.push(check);
  else check();
}

function define(sema: Sema, overload: Overload, syntax: FunctionSyntax, isOutside: boolean): void {
  const { func } = overload;
  const { scope } = sema;
  const check = (): void => checkBody(sema, func, syntax, scope);
  overload.isDefined = true;
  if (!scope.record || (isOutside && !isInTemplate(scope))) {
    if (
      isOutside && func.linkage === "inline" &&
      !modifier(syntax.result, "inline")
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
