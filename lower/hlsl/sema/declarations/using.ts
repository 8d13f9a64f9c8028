// `using namespace N;` and `using N::name;`.

import { isLibraryFunction } from "../../library/functions.ts";
import type { Name } from "../../parse/syntax.ts";
import { isScopedEnum, pathToBase } from "../../typed/shapes.ts";
import type { Sema } from "../context.ts";
import { declare, findName, qualifierScope, undeclared } from "../names.ts";
import { type Entity, overloadsOf } from "../scope.ts";
import { hasSameParameters } from "./functions.ts";

export function findNamespace(sema: Sema, name: Name): Entity & { kind: "namespace" } {
  const entity = findName(sema, name);
  return entity?.kind === "namespace"
    ? entity
    : sema.reporter.fail("expected", name.where, "namespace name");
}

export function useNamespace(sema: Sema, name: Name): void {
  sema.joinsScopes = true;
  sema.scope.included.push(findNamespace(sema, name).scope);
}

export function useName(sema: Sema, name: Name): void {
  const { reporter, scope } = sema;
  const { text, where } = name;
  const from = qualifierScope(sema, name);
  const entity = from?.member(text);
  // The library's functions are in sight everywhere already.
  if (!entity) return isLibraryFunction(text) ? undefined : undeclared(sema, name);
  const isInReach = scope.record && !sema.body
    ? from!.record && pathToBase(scope.record, from!.record)
    : !from!.record;
  if (entity.kind === "namespace" || !isInReach) {
    reporter.reject(`a using declaration cannot refer to '${text}' here`, where);
  }
  if (entity.kind === "constant" && isScopedEnum(entity.value.type)) {
    reporter.mayWarn("c++20-extensions", where);
  }
  if (entity.kind !== "functions") return declare(sema, name, entity);
  const own = overloadsOf(scope.own(text));
  if (!scope.record && own.some((overload) => overload.scope === scope)) {
    reporter.mayReject("a using declaration beside a function of its name", where);
  }
  // A struct's own method hides a base's that has the same parameters.
  const added = entity.overloads.filter((next) =>
    !(scope.record && next.kind === "function" &&
      own.some((other) => other.kind === "function" && hasSameParameters(other.func, next.func)))
  );
  scope.set(text, { kind: "functions", overloads: [...new Set([...own, ...added])] });
}
