// Instances of the resource classes. A method is declared when it is first named.

import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { bufferMethods, creationMethods } from "../../library/buffer_methods.ts";
import { libraryDeclaration } from "../../library/names.ts";
import { RESOURCE_ROWS, type ResourceRow } from "../../library/resource_classes.ts";
import { textureMethods } from "../../library/texture_methods.ts";
import { sizeOf } from "../../typed/layout.ts";
import { elementOf, holdsResources, laneCount } from "../../typed/shapes.ts";
import { argumentText, typeText } from "../../typed/type_text.ts";
import {
  BOOL,
  type Field,
  FLOAT,
  type RecordType,
  type Resource,
  STRING,
  type TemplateArgument,
  type Type,
  type Typed,
  vectorOf,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { type Entity, Scope } from "../scope.ts";
import { isComplete } from "../types.ts";

export function fitsTypedResource(type: Type): boolean {
  return (type.kind === "scalar" || type.kind === "vector") && elementOf(type) !== BOOL &&
    laneCount(type) <= 4 && sizeOf(type) <= 16;
}

export function fitsConstantBuffer(type: Type): boolean {
  return type.kind === "record" && !holdsResources(type);
}

const FITS = {
  typed: fitsTypedResource,
  structured: (type: Type): boolean =>
    isComplete(type) && !holdsResources(type) && sizeOf(type) > 0,
  constant: fitsConstantBuffer,
};

export function resourceClass(
  sema: Sema,
  name: string,
  given: readonly TemplateArgument[] | undefined,
  where: Location,
): Typed {
  const row = RESOURCE_ROWS.get(name)!;
  const args = row.parameter ? checkArguments(sema, name, row, given, where) : undefined;
  const key = `${name} ${sema.keyOf(args ?? [])}`;
  const known = sema.libraryInstances.get(key);
  if (known) return known as Typed;
  const [element, samples] = args ?? [];
  const resource: Resource = {
    ...row,
    element: element as Type | undefined,
    sampleCount: samples?.kind === "value" ? Number(samples.value) : 0,
  };
  const handle: Type = { kind: "handle", resource };
  const fields: Field[] = ["__handle", ...row.hasCounter ? ["__counter_handle"] : []].map((
    name,
  ) => ({
    name,
    type: handle,
    where: NOWHERE,
  }));
  const type: RecordType = {
    kind: "record",
    keyword: "class",
    name,
    parent: sema.library.owner,
    templateArguments: args,
    where: NOWHERE,
    fields,
    isComplete: true,
    resource,
  };
  if (row.class === "SRV" && /^Texture\dD(Array)?$/.test(row.kind)) fields.push(mipsField(type));

  const outer = sema.library.inner();
  const { element: T } = resource;
  for (
    const [name, bound] of Object.entries({
      Self: type,
      Handle: handle,
      String: STRING,
      T,
      E: T && elementOf(T),
    })
  ) {
    if (bound) outer.set(name, { kind: "type", typed: { type: bound } });
  }
  const scope = classScope(type, outer);
  scope.provide = (name) => declareMethods(sema, name, type, row, outer);
  sema.members.set(type, scope);
  const typed = { type, alias: typeText(type).replace("hlsl::", "") };
  sema.libraryInstances.set(key, typed);
  return typed;
}

/** Clang's textures hold a second handle for `mips[level]`. lowlit keeps the layout, and reads the first. */
function mipsField(parent: RecordType): Field {
  const { where, fields: [handle] } = parent;
  const own = { name: "mips_type", keyword: "struct", parent, fields: [handle], where };
  return { name: "mips", type: { kind: "record", ...own, isComplete: true }, where };
}

function checkArguments(
  { reporter }: Sema,
  name: string,
  { kind, parameter }: ResourceRow,
  given: readonly TemplateArgument[] | undefined,
  where: Location,
): readonly TemplateArgument[] {
  const hasDefault = kind.startsWith("Texture");
  if (!given && !hasDefault) reporter.fail("templateNeedsArguments", where, name);
  const args = given?.length
    ? given
    : hasDefault
    ? [vectorOf(FLOAT, 4)]
    : reporter.fail("templateArgumentCount", where, "few", name);
  if (args.length > (kind.includes("MS") ? 2 : 1)) {
    reporter.fail("templateArgumentCount", where, "many", name);
  }
  const [element] = args;
  if (element.kind === "value") return reporter.fail("expectedTypeArgument", where);
  if (!FITS[parameter!](element)) {
    reporter.fail("constraintsNotSatisfied", where, name, argumentText(element));
  }
  return args;
}

function declareMethods(
  sema: Sema,
  name: string,
  type: RecordType,
  row: ResourceRow,
  outer: Scope,
): Entity | undefined {
  // Most names that reach here are on their way to an outer scope.
  if (!/^([A-Z][a-z]{2}|operator|__[cms])/.test(name)) return undefined;
  const resource = type.resource!;
  const { major, minor } = sema.options.shaderModel;
  const texts = [
    ...creationMethods(name, resource),
    ...resource.kind.startsWith("Texture")
      ? textureMethods(name, resource)
      : bufferMethods(name, resource, row, major > 6 ? Infinity : minor),
  ];
  if (texts.length === 0) {
    if (
      /^(mips|sample|__sample|operator\[\])$/.test(name) && resource.kind.includes("MS") &&
      resource.class === "UAV"
    ) sema.reporter.notImplemented("indexing a writable multisampled texture", NOWHERE);
    return undefined;
  }
  const scope = classScope(type, outer);
  sema.within(
    scope,
    undefined,
    () => texts.forEach((text) => sema.declaration(libraryDeclaration(text))),
  );
  return scope.own(name);
}

function classScope(owner: RecordType, outer: Scope): Scope {
  const scope = new Scope(outer, owner, owner);
  for (const field of owner.fields) scope.set(field.name, { kind: "field", field, owner });
  return scope;
}
