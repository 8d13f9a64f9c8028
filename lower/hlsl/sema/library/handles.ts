// `__hlsl_resource_t` and its attributes, of which Clang makes its resource classes.

import type { Attribute } from "../../parse/syntax.ts";
import type { Resource, Type, Typed } from "../../typed/types.ts";
import type { Sema } from "../context.ts";

const CLASSES = ["SRV", "UAV", "CBuffer", "Sampler"] as const;
const DIMENSIONS = ["1D", "2D", "3D", "Cube"] as const;

export const BARE_HANDLE: Type = { kind: "handle", resource: { class: "SRV", kind: "RawBuffer" } };

export function isHandleAttribute(name: string): boolean {
  return /^hlsl::(resource_class|contained_type|dimension|raw_buffer|is_(rov|counter|array|ms))$/
    .test(name);
}

/** An attribute's argument. `true` for one that takes none. */
type Value = string | Type | true;

export function withHandleAttributes(
  sema: Sema,
  type: Type,
  attributes: readonly Attribute[],
): Type {
  const { reporter } = sema;
  const stated = new Map<string, Value>();
  for (const attribute of attributes) {
    const { name, where } = attribute;
    if (!isHandleAttribute(name)) reporter.notImplemented(`the attribute ${name}`, where);
    if (type.kind !== "handle") {
      reporter.report("needsHandle", where, name);
      continue;
    }
    const value = argumentOf(sema, attribute);
    const key = name.slice("hlsl::".length);
    if (stated.has(key)) {
      reporter.report(
        "repeatedAttribute",
        where,
        name,
        stated.get(key) === value ? "" : " with different arguments",
      );
    } else if (value !== undefined) stated.set(key, value);
  }
  if (stated.size === 0) return type;
  if (!stated.has("resource_class")) reporter.fail("needsResourceClass", attributes[0].where);
  const resource = resourceFor(stated);
  const key = `handle ${resource.class} ${resource.kind} ${resource.isRasterizerOrdered} ` +
    (sema.keyOf(resource.element ? [resource.element] : []));
  if (!sema.libraryInstances.has(key)) {
    sema.libraryInstances.set(key, { type: { kind: "handle", resource } });
  }
  return (sema.libraryInstances.get(key) as Typed).type;
}

/** Undefined for an argument that is ignored. */
function argumentOf(sema: Sema, { name, args, tokens, type, where }: Attribute): Value | undefined {
  const { reporter } = sema;
  if (type) return sema.type(type).type;
  if (!/class|type|dimension/.test(name)) {
    for (const arg of args) sema.expression(arg);
    return args.length === 0 ||
      reporter.fail("attributeArgumentCount", where, name, "no arguments");
  }
  if (args.length + tokens.length !== 1) {
    reporter.fail("attributeArgumentCount", where, name, "one argument");
  }
  const oneOf = (words: readonly string[], word: string, title: string): string | undefined =>
    words.includes(word) ? word : void reporter.report("unsupportedArgument", where, title, word);
  const [[arg], [token]] = [args, tokens];
  if (arg) {
    return oneOf(
      DIMENSIONS,
      arg.kind === "string"
        ? arg.value
        : reporter.fail("attributeNeedsString", arg.where, "dimension"),
      "ResourceDimension",
    );
  }
  return oneOf(
    CLASSES,
    token.kind === "name"
      ? token.text
      : reporter.fail("attributeNeedsKind", where, name, "an identifier"),
    "ResourceClass",
  );
}

function resourceFor(stated: ReadonlyMap<string, Value>): Resource {
  const resourceClass = stated.get("resource_class") as Resource["class"];
  const element = stated.get("contained_type") as Type | undefined;
  const texture = `Texture${stated.get("dimension")}${stated.has("is_ms") ? "MS" : ""}` +
    (stated.has("is_array") ? "Array" : "") as Resource["kind"];
  const buffer = !stated.has("raw_buffer")
    ? "TypedBuffer"
    : element
    ? "StructuredBuffer"
    : "RawBuffer";
  const kind = resourceClass === "CBuffer" || resourceClass === "Sampler"
    ? resourceClass
    : stated.has("dimension")
    ? texture
    : buffer;
  return { class: resourceClass, kind, element, isRasterizerOrdered: stated.has("is_rov") };
}
