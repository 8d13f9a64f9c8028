// Structs and enums.

import {
  type EnumSyntax,
  modifier,
  type RecordSyntax,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import { convertScalar } from "../../typed/constants.ts";
import { elementOf, isInteger, laneCount } from "../../typed/shapes.ts";
import { literal } from "../../typed/tree.ts";
import { describe, typeText } from "../../typed/type_text.ts";
import {
  type EnumType,
  type Field,
  INT,
  INT64,
  type RecordType,
  type TemplateArgument,
  UINT,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { constantInteger, declare, qualifierScope } from "../names.ts";
import { type Entity, Scope } from "../scope.ts";
import { semanticOf } from "../shader/attributes.ts";
import { isComplete } from "../types.ts";

export function declareRecord(sema: Sema, syntax: RecordSyntax): void {
  sema.within(qualifierScope(sema, syntax.name) ?? sema.scope, sema.body, () => {
    const known = sema.scope.own(syntax.name.text);
    const earlier = known?.kind === "type" && known.typed.type.kind === "record"
      ? known.typed.type
      : undefined;
    if (earlier && !syntax.members) return;
    const type = earlier && !earlier.isComplete ? earlier : newRecord(sema, syntax);
    declare(sema, syntax.name, { kind: "type", typed: { type }, where: syntax.where });
    const waiting = sema.pending.length;
    defineRecord(sema, type, syntax);
    // Methods see the whole struct, so their bodies wait until the outermost one is complete.
    if (!sema.scope.record) { for (const check of sema.pending.splice(waiting)) check(); }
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
  };
}

export function defineRecord(
  sema: Sema,
  type: RecordType,
  { bases, members, name }: RecordSyntax,
): void {
  if (!members) return;
  const scope = new Scope(sema.scope, type, type);
  sema.members.set(type, scope);
  if (!sema.homes.has(type)) sema.homes.set(type, sema.scope);
  scope.set(name.text, { kind: "type", typed: { type } });
  for (const syntax of bases) {
    sema.reporter.recover(() => {
      const base = sema.type(syntax).type;
      if (base.kind !== "record") return sema.reporter.fail("baseNotStruct", syntax.where);
      if (!base.isComplete) sema.reporter.fail("incompleteBase", syntax.where);
      if (base.resource) sema.reporter.fail("finalBase", syntax.where, base.name);
      type.fields.push({ name: base.name, type: base, isBase: true, where: syntax.where });
      scope.included.push(sema.members.get(base)!);
    });
  }
  sema.within(scope, undefined, () => {
    for (const member of members) {
      if (member.kind !== "variable" || modifier(member.type, "static")) sema.declaration(member);
      else if (
        !sema.reporter.recover(() => declareField(sema, type, member)) &&
        !scope.own(member.name.text)
      ) scope.set(member.name.text, { kind: "invalid" });
    }
  });
  type.isComplete = true;
}

function declareField(sema: Sema, owner: RecordType, syntax: VariableSyntax): Field {
  const { name, where, attributes } = syntax;
  const typed = sema.type(syntax.type);
  if (!isComplete(typed.type)) sema.reporter.fail("incompleteField", where, describe(typed));
  if (modifier(syntax.type, "groupshared")) sema.reporter.fail("qualifiedField", where);
  if (syntax.initializer) sema.reporter.notImplemented("a field's default value", where);
  const bitWidth = syntax.bitWidth && Number(constantInteger(sema, syntax.bitWidth));
  if (bitWidth !== undefined) {
    const element = elementOf(typed.type);
    if (!element || element.class === "float" || laneCount(typed.type) > 1) {
      sema.reporter.fail("bitFieldNotInteger", where, name.text, describe(typed));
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

export function declareEnum(
  sema: Sema,
  { name, isScoped, underlying: stated, enumerators, where }: EnumSyntax,
): void {
  const underlying = stated ? sema.type(stated).type : INT;
  if (underlying.kind !== "scalar" || !isInteger(underlying)) {
    return sema.reporter.fail("badUnderlyingType", where, typeText(underlying));
  }
  const type: EnumType = {
    kind: "enum",
    name: name.text,
    parent: sema.body?.func ?? sema.scope.owner,
    isScoped,
    underlying,
  };
  declare(sema, name, { kind: "type", typed: { type }, where });
  const scope = new Scope(sema.scope, type);
  // Until the closing brace, the enumerators are plain integers.
  const inside = sema.scope.inner();
  sema.members.set(type, scope);
  sema.homes.set(type, sema.scope);
  let next = 0n;
  for (const enumerator of enumerators) {
    sema.reporter.recover(() => {
      const value = enumerator.value
        ? sema.within(inside, sema.body, () => constantInteger(sema, enumerator.value!))
        : next;
      next = value + 1n;
      if (convertScalar(value, type.underlying) !== value) {
        if (stated || isScoped) {
          sema.reporter.fail(
            "enumeratorOutOfRange",
            enumerator.name,
            describe({ type: underlying }),
          );
        }
        type.underlying = convertScalar(value, UINT) === value && type.underlying === INT
          ? UINT
          : INT64;
      }
      const entity: Entity = { kind: "constant", value: literal(type, value, enumerator.name) };
      inside.set(enumerator.name.text, {
        kind: "constant",
        value: literal(type.underlying, value, enumerator.name),
      });
      const part = { text: enumerator.name.text, where: enumerator.name };
      sema.within(scope, sema.body, () => declare(sema, part, entity));
      if (!isScoped) declare(sema, part, entity);
    });
  }
}
