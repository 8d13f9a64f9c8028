// The methods and static variables of a struct's template that are defined outside it.

import type { RecordSyntax, TemplateSyntax } from "../../parse/syntax.ts";
import type { Sema } from "../context.ts";
import { declareFunction, declareHere } from "../declarations/functions.ts";
import { defineStaticMember } from "../declarations/variables.ts";
import { findName, qualifierScope } from "../names.ts";
import { type Entity, type OutsideMember, overloadsOf } from "../scope.ts";
import { bindParameters } from "./parameters.ts";
import { declaredNames } from "./patterns.ts";

export function addOutsideMember(
  sema: Sema,
  { params }: TemplateSyntax,
  member: OutsideMember["member"],
): void {
  const { qualifiers } = member.name;
  const owner = qualifiers.at(-1)!;
  const scope = qualifierScope(sema, { ...member.name, qualifiers: qualifiers.slice(0, -1) }) ??
    sema.scope;
  const template = scope.lookUp(owner.text);
  if (template?.kind !== "template") {
    return sema.reporter.fail("notTemplate", owner.where, owner.text);
  }
  if (template.specializations.length > 0 || template.explicitSpecializations) {
    sema.reporter.notImplemented(
      "a member defined outside a template that has specializations",
      owner.where,
    );
  }
  if (!declaredNames(template.syntax).includes(member.name.text)) {
    sema.reporter.fail("noSuchDeclaration", member.where, member.name.text, owner.text);
  }
  template.outsideMembers.push({ params, member });
  for (const instance of template.instances.values()) {
    defineOutsideMember(sema, instance as Entity, { params, member });
  }
}

/** Gives one instance the definition. */
export function defineOutsideMember(
  sema: Sema,
  instance: Entity,
  { params, member }: OutsideMember,
): void {
  if (instance.kind !== "type" || instance.typed.type.kind !== "record") return;
  const members = sema.members.get(instance.typed.type);
  if (!members) return;
  const { scope } = bindParameters(
    sema,
    params,
    instance.typed.type.templateArguments!,
    members,
    member.name,
  );
  sema.reporter.recover(() =>
    sema.within(
      scope,
      undefined,
      () =>
        member.kind === "function"
          ? declareHere(sema, member, false, members)
          : defineStaticMember(sema, member, members),
    )
  );
}

/** `template <> int S<float>::f() {…}` takes the place of the template's own, unless that has been used. */
export function specializeMember(sema: Sema, member: OutsideMember["member"]): void {
  if (member.kind === "variable") {
    return sema.reporter.notImplemented("a specialization of a static member", member.where);
  }
  for (const overload of overloadsOf(qualifierScope(sema, member.name)!.own(member.name.text))) {
    if (overload.kind === "function" && overload.checkBody) overload.isDefined = false;
  }
  declareFunction(sema, member);
}

/** `template struct S<int>;` checks every method as a call would. */
export function instantiateRecord(sema: Sema, { name }: RecordSyntax): void {
  const entity = findName(sema, name);
  const members = name.args && entity?.kind === "type"
    ? sema.members.get(entity.typed.type)
    : undefined;
  if (!members) return sema.reporter.fail("noTemplateToInstantiate", name.where, name.text);
  // Clang would also emit them.
  sema.reporter.mayReject("an explicit instantiation of a struct", name.where);
  for (const text of declaredNames(sema.origins.get(members.record!)!.syntax)) {
    for (const overload of overloadsOf(members.own(text))) {
      if (overload.kind === "function") sema.queueBody(overload);
    }
  }
}
