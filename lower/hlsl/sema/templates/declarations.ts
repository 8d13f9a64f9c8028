// Declaring templates and their specializations.

import type {
  FunctionSyntax,
  Name,
  TemplateArgumentSyntax,
  TemplateSyntax,
} from "../../parse/syntax.ts";
import type { Func } from "../../typed/tree.ts";
import { qualifiedName } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { addOverload } from "../declarations/functions.ts";
import { checkBody, checkSignature } from "../declarations/signatures.ts";
import { declare, qualifierScope, templateArguments } from "../names.ts";
import { type Overload, overloadsOf, type Template } from "../scope.ts";
import { parameterIndex } from "./deduction.ts";
import { functionInstanceFor } from "./functions.ts";
import { addOutsideMember, specializeMember } from "./members.ts";
import { bindParameters } from "./parameters.ts";

export function declareTemplate(sema: Sema, syntax: TemplateSyntax): void {
  const { declaration, params } = syntax;
  const { name } = declaration;
  if (sema.body) sema.reporter.fail("templateInBlock", syntax.where);
  const owner = name.qualifiers.at(-1);
  if (owner?.args) {
    if (declaration.kind !== "function" && declaration.kind !== "variable") {
      return sema.reporter.notImplemented(
        "a template's member type defined outside it",
        name.where,
      );
    }
    return params.length === 0
      ? specializeMember(sema, declaration)
      : addOutsideMember(sema, syntax, declaration);
  }
  sema.within(qualifierScope(sema, name) ?? sema.scope, undefined, () => {
    const fresh: Template = {
      kind: "template",
      syntax,
      scope: sema.scope,
      specializations: [],
      instances: new Map(),
      outsideMembers: [],
    };
    if (declaration.kind === "function") {
      return params.length === 0
        ? specializeFunction(sema, declaration)
        : declareFunctionTemplate(sema, fresh, declaration);
    }
    const known = name.args ? sema.scope.member(name.text) : sema.scope.own(name.text);
    if (name.args) {
      if (known?.kind !== "template") {
        return sema.reporter.fail("notTemplate", name.where, name.text);
      }
      addSpecialization(sema, known, syntax);
    } else if (known?.kind === "template" && [known.syntax, syntax].some(isOnlyDeclared)) {
      checkSameParameters(sema, known.syntax, syntax);
      if (isOnlyDeclared(known.syntax)) known.syntax = withDefaultsOf(known.syntax, syntax);
    } else declare(sema, name, fresh);
  });
}

function checkSameParameters(
  { reporter }: Sema,
  earlier: TemplateSyntax,
  { params, where }: TemplateSyntax,
): void {
  if (
    params.length !== earlier.params.length ||
    params.some(({ type }, at) => !type !== !earlier.params[at].type)
  ) {
    reporter.reject("template parameters differ in template redeclaration", where);
  } else if (params.some(({ fallback }, at) => fallback && earlier.params[at].fallback)) {
    reporter.reject("template parameter redefines default argument", where);
  }
}

/** For that of a struct, an alias or a variable. */
function addSpecialization(sema: Sema, primary: Template, syntax: TemplateSyntax): void {
  const { reporter } = sema;
  const { name, where } = syntax.declaration;
  if (name.args!.length > primary.syntax.params.length) {
    reporter.reject(`too many template arguments for '${name.text}'`, where);
  }
  const isExplicit = syntax.params.length === 0 && !isOnlyDeclared(syntax);
  const key = isExplicit ? reporter.attempt(() => keyOf(sema, primary, name)) : undefined;
  if (key === undefined) return void primary.specializations.push(syntax);
  const explicit = primary.explicitSpecializations ??= new Map();
  if (primary.instances.has(key)) {
    reporter.reject(`explicit specialization of '${name.text}' after instantiation`, where);
  } else if (explicit.has(key)) {
    reporter.reject(`redefinition of a specialization of '${name.text}'`, where);
  }
  explicit.set(key, syntax);
}

/** That of the instance that `name` stands for, whose arguments may be fewer or of other types. */
function keyOf(sema: Sema, { syntax, scope }: Template, name: Name): string {
  const given = templateArguments(sema, name.args!);
  return sema.keyOf(bindParameters(sema, syntax.params, given, scope, name).args);
}

function isOnlyDeclared({ declaration }: TemplateSyntax): boolean {
  return declaration.kind === "record"
    ? !declaration.members
    : declaration.kind === "function" && !declaration.body;
}

