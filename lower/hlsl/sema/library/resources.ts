// Instances of the resource classes. A method is declared when it is first named.

import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { bufferMethods, creationMethods } from "../../library/buffer_methods.ts";
import { libraryDeclaration } from "../../library/names.ts";
import { RESOURCE_ROWS, type ResourceRow } from "../../library/resource_classes.ts";
import { markInBuffer } from "../../typed/layout.ts";
import { elementOf } from "../../typed/shapes.ts";
import { argumentText } from "../../typed/type_text.ts";
import {
  type Field,
  type RecordType,
  type Resource,
  STRING,
  type Type,
  type Typed,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { type Entity, Scope, type SpelledArgument } from "../scope.ts";
import { textureMethodsFor } from "./clang_methods.ts";
import { resourceArguments } from "./resource_arguments.ts";

export function resourceClass(
  sema: Sema,
  name: string,
  given: readonly SpelledArgument[] | undefined,
  where: Location,
): Typed {
  const row = RESOURCE_ROWS.get(name)!;
  const args = row.parameter ? resourceArguments(sema, name, row, given, where) : undefined;
  const key = `${name} ${sema.keyOf(args ?? [])}`;
  const spelled = given?.map(({ argument, alias }) => alias ?? argumentText(argument));
  const alias = args ? `${name}<${(spelled ?? []).join(", ")}>` : name;
  const known = sema.libraryInstances.get(key);
  if (known) return { ...known as Typed, alias };
  const [element, samples] = args ?? [];
  const resource: Resource = {
    ...row,
    element: element as Type | undefined,
    sampleCount: samples?.kind === "value" ? Number(samples.value) : 0,
  };
  if (resource.element && row.class !== "CBuffer") markInBuffer(resource.element);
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
  scope.restricted = new Map(
    fields.filter(({ type }) => type === handle).map((
      { name },
    ) => [name, { access: "private", where: NOWHERE }]),
  );
  const typed = { type, alias };
  sema.libraryInstances.set(key, typed);
  return typed;
}

/** Clang's textures hold a second handle for `mips[level]`. lowlit keeps the layout, and reads the first. */
function mipsField(parent: RecordType): Field {
  const { where, fields: [handle] } = parent;
  const own = { name: "mips_type", keyword: "struct", parent, fields: [handle], where };
  return { name: "mips", type: { kind: "record", ...own, isComplete: true }, where };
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
      ? textureMethodsFor(sema, name, resource)
      : bufferMethods(name, resource, row, major > 6 ? Infinity : minor),
  ];
  if (texts.length === 0) return undefined;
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
