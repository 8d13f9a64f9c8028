// Names that two bases, or two namespaces in sight, both declare.

import type { NamePart } from "../parse/syntax.ts";
import type { Sema } from "./context.ts";
import type { Entity, Scope } from "./scope.ts";

/** @param scope The one that the name's qualifiers or its object select, if any. */
export function checkAmbiguity(
  sema: Sema,
  scope: Scope | undefined,
  { text, where, position }: NamePart,
): void {
  if (!sema.joinsScopes || scope?.own(text)) return;
  let home = scope ?? sema.scope;
  while (!home.member(text, position) && home.parent) home = home.parent;
  const [first, ...others] = home.rivals(text, position);
  if (!first) return;
  const differs = (other: Entity): boolean =>
    other !== first && other.kind !== "invalid" &&
    !(first.kind === "type" && other.kind === "type" && first.typed.type === other.typed.type) &&
    !(first.kind === "functions" && other.kind === "functions" && !home.record);
  if (others.some(differs)) sema.reporter.reject(`reference to '${text}' is ambiguous`, where);
  // What `using namespace` brings counts as declared further out than the directive stands.
  const outer = scope || home.record || home.own(text)
    ? undefined
    : home.parent?.lookUp(text, position);
  if (outer && outer !== first && outer !== sema.library.own(text)) {
    sema.reporter.notImplemented(
      "a name that 'using namespace' and an outer scope both give",
      where,
    );
  }
}
