// Structs, their bases and their members.

import { isLackedName } from "../../library/lacked.ts";
import {
  type Declaration,
  isUnnamed,
  modifier,
  namesIn,
  type RecordSyntax,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import { elementOf, isUnbounded, pathToBase } from "../../typed/shapes.ts";
import { describe } from "../../typed/type_text.ts";
import type { Field, RecordType, TemplateArgument, Type } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { constantInteger } from "../expressions/constness.ts";
import { declare, qualifierScope } from "../names.ts";
import { Scope } from "../scope.ts";
import { semanticOf } from "../shader/attributes.ts";
import { depthAround, failIncomplete, isComplete } from "../types.ts";

export function declareRecord(sema: Sema, syntax: RecordSyntax): void {
  sema.within(qualifierScope(sema, syntax.name) ?? sema.scope, sema.body, () => {
    const known = sema.scope.own(syntax.name.text);
    const earlier = known?.kind === "type" && known.typed.type.kind === "record"
      ? known.typed.type
      : undefined;
    if (earlier && (earlier.keyword === "union") !== (syntax.keyword === "union")) {
      sema.reporter.reject(
        `use of '${earlier.name}' with tag type that does not match previous declaration`,
        syntax.where,
      );
    }
    if (earlier && !syntax.members) return;
    const type = earlier && !earlier.isComplete ? earlier : newRecord(sema, syntax);
    declare(sema, syntax.name, { kind: "type", typed: { type }, where: syntax.where });
    const waiting = sema.pending.length;
    defineRecord(sema, type, syntax);
    // Methods see the whole struct, so their bodies wait until the outermost one is complete.
    if (sema.scope.record) return;
    for (const check of sema.pending.splice(waiting)) check();
  });
}

export function newRecord(
  sema: Sema,
  { name, keyword, where }: RecordSyntax,
  templateArguments?: readonly TemplateArgument[],
): RecordType {
  const parent = sema.body?.func ?? sema.scope.owner;
  return {
    kind: "record",
    name: name.text,
    parent,
    templateArguments,
    keyword,
    where,
    fields: [],
    isComplete: false,
    depth: depthAround(sema, templateArguments ?? [], where),
  };
}

export function defineRecord(
  sema: Sema,
  type: RecordType,
  { bases, hasHiddenBase, members, name, where }: RecordSyntax,
): void {
  if (!members) return;
  sema.reached?.add(members);
  if (type.keyword === "union") sema.reporter.cannotEmit("unions", where);
  const scope = new Scope(sema.scope, type, type);
  sema.members.set(type, scope);
  if (!sema.homes.has(type)) sema.homes.set(type, sema.scope);
  scope.set(name.text, { kind: "type", typed: { type } });
  for (const syntax of bases) {
    sema.reporter.recover(() => {
      const { base: spelled } = syntax;
      if (
        "text" in spelled && spelled.qualifiers.length === 0 && !sema.scope.lookUp(spelled.text) &&
        !isLackedName(spelled.text)
      ) sema.reporter.fail("expected", syntax.where, "class name");
      const base = sema.type(syntax).type;
      if (base.kind !== "record") return sema.reporter.fail("baseNotStruct", syntax.where);
      if (!base.isComplete) sema.reporter.fail("incompleteBase", syntax.where);
      if (base.resource) sema.reporter.fail("finalBase", syntax.where, base.name);
      if (
        base.hasOpenArray && base.fields.some((field) => !field.isBase && isUnbounded(field.type))
      ) sema.reporter.fail("flexibleBase", syntax.where, describe({ type: base }));
      if (base.keyword === "union") {
        sema.reporter.reject("unions cannot be base classes", syntax.where);
      }
      if (sharesBase(type, base)) {
        sema.reporter.notImplemented("a struct that has one base twice", syntax.where);
      }
      sema.joinsScopes ||= type.fields.length > 0;
      type.hasOpenArray ||= base.hasOpenArray;
      type.fields.push({ name: base.name, type: base, isBase: true, where: syntax.where });
      scope.included.push(sema.members.get(base)!);
      // An instance's parameters are in the scope around it.
      if (type.templateArguments && namesIn(syntax).some((name) => sema.scope.own(name))) {
        scope.dependentBases.push(sema.members.get(base)!);
      }
    });
  }
  sema.within(scope, undefined, () => declareMembers(sema, type, members));
  type.isComplete = true;
  const parts = [...type.templateArguments ?? [], ...type.fields.map((field) => field.type)];
  type.depth = depthAround(sema, parts, where);
  if (hasHiddenBase) sema.withHiddenBases.add(type);
}

/** Whether `base`, or one of its own bases, is among those that `type` has already. */
function sharesBase(type: RecordType, base: Type): boolean {
  return type.fields.length > 0 && (pathToBase(type, base) !== undefined ||
    (base.kind === "record" &&
      base.fields.some((field) => field.isBase && sharesBase(type, field.type))));
}

function declareMembers(sema: Sema, type: RecordType, members: readonly Declaration[]): void {
  const { scope, reporter } = sema;
  const accessOf = new Map<string, string>();
  let access = "public";
  for (const [index, member] of members.entries()) {
    if (member.kind === "access") access = member.access;
    else if (member.kind !== "variable" || modifier(member.type, "static")) {
      sema.declaration(member);
    } else if (
      !reporter.recover(() => declareField(sema, type, member)) && !scope.own(member.name.text)
    ) scope.set(member.name.text, { kind: "invalid" });
    if (member.kind === "record" && isAnonymous(member, members[index + 1])) {
      adoptMembers(sema, type, member);
    }

    const declared = member.kind === "template" ? member.declaration : member;
    if (!("name" in declared) || typeof declared.name === "string") continue;
    const { text, where } = declared.name;
    if ((accessOf.get(text) ?? access) !== access) {
      reporter.notImplemented("overloads that differ in access", where);
    }
    accessOf.set(text, access);
    if (access === "public") continue;
    if (/^operator\b/.test(text)) reporter.notImplemented("a private or protected operator", where);
    (scope.restricted ??= new Map()).set(text, { access, where });
  }
}

/** Whether a struct has no name, and no field of its type follows. */
function isAnonymous({ name }: RecordSyntax, next: Declaration | undefined): boolean {
  return isUnnamed(name) && !(next && "type" in next && next.type.base === name);
}

/** An anonymous struct's members are found as a base's are. */
function adoptMembers(sema: Sema, owner: RecordType, { name, where }: RecordSyntax): void {
  const entity = sema.scope.own(name.text);
  if (entity?.kind !== "type") return;
  sema.reporter.cannotEmit("anonymous structs", where);
  owner.fields.push({ name: name.text, type: entity.typed.type, isBase: true, where });
  sema.scope.included.push(sema.members.get(entity.typed.type)!);
}

function declareField(sema: Sema, owner: RecordType, syntax: VariableSyntax): Field {
  const { name, where, attributes } = syntax;
  const typed = sema.type(syntax.type);
  if (isUnbounded(typed.type) && sema.options.followsClang) {
    sema.reporter.cannotEmit("a field that is an array without a bound", where);
  } else if (!isComplete(typed.type)) failIncomplete(sema, "incompleteField", where, typed);
  if (owner.hasOpenArray) sema.reporter.mayWarn("gnu-variable-sized-type-not-at-end", where);
  owner.hasOpenArray ||= isUnbounded(typed.type) ||
    (typed.type.kind === "record" && typed.type.hasOpenArray);
  if (typed.isShared) sema.reporter.fail("qualifiedField", where);
  if (syntax.initializer) sema.reporter.notImplemented("a field's default value", where);
  const bitWidth = syntax.bitWidth && Number(constantInteger(sema, syntax.bitWidth));
  if (bitWidth !== undefined) {
    const element = elementOf(typed.type);
    if (
      !element || element.class === "float" || typed.type.kind === "vector" ||
      typed.type.kind === "matrix"
    ) {
      sema.reporter.fail("bitFieldNotInteger", where, name.text, describe(typed));
    }
    if (bitWidth > element!.bits && sema.options.followsClang) {
      sema.reporter.notImplemented("a bit-field wider than its type", where);
    }
    if (bitWidth < 0 || bitWidth > element!.bits || (bitWidth === 0 && name.text !== "")) {
      sema.reporter.fail("badBitWidth", where, name.text, bitWidth);
    }
  }
  const field: Field = {
    name: name.text,
    ...typed,
    bitWidth,
    semantic: semanticOf(sema, attributes, typed.type),
    where,
  };
  declare(sema, name, { kind: "field", field, owner });
  owner.fields.push(field);
  return field;
}
