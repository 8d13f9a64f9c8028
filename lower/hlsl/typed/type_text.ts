// Types and names as Clang's diagnostics spell them.

import { elementOf, innermostElement, isResource } from "./shapes.ts";
import {
  INT16,
  INT64,
  type Named,
  type NumericType,
  type TemplateArgument,
  type Type,
  type Typed,
  UINT,
  UINT16,
  UINT64,
  UNBOUNDED,
} from "./types.ts";

export function qualifiedName({ name, parent, templateArguments }: Named): string {
  const args = templateArguments ? `<${templateArguments.map(argumentText).join(", ")}>` : "";
  // What a function declares is named without it.
  return (parent?.name && !("params" in parent) ? `${qualifiedName(parent)}::` : "") + name + args;
}

export function argumentText(argument: TemplateArgument): string {
  return argument.kind === "value" ? String(argument.value) : typeText(argument);
}

export function typeText(type: Type): string {
  switch (type.kind) {
    case "scalar":
      return type.name;
    case "vector":
      return `vector<${elementText(type.element)}, ${type.length}>`;
    case "matrix":
      return `matrix<${elementText(type.element)}, ${type.rows}, ${type.columns}>`;
    case "array":
      return typeText(innermostElement(type)) + boundsText(type);
    case "record":
    case "enum":
      return qualifiedName(type);
    case "handle":
      return "__hlsl_resource_t";
    case "string":
      return "const char *";
    default:
      return type.kind;
  }
}

const TYPEDEFS: ReadonlyMap<TemplateArgument, string> = new Map([
  [UINT, "uint"],
  [INT16, "int16_t"],
  [UINT16, "uint16_t"],
  [INT64, "int64_t"],
  [UINT64, "uint64_t"],
]);

/** As Clang's header spells a scalar, and so the element of its vectors and matrices. */
export function elementText(element: TemplateArgument): string {
  return TYPEDEFS.get(element) ?? argumentText(element);
}

/** The header's typedef, such as `uint3`. */
export function typedefName(type: NumericType): string {
  const sizes = type.kind === "vector"
    ? type.length
    : type.kind === "matrix"
    ? `${type.rows}x${type.columns}`
    : "";
  return elementText(elementOf(type)) + sizes;
}

/** A type as the compiler's own declarations have it, made of no typedefs. */
export function withoutTypedefs({ type, isConst }: Typed): Typed {
  return {
    type,
    isConst,
    alias: type.kind === "vector" ? `vector<${type.element.name}, ${type.length}>` : undefined,
  };
}

export function boundsText(type: Type): string {
  return type.kind === "array"
    ? `[${type.length === UNBOUNDED ? "" : type.length}]${boundsText(type.element)}`
    : "";
}

/** In quotes, with what a typedef stands for: `'float2' (aka 'vector<float, 2>')`. */
export function describe({ type, alias, isConst }: Typed): string {
  const prefix = isConst ? "const " : "";
  const text = typeText(type);
  if (type.kind === "vector" && !isTypedef(alias)) {
    const element = alias?.slice("vector<".length, alias.indexOf(",")) ?? elementText(type.element);
    return `'${prefix}${alias ?? text}' (vector of ${type.length} '${element}' value` +
      `${type.length > 1 ? "s" : ""})`;
  }
  const meaning = isResource(innermostElement(type)) ? text.replace("hlsl::", "") : text;
  if (alias === undefined || alias === meaning || type.kind === "string") {
    return `'${prefix}${alias ?? text}'`;
  }
  return `'${prefix}${alias}' (aka '` +
    `${isConst && type.kind === "matrix" ? `${text} const` : prefix + meaning}')`;
}

function isTypedef(alias: string | undefined): boolean {
  return alias !== undefined && !alias.startsWith("vector<");
}

/** Two types in one message. Of two vectors or two matrices, Clang shows only what differs. */
export function describeBoth(a: Typed, b: Typed): [string, string] {
  const [first, second] = [a, b].map(({ type, alias }) =>
    !isTypedef(alias)
      ? undefined
      : type.kind === "vector"
      ? [elementText(type.element), type.length]
      : type.kind === "matrix"
      ? [elementText(type.element), type.rows, type.columns]
      : undefined
  );
  if (!first || first.length !== second?.length || a.type === b.type) {
    return [describe(a), describe(b)];
  }
  const elide = (args: (string | number)[]): string =>
    `'${a.type.kind}<${
      args.map((arg, at) => first[at] === second[at] ? "[...]" : arg).join(", ").replace(
        "[...], [...]",
        "[2 * ...]",
      )
    }>'`;
  return [elide(first), elide(second)];
}

export function ordinal(index: number): string {
  return `${index + 1}${["st", "nd", "rd"][index] ?? "th"}`;
}