function withDefaultsOf(earlier: TemplateSyntax, later: TemplateSyntax): TemplateSyntax {
  const params = later.params.map((param, index) => ({
    ...param,
    fallback: param.fallback ?? earlier.params[index]?.fallback,
  }));
  const [before, declaration] = [earlier.declaration, later.declaration];
  if (before.kind !== "function" || declaration.kind !== "function") return { ...later, params };
  const merged = declaration.params.map((param, index) => ({
    ...param,
    initializer: param.initializer ?? before.params[index].initializer,
  }));
  const result = {
    ...declaration.result,
    modifiers: [...before.result.modifiers, ...declaration.result.modifiers],
  };
  return { ...later, params, declaration: { ...declaration, params: merged, result } };
}

/** A text that two declarations of one function template share. */
function shapeOf(template: TemplateSyntax): string {
  const spell = (pattern: TemplateArgumentSyntax): string => {
    const index = parameterIndex(template, pattern);
    if (index !== undefined || pattern.kind !== "type") {
      return `#${index ?? (pattern.kind === "number" ? `=${pattern.text}` : "")}`;
    }
    return "text" in pattern.base
      ? `${pattern.base.text}<${pattern.base.args?.map(spell)}>${pattern.bounds.length}`
      : "decltype";
  };
  const { result, params, isConst } = template.declaration as FunctionSyntax;
  const kinds = template.params.map(({ type }) => type && spell(type));
  return `<${kinds}> ${spell(result)}(${params.map(({ type }) => spell(type))}) ${isConst}`;
}

function declareFunctionTemplate(sema: Sema, fresh: Template, declaration: FunctionSyntax): void {
  const alike = overloadsOf(sema.scope.own(declaration.name.text)).filter((
    other,
  ): other is Template =>
    other.kind === "template" && shapeOf(other.syntax) === shapeOf(fresh.syntax)
  );
  const earlier = alike.find((other) => isOnlyDeclared(other.syntax) || !declaration.body);
  if (!earlier && alike.length > 0) {
    sema.reporter.mayReject("two templates that may be the same", declaration.where);
  }
  if (!earlier) addOverload(sema, declaration, fresh);
  else if (declaration.body) earlier.syntax = withDefaultsOf(earlier.syntax, fresh.syntax);
}

/** The instance that a specialization or an explicit instantiation declares. */
function declaredInstance(
  sema: Sema,
  syntax: FunctionSyntax,
  { params, result }: Func,
): Overload | undefined {
  const { name, where } = syntax;
  const explicit = templateArguments(sema, name.args ?? []);
  for (
    const template of overloadsOf((qualifierScope(sema, name) ?? sema.scope).member(name.text))
  ) {
    if (
      template.kind !== "template" ||
      (template.syntax.declaration as FunctionSyntax).params.length !== params.length
    ) continue;
    const instance = functionInstanceFor(sema, template, explicit, params, where);
    if (typeof instance === "string") continue;
    const { func } = instance;
    if (
      func.result.type === result.type &&
      func.params.every(({ type }, index) => type === params[index].type)
    ) return instance;
  }
}

function specializeFunction(sema: Sema, syntax: FunctionSyntax): void {
  const declared = checkSignature(sema, syntax).func;
  const instance = declaredInstance(sema, syntax, declared) ??
    sema.reporter.fail("noTemplateToSpecialize", syntax.where, syntax.name.text);
  if (!syntax.body) return;
  const { func } = instance;
  if (instance.isDefined) {
    sema.reporter.reject(`redefinition of '${qualifiedName(func)}'`, syntax.where);
  } else if (!instance.checkBody) {
    sema.reporter.mayReject("a specialization after its first use", syntax.where);
  }
  func.params = declared.params.map((param) => ({ ...param, function: func }));
  instance.isDefined = true;
  checkBody(sema, func, syntax, sema.scope);
}

/** It checks the instance as a call would. Its code is still emitted only if it is called. */
export function instantiateExplicitly(sema: Sema, syntax: FunctionSyntax): void {
  const instance = declaredInstance(sema, syntax, checkSignature(sema, syntax).func) ??
    sema.reporter.fail("noTemplateToInstantiate", syntax.where, syntax.name.text);
  sema.queueBody(instance);
  sema.pending.push(() => {
    if (!instance.func.body || instance.isInstantiated) {
      sema.reporter.mayReject("this explicit instantiation", syntax.where);
    }
    instance.isInstantiated = true;
  });
}
