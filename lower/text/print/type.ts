import type { Bytes } from "../../../support/bytes.ts";
import type { StructType, Type } from "../../ir/types.ts";
import { nameText, quoted } from "../escapes.ts";

/** A type as LLVM prints it. An identified struct gives its name. */
export function typeText(type: Type): Bytes {
  const { typeTexts } = type.context;
  let text = typeTexts.get(type);
  if (text === undefined) typeTexts.set(type, text = spell(type));
  return text;
}

/** Like {@link typeText}, but an identified struct gives its whole definition. */
export function describeType(type: Type): Bytes {
  const isIdentified = type.kind === "struct" && type.name !== undefined;
  return isIdentified ? `${typeText(type)} = type ${structBodyText(type)}` : typeText(type);
}

/** What stands after `type` in a struct's definition. */
function structBodyText({ fields, packed, opaque }: StructType): Bytes {
  if (opaque) return "opaque";
  const body = fields.length === 0 ? "{}" : `{ ${fields.map(typeText).join(", ")} }`;
  return packed ? `<${body}>` : body;
}

function spell(type: Type): Bytes {
  switch (type.kind) {
    case "integer":
      return `${type.isByte ? "b" : "i"}${type.bits}`;
    case "float":
      return type.format;
    case "pointer":
      return type.addressSpace === 0 ? "ptr" : `ptr addrspace(${type.addressSpace})`;
    case "vector":
      return `<${type.scalable ? "vscale x " : ""}${type.length} x ${typeText(type.element)}>`;
    case "array":
      return `[${type.length} x ${typeText(type.element)}]`;
    case "struct":
      if (type.name === undefined) return structBodyText(type);
      return type.name === "" ? `%"type ${type.id}"` : `%${nameText(type.name)}`;
    case "function": {
      const params = type.params.map(typeText).concat(type.variadic ? "..." : []);
      return `${typeText(type.result)} (${params.join(", ")})`;
    }
    case "target": {
      const parts = [quoted(type.name), ...type.types.map(typeText), ...type.integers];
      return `target(${parts.join(", ")})`;
    }
    default:
      return type.kind;
  }
}
