// Looking up a name, with its qualifiers and template arguments.

import { NOWHERE } from "../diagnostics/location.ts";
import { ABANDONED } from "../diagnostics/reporter.ts";
import { isLackedName } from "../library/lacked.ts";
import {
  type Expression,
  modifier,
  type Name,
  type NamePart,
  type TemplateArgumentSyntax,
} from "../parse/syntax.ts";
import { loaded } from "../typed/tree.ts";
import { describe, qualifiedName } from "../typed/type_text.ts";
import type { TemplateArgument } from "../typed/types.ts";
import { checkAccess } from "./access.ts";
import { checkAmbiguity } from "./ambiguity.ts";
import type { Sema } from "./context.ts";
import { withholdOnName } from "./library/dxc_only.ts";
import { requiredInteger } from "./required_constants.ts";
import type { Entity, Scope, SpelledArgument } from "./scope.ts";

/** A template of anything but a function is instantiated. */
export function findName(sema: Sema, name: Name): Entity | undefined {
  const scope = qualifierScope(sema, name);
  return findPart(sema, scope, name);
}

function findPart(
  sema: Sema,
  scope: Scope | undefined,
  part: NamePart,
): Entity | undefined {
  const { text, args, where, position } = part;
  let entity = scope ? scope.member(text, position) : sema.scope.lookUp(text, position);
  if (entity?.kind === "invalid") throw ABANDONED;
  withholdOnName(sema, part, entity);
  if (entity) {
    checkAmbiguity(sema, scope, part);
    checkAccess(sema, scope ?? (isLocal(entity) ? undefined : sema.scope), part);
  }
  if (!scope && entity && sema.options.followsClang) {
    checkAgainstLibrary(sema, entity, part);
  }
  // Inside an instance, the struct's name means the instance, unless arguments follow it.
  if (entity?.kind === "type" && args && entity.typed.type.kind === "record") {
    entity = sema.origins.get(entity.typed.type) ?? entity;
  }
  if (entity?.kind === "built-in template") {
    return {
      kind: "type",
      typed: entity.instantiate(
        args && spelledArguments(sema, args),
        where,
        scope?.owner ? `${scope.owner.name}::${text}` : text,
      ),
    };
  }
  if (entity?.kind === "template") {
    if (!args) {
      const { declaration } = entity.syntax;
      sema.reporter.report(
        "templateNeedsArguments",
        where,
        declaration.kind === "record" ? "class" : declaration.kind,
        text,
      );
      sema.reporter.fail("templateHere", declaration.where);
    }
    return sema.instantiate(entity, templateArguments(sema, args!), where);
  }
  if (entity && args && entity.kind !== "functions") sema.reporter.fail("notTemplate", where, text);
  return entity;
}

function isLocal(entity: Entity): boolean {
  return entity.kind === "variable" && entity.variable.function !== undefined;
}

/** Clang has the built-in templates in the namespace `hlsl`, so a global of the same name does not hide them. */
function checkAgainstLibrary(sema: Sema, entity: Entity, { text, where }: NamePart): void {
  if (
    entity.kind !== "type" || sema.global.own(text) !== entity ||
    sema.library.own(text)?.kind !== "built-in template"
  ) return;
  sema.reporter.report("ambiguousName", where, text);
  sema.reporter.report("nameCandidate", entity.where ?? NOWHERE, text);
  sema.reporter.fail("nameCandidate", NOWHERE, `hlsl::${text}`);
}

/** The scope that a name's qualifiers select. Undefined if it has none. */
export function qualifierScope(sema: Sema, { qualifiers, isGlobal }: Name): Scope | undefined {
  let scope = isGlobal ? sema.scope.root : undefined;
  for (const part of qualifiers) {
    const entity = findPart(sema, scope, part);
    if (!entity) return undeclaredIn(sema, scope, part);
    scope = entity.kind === "namespace"
      ? entity.scope
      : entity.kind === "type"
      ? sema.members.get(entity.typed.type)
      : undefined;
    if (!scope) sema.reporter.fail("notScope", part.where, part.text);
  }
  return scope;
}

export function undeclared(sema: Sema, name: Name): never {
  return undeclaredIn(sema, qualifierScope(sema, name), name);
}

