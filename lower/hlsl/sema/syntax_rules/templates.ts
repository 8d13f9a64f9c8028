// The form of a template's head, and the keywords that its dependent names need.

import { modifier, namesIn, type TemplateSyntax, type TypeSyntax } from "../../parse/syntax.ts";
import { parameterIndex } from "../templates/deduction.ts";
import type { RuleSite } from "./site.ts";

export function checkTemplateForm(
  site: RuleSite,
  { params, declaration, where }: TemplateSyntax,
): void {
  const { reporter } = site;
  const { kind, name } = declaration;
  const reject = (text: string): void => reporter.reject(text, declaration.where);
  if (kind === "variable") reporter.mayWarn("c++14-extensions", where);
  if (kind === "alias" && modifier(declaration.type, "typedef")) {
    reject("a typedef cannot be a template");
  }
  if (params.length === 0) return checkSpecialization(site, declaration);
  const defaulted = params.findIndex(({ fallback }) => fallback);
  if (name.args) {
    const spelled = new Set(name.args.flatMap(namesIn));
    if (kind === "function") reject("function template partial specialization is not allowed");
    else if (defaulted >= 0) reject("default template argument in a partial specialization");
    else if (params.some((param) => !spelled.has(param.name))) {
      reject("partial specialization has a template parameter that cannot be deduced");
    } else if (name.args.every((arg, at) => parameterIndex({ params }, arg) === at)) {
      reject("partial specialization does not specialize any template argument");
    }
  } else if (kind !== "function" && defaulted >= 0 && !params.at(-1)!.fallback) {
    // An earlier declaration may have given the others.
    reporter.mayReject("a template parameter without a default after one with", where);
  }
}

function checkSpecialization(
  { reporter }: RuleSite,
  declaration: TemplateSyntax["declaration"],
): void {
  const { name, where } = declaration;
  if (declaration.kind !== "function") {
    if (![name, ...name.qualifiers].some(({ args }) => args)) {
      reporter.reject("extraneous 'template<>'", where);
    }
  } else if (declaration.params.some(({ initializer }) => initializer)) {
    reporter.reject("default argument not permitted on an explicit specialization", where);
  } else if (modifier(declaration.result, "static")) {
    reporter.mayWarn("explicit-specialization-storage-class", where);
  }
}

/** A member of what depends on a template's parameter is a type only after `typename`. */
export function checkTypename(
  { reporter, templateParameters }: RuleSite,
  { base, keyword, where }: TypeSyntax,
): void {
  if (!("text" in base)) return;
  if (keyword === "typename" && base.qualifiers.length === 0) {
    reporter.reject("expected a qualified name after 'typename'", where);
  }
  const isDependent = base.qualifiers.some(({ text, args = [] }) =>
    [text, ...args.flatMap(namesIn)].some((name) => templateParameters.includes(name))
  );
  if (isDependent && !keyword) reporter.mayReject("a dependent type without 'typename'", where);
}
