// The form of a struct's members.

import {
  CONVERSION,
  type Declaration,
  type FunctionSyntax,
  isUnnamed,
  modifier,
  type RecordSyntax,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import type { RuleSite } from "./site.ts";

export function checkRecordForm(site: RuleSite, record: RecordSyntax): void {
  const { reporter, isLocal, isInTemplate } = site;
  const { name, keyword, bases, members = [], where } = record;
  if (keyword === "union" && bases.length > 0) {
    reporter.reject("unions cannot have base classes", where);
  }
  for (const base of bases) {
    if (base.modifiers.length > 0) reporter.reject("expected class name", base.where);
  }
  const declared = new Set<string>();
  for (const member of members) {
    const isTemplate = member.kind === "template";
    const inner = isTemplate ? member.declaration : member;
    if (isTemplate && isLocal) {
      reporter.reject("templates cannot be declared inside of a local class", inner.where);
    }
    if (isUnnamed(name) && inner.kind === "function") {
      reporter.mayWarn("non-c-typedef-for-linkage", inner.where);
    }
    if (!("name" in inner) || typeof inner.name === "string" || inner.kind === "using") continue;
    const { text, qualifiers, args } = inner.name;
    if (text === name.text && !isField(inner)) {
      reporter.reject(`member '${text}' has the same name as its class`, inner.where);
    }
    if (qualifiers.length > 0) {
      reporter.reject(`extra qualification on member '${text}'`, inner.where);
    }
    if (isField(inner) && isTemplate) {
      reporter.reject(
        `non-static data member '${text}' cannot be declared as a template`,
        inner.where,
      );
    }
    if (inner.kind === "variable" && modifier(inner.type, "static")) {
      checkStaticMember(site, inner, isUnnamed(name));
    }
    // Outside a template, declaring the members finds these too.
    if (!isInTemplate || text === "" || args) continue;
    const key = inner.kind === "function"
      ? `${text}(${parametersText(site, inner)})${inner.isConst}`
      : text;
    if (declared.has(key)) reporter.mayReject(`a second member named '${text}'`, inner.where);
    if (!isTemplate && text !== CONVERSION) declared.add(key);
  }
  const open = members.findIndex((member) =>
    isField(member) && member.type.bounds.includes(undefined)
  );
  if (open >= 0 && members.findLastIndex(isField) > open) {
    reporter.mayReject("an array without a bound before another field", members[open].where);
  }
}

function isField(member: Declaration): member is VariableSyntax {
  return member.kind === "variable" && !modifier(member.type, "static");
}

function parametersText({ reporter }: RuleSite, { params }: FunctionSyntax): string {
  return params.map(({ type }) =>
    reporter.sources.textOf(type.where) + type.modifiers.length + type.bounds.length
  ).join();
}

function checkStaticMember(
  { reporter, isLocal }: RuleSite,
  { name, type, bitWidth, initializer, where }: VariableSyntax,
  isInUnnamed: boolean,
): void {
  const reject = (complaint: string): void =>
    reporter.reject(`static data member '${name.text}' ${complaint}`, where);
  if (isLocal || isInUnnamed) reject("not allowed in a local or unnamed struct");
  if (bitWidth) reject("cannot be a bit-field");
  if (modifier(type, "constexpr") && !initializer) {
    reject("is constexpr and requires an initializer");
  }
}