function undeclaredIn(sema: Sema, scope: Scope | undefined, { text, where }: NamePart): never {
  if (isLackedName(text)) sema.reporter.notImplemented(`HLSL's ${text}`, where);
  if (!scope) return sema.reporter.fail("undeclared", where, text);
  if (!scope.owner) return sema.reporter.fail("noMember", where, text, "the global namespace");
  return sema.reporter.fail(
    "noMember",
    where,
    text,
    `${"kind" in scope.owner ? "" : "namespace "}'${qualifiedName(scope.owner)}'`,
  );
}

export function templateArguments(
  sema: Sema,
  args: readonly TemplateArgumentSyntax[],
): TemplateArgument[] {
  return spelledArguments(sema, args).map(({ argument }) => argument);
}

/** Clang supplies a texture's default argument only where a variable is declared. */
function rejectBareTemplate(sema: Sema, { text, where }: Name): void {
  if (
    !sema.options.followsClang || !text.includes("Texture") ||
    sema.scope.lookUp(text)?.kind !== "built-in template"
  ) return;
  sema.reporter.report("templateNeedsArguments", where, "class", text);
  sema.reporter.fail(
    "hiddenDeclaration",
    NOWHERE,
    "declaration",
    `template <typename element_type = vector<float, 4>> class ${text} {}`,
  );
}

function spelledArguments(sema: Sema, args: readonly TemplateArgumentSyntax[]): SpelledArgument[] {
  return args.map((arg) => {
    // The parser cannot know that a member of a template's parameter is a type.
    const entity = arg.kind === "name" ? findName(sema, arg.name) : undefined;
    if (arg.kind === "type" && "text" in arg.base && !arg.base.args) {
      rejectBareTemplate(sema, arg.base);
    }
    const typed = arg.kind === "type"
      ? sema.type(arg)
      : entity?.kind === "type"
      ? entity.typed
      : undefined;
    if (typed?.isShared) {
      sema.reporter.notImplemented("a groupshared type as a template's argument", arg.where);
    }
    if (arg.kind === "type" && modifier(arg, "const")) {
      sema.reporter.notImplemented("a const type as a template's argument", arg.where);
    }
    if (typed) return { argument: typed.type, alias: typed.alias };
    const given = loaded(sema.expression(arg as Expression));
    const value = requiredInteger(sema, given);
    return {
      argument: {
        kind: "value",
        type: given.type,
        value: value ?? sema.reporter.fail("templateArgumentNotConstant", arg.where),
      },
    };
  });
}

/** Declares a name that is no function's, or reports that the scope has it already. */
export function declare(sema: Sema, { text, where, position }: NamePart, entity: Entity): void {
  const previous = sema.scope.own(text);
  const isSameType = previous?.kind === "type" && entity.kind === "type" &&
    previous.typed.type === entity.typed.type && !previous.typed.isConst === !entity.typed.isConst;
  // As in C, a variable may hide a struct of the same name.
  const hides = previous?.kind === "type" && previous.typed.alias === undefined &&
    entity.kind !== "type" && entity.kind !== "namespace";
  if (
    previous && previous !== entity && previous.kind !== "invalid" && !isSameType && !hides &&
    text !== ""
  ) {
    const earlier = previous.kind === "variable"
      ? previous.variable
      : previous.kind === "field"
      ? previous.field
      : previous.kind === "constant"
      ? previous.value
      : undefined;
    sema.reporter.report(
      entity.kind === "field" ? "duplicateMember" : "redefinition",
      where,
      text,
      difference(entity, previous),
    );
    const place = previous.kind === "type" ? previous.where : earlier?.where;
    if (place) {
      sema.reporter.report(
        entity.kind === "field" ? "previousDeclaration" : "previousDefinition",
        place,
      );
    }
    throw ABANDONED;
  }
  sema.scope.set(text, entity, position);
}

function difference(entity: Entity, previous: Entity): string {
  if (entity.kind !== previous.kind) {
    return previous.kind.includes("template") ? "" : " as different kind of symbol";
  }
  if (
    entity.kind !== "variable" || previous.kind !== "variable" ||
    entity.variable.type === previous.variable.type
  ) return "";
  return ` with a different type: ${describe(entity.variable)} vs ${describe(previous.variable)}`;
}
