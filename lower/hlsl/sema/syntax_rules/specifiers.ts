// Which keywords and attributes each kind of declaration may have.

import { CONTEXTUAL_MODIFIERS } from "../../parse/keywords.ts";
import type { Attribute } from "../../parse/syntax.ts";
import type { Token } from "../../preprocess/lexer.ts";
import { ENTRY_ATTRIBUTES } from "../shader/attributes.ts";
import type { RuleSite } from "./site.ts";

/** What a type is written for. A "type" stands alone, as in a cast. */
export type Owner = "variable" | "field" | "parameter" | "function" | "alias" | "type";

const ANYWHERE = ["const", "groupshared", "row_major", "column_major", "in"];
const STORAGE_CLASSES = ["typedef", "static", "extern"];

/** A parameter's storage class has a message of its own, which its signature's check gives. */
const ALLOWED: Readonly<Record<Owner, readonly string[]>> = {
  variable: ["static", "extern", "constexpr", "inline"],
  field: [],
  parameter: ["out", "inout", ...STORAGE_CLASSES],
  function: ["static", "extern", "constexpr", "inline"],
  alias: ["typedef"],
  type: [],
};

export function checkModifiers(
  { reporter, level }: RuleSite,
  modifiers: readonly Token[],
  owner: Owner,
): void {
  const seen: string[] = [];
  for (const token of modifiers) {
    const { text } = token;
    const earlier = STORAGE_CLASSES.find((word) => word !== text && seen.includes(word));
    if (CONTEXTUAL_MODIFIERS.has(text) || text === "volatile") {
      reporter.mayReject(`DXC's '${text}'`, token);
    } else if (
      !(ANYWHERE.includes(text) || ALLOWED[owner].includes(text)) ||
      (text === "extern" && level === "record")
    ) reporter.reject(`'${text}' is not allowed here`, token);
    else if (earlier && STORAGE_CLASSES.includes(text)) {
      reporter.report("cannotCombine", token, earlier);
    } else if (owner === "variable" && text === "inline") {
      reporter.mayReject("an inline variable", token);
    } else if (owner !== "parameter" && text === "in") {
      reporter.mayWarn("ignored-attributes", token);
    } else if (seen.includes(text) && !/^(in|out|inout|\w+_major)$/.test(text)) {
      reporter.mayWarn("duplicate-decl-specifier", token);
    }
    seen.push(text);
  }
}

/** What an attribute stands on. A "global" is a variable or a buffer outside any function or struct. */
export type Target = Owner | "global" | "statement";

/** The attributes that Clang takes and lowlit's other checks judge in full, by the way they are written. */
const JUDGED: Readonly<Record<Attribute["form"], RegExp>> = {
  "[]": /^(unroll|loop|branch|flatten)$/,
  "[[]]":
    /^(hlsl::|clang::(noinline|availability)$|gnu::noinline$|maybe_unused$|vk::(constant_id|push_constant|ext_builtin_))/,
  "__attribute__": /^(noinline|availability|unused|init_priority|constructor)$/,
  "annotation": /^/,
};

export function checkAttributes(
  { reporter }: RuleSite,
  attributes: readonly Attribute[],
  target: Target,
): void {
  for (const attribute of attributes) {
    if (!isJudged(attribute, target)) {
      reporter.mayReject(`the attribute ${attribute.name} here`, attribute.where);
    }
  }
  const [, second] = attributes.filter(({ form, name }) =>
    form === "annotation" && name !== "register" && name !== "packoffset"
  );
  if (second && target === "parameter") reporter.mayReject("a second semantic", second.where);
}

function isJudged({ name, form, tokens }: Attribute, target: Target): boolean {
  const operands = tokens.map(({ text }) => text).join("");
  if (name === "vk::binding") return target === "global" && /^\d+(,\d+)?$/.test(operands);
  if (name === "vk::location") {
    return /^(parameter|field|function)$/.test(target) && /^\d+$/.test(operands);
  }
  if (name === "always_inline") return form === "__attribute__" && target === "function";
  return JUDGED[form].test(name) ||
    (form !== "__attribute__" && ENTRY_ATTRIBUTES.test(name.toLowerCase()));
}
