// Instances of the templates of structs, aliases and variables.

import type { Location } from "../../diagnostics/location.ts";
import type { TemplateSyntax } from "../../parse/syntax.ts";
import type { TemplateArgument } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { defineRecord, newRecord } from "../declarations/records.ts";
import { templateArguments } from "../names.ts";
import type { Entity, Scope, Template } from "../scope.ts";
import { deduce, type Deduced, isSameArgument, specificity } from "./deduction.ts";
import { defineOutsideMember } from "./members.ts";
import { bindParameters, instantiating } from "./parameters.ts";

export function instantiate(
  sema: Sema,
  template: Template,
  given: readonly TemplateArgument[],
  where: Location,
): Entity {
  const { text } = template.syntax.declaration.name;
  const primary = bindParameters(sema, template.syntax.params, given, template.scope, {
    text,
    where,
  }, template.syntax.declaration.where);
  const { args } = primary;
  const key = sema.keyOf(args);
  const known = template.instances.get(key);
  if (known) return known as Entity;
  const { syntax: { declaration }, scope } = specializationFor(sema, template, args, where) ??
    { ...primary, syntax: template.syntax };
  const named = { name: text, templateArguments: args };
  const remember = (entity: Entity): Entity => template.instances.set(key, entity) && entity;
  return instantiating(
    sema,
    "template class",
    named,
    where,
    () =>
      sema.within(scope, undefined, () => {
        if (declaration.kind === "alias") {
          return remember({ kind: "type", typed: sema.type(declaration.type) });
        }
        if (declaration.kind !== "record") {
          const inner = scope.inner();
          sema.within(inner, undefined, () => sema.declaration(declaration));
          return remember(inner.own(text) ?? { kind: "invalid" });
        }
        const type = newRecord(sema, declaration, args);
        const entity: Entity = { kind: "type", typed: { type } };
        // One that is only declared so far may yet be defined.
        if (declaration.members) remember(entity);
        sema.origins.set(type, template);
        sema.homes.set(type, template.scope);
        defineRecord(sema, type, declaration);
        if (declaration === template.syntax.declaration) {
          for (const outside of template.outsideMembers) defineOutsideMember(sema, entity, outside);
        }
        return entity;
      }),
  );
}

function specializationFor(
  sema: Sema,
  template: Template,
  args: readonly TemplateArgument[],
  where: Location,
): { syntax: TemplateSyntax; scope: Scope } | undefined {
  const explicit = template.explicitSpecializations?.get(sema.keyOf(args));
  const fitting = template.specializations.concat(explicit ?? []).flatMap((syntax) => {
    const { name } = syntax.declaration;
    const patterns = name.args!;
    const deduced: Deduced = [];
    if (
      patterns.some((pattern, index) =>
        !args[index] || deduce(syntax, pattern, args[index], deduced) !== undefined
      )
    ) return [];
    const scope = sema.reporter.attempt(() => {
      const { scope } = bindParameters(sema, syntax.params, deduced, template.scope, name);
      const spelled = sema.within(scope, undefined, () => templateArguments(sema, patterns));
      const whole =
        bindParameters(sema, template.syntax.params, spelled, template.scope, name).args;
      return whole.every((arg, index) => isSameArgument(arg, args[index])) ? scope : undefined;
    });
    return scope
      ? {
        syntax,
        scope,
        rank: syntax.params.length === 0 ? Infinity : specificity(syntax, patterns),
      }
      : [];
  }).sort((a, b) => b.rank - a.rank);
  if (fitting.length > 1 && fitting[0].rank === fitting[1].rank) {
    sema.reporter.notImplemented("ordering these partial specializations", where);
  }
  return fitting[0];
}
