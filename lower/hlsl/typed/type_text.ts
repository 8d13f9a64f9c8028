// Types and names as Clang's diagnostics spell them.

import { innermostElement } from "./shapes.ts";
import {
  type Named,
  type TemplateArgument,
  type Type,
  type Typed,
  UINT,
  UNBOUNDED,
} from "./types.ts";

export function qualifiedName({ name, parent, templateArguments }: Named): string {
  const args = templateArguments ? `<${templateArguments.map(argumentText).join(", ")}>` : "";
  return (parent?.name ? `${qualifiedName(parent)}::` : "") + name + args;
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

/** Clang's header builds its unsigned vectors from the typedef. */
function elementText(element: Type): string {
  return element === UINT ? "uint" : typeText(element);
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
  if (alias !== undefined && alias !== text) {
    return `'${prefix}${alias}'${text === `hlsl::${alias}` ? "" : ` (aka '${prefix}${text}')`}`;
  }
  if (type.kind !== "vector") return `'${prefix}${text}'`;
  return `'${prefix}${text}' (vector of ${type.length} '${elementText(type.element)}' value${
    type.length > 1 ? "s" : ""
  })`;
}

export function ordinal(index: number): string {
  return `${index + 1}${["st", "nd", "rd"][index] ?? "th"}`;
}
