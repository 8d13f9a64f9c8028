// Finding a template's arguments, by laying the syntax of a type over an actual one.

import type {
  Name,
  TemplateArgumentSyntax,
  TemplateSyntax,
  TypeSyntax,
} from "../../parse/syntax.ts";
import { elementText } from "../../typed/type_text.ts";
import { INT, type TemplateArgument } from "../../typed/types.ts";
import type { Scope } from "../scope.ts";

/** By parameter. Those given explicitly are there from the start. */
export type Deduced = (TemplateArgument | undefined)[];

function nameIn(pattern: TemplateArgumentSyntax): Name | undefined {
  if (pattern.kind === "type") return "text" in pattern.base ? pattern.base : undefined;
  return pattern.kind === "name" ? pattern.name : undefined;
}

/** The parameter that a pattern is, with nothing around it. */
export function parameterIndex(
  { params }: Pick<TemplateSyntax, "params">,
  pattern: TemplateArgumentSyntax,
): number | undefined {
  const name = nameIn(pattern);
  if (
    !name || name.qualifiers.length > 0 || (pattern.kind === "type" && pattern.bounds.length > 0)
  ) return undefined;
  const index = params.findIndex((param) => param.name === name.text);
  return index < 0 ? undefined : index;
}

const count = (value: number): TemplateArgument => ({
  kind: "value",
  type: INT,
  value: BigInt(value),
});

export function isSameArgument(a: TemplateArgument, b: TemplateArgument): boolean {
  return a === b || (a.kind === "value" && b.kind === "value" && a.value === b.value);
}

/**
 * Fills in what `actual` tells of the parameters from `first` on. A part that does not fit tells
 * nothing. Gives the index of a parameter that is deduced in two ways.
 */
export function deduce(
  template: TemplateSyntax,
  pattern: TemplateArgumentSyntax,
  actual: TemplateArgument,
  deduced: Deduced,
  first = 0,
): number | undefined {
  const index = parameterIndex(template, pattern);
  if (index !== undefined) {
    return index < first || isSameArgument(deduced[index] ??= actual, actual) ? undefined : index;
  }
  if (pattern.kind !== "type") return undefined;
  if (pattern.bounds.length > 0) {
    if (actual.kind !== "array") return undefined;
    const [bound, ...bounds] = pattern.bounds;
    return (bound && deduce(template, bound, count(actual.length), deduced, first)) ??
      deduce(template, { ...pattern, bounds }, actual.element, deduced, first);
  }
  const name = nameIn(pattern);
  const parts = name?.args ? argumentsOf(actual, name.text) : [];
  for (const [at, part] of parts.entries()) {
    const conflict = name!.args![at] && deduce(template, name!.args![at], part, deduced, first);
    if (conflict !== undefined) return conflict;
  }
}

/** The text of a pattern such as `vector<T, N>`, if it has something to deduce and `actual` is of another template. */
export function unmatchedPattern(
  template: TemplateSyntax,
  pattern: TypeSyntax,
  actual: TemplateArgument,
  explicit: readonly TemplateArgument[],
): string | undefined {
  const name = nameIn(pattern);
  if (
    !name?.args || !/^(vector|matrix)$/.test(name.text) || pattern.bounds.length > 0 ||
    actual.kind === name.text
  ) return undefined;
  const indices = name.args.map((arg) => parameterIndex(template, arg) ?? -1);
  if (indices.every((index) => index < explicit.length)) return undefined;
  const texts = name.args.map((arg, at) =>
    explicit[indices[at]]
      ? elementText(explicit[indices[at]])
      : arg.kind === "number"
      ? arg.text
      : nameIn(arg)?.text
  );
  return `${name.text}<${texts.join(", ")}>`;
}

/** The arguments with which the template of this name gives a type, or one of its bases. */
function argumentsOf(actual: TemplateArgument, name: string): readonly TemplateArgument[] {
  if (actual.kind === "vector" && name === "vector") return [actual.element, count(actual.length)];
  if (actual.kind === "matrix" && name === "matrix") {
    return [actual.element, count(actual.rows), count(actual.columns)];
  }
  if (actual.kind !== "record") return [];
  if (actual.name === name) return actual.templateArguments ?? [];
  return actual.fields.flatMap(({ isBase, type }) => isBase ? argumentsOf(type, name) : []);
}

/** Of two templates that both fit, the one whose patterns say more is chosen. */
export function specificity(
  template: TemplateSyntax,
  patterns: readonly TemplateArgumentSyntax[],
  seen: Set<number> = new Set(),
): number {
  return patterns.reduce((sum, pattern) => {
    const index = parameterIndex(template, pattern);
    if (index === undefined) {
      return sum + 1 + specificity(template, nameIn(pattern)?.args ?? [], seen);
    }
    return sum + (seen.size === seen.add(index).size ? 1 : 0);
  }, 0);
}

/** What a pattern stands for, where it names an alias template. */
export function withoutAlias(pattern: TypeSyntax, scope: Scope): TypeSyntax {
  const name = nameIn(pattern);
  const entity = name?.args && scope.lookUp(name.text);
  if (entity?.kind !== "template" || entity.syntax.declaration.kind !== "alias") return pattern;
  const substitute = (part: TemplateArgumentSyntax): TemplateArgumentSyntax => {
    const index = parameterIndex(entity.syntax, part);
    if (index !== undefined) return name!.args![index] ?? part;
    if (part.kind !== "type" || !("text" in part.base)) return part;
    return { ...part, base: { ...part.base, args: part.base.args?.map(substitute) } };
  };
  const meaning = substitute(entity.syntax.declaration.type);
  return meaning.kind === "type"
    ? { ...meaning, bounds: [...pattern.bounds, ...meaning.bounds] }
    : pattern;
}
