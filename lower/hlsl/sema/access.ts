import { NOWHERE } from "../diagnostics/location.ts";
import type { NamePart } from "../parse/syntax.ts";
import { pathToBase } from "../typed/shapes.ts";
import { typeText } from "../typed/type_text.ts";
import type { Type } from "../typed/types.ts";
import type { Sema } from "./context.ts";
import type { Scope } from "./scope.ts";

/** Reports the use of a private or protected member where it is out of reach. @param scope Where the name is looked up. */
export function checkAccess(
  sema: Sema,
  scope: Scope | undefined,
  { text, where }: NamePart,
  object?: Type,
): void {
  const home = scope?.record && declaringScope(sema.members.get(scope.record), text);
  const restriction = home && home.restricted?.get(text);
  if (!restriction || sema.isInLibrary || sema.body?.isPattern) return;
  const { access, where: declared } = restriction;
  for (let at: Scope | undefined = sema.scope; at; at = at.parent) {
    if (
      at.record === home.record ||
      (access === "protected" && at.record && pathToBase(at.record, home.record!) &&
        pathToBase(object ?? at.record, at.record))
    ) return;
  }
  sema.reporter.report("inaccessible", where, text, access, typeText(home.record!));
  sema.reporter.fail(
    "declaredAccess",
    declared,
    declared === NOWHERE ? "implicitly declared" : "declared",
    access,
  );
}

function declaringScope(scope: Scope | undefined, name: string): Scope | undefined {
  return !scope || scope.own(name)
    ? scope
    : scope.included.values().map((base) => declaringScope(base, name)).find(Boolean);
}
