// The rules that the syntax tree alone decides. They are checked before any name is looked up, so
// they hold in the whole of a template, whether or not it has instances.

import type { Location } from "../../diagnostics/location.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import {
  type ConstantBufferSyntax,
  type Declaration,
  type EnumSyntax,
  type Expression,
  type FunctionSyntax,
  modifier,
  type Statement,
  type TemplateSyntax,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import { checkArguments, checkExpressionForm, checkTypeForm } from "./expressions.ts";
import { checkFunctionForm, isBuiltInNumber, isOperatorName } from "./functions.ts";
import { checkRecordForm } from "./records.ts";
import type { RuleSite } from "./site.ts";
import { checkAttributes, checkModifiers } from "./specifiers.ts";
import { checkRedeclared, checkStatementForm } from "./statements.ts";
import { checkTemplateForm } from "./templates.ts";

export function checkSyntaxRules(declarations: readonly Declaration[], reporter: Reporter): void {
  const site: RuleSite = { reporter, level: "file", templateParameters: [] };
  for (const declaration of declarations) visitDeclaration(site, declaration);
}

function visitDeclaration(site: RuleSite, syntax: Declaration): void {
  if ("name" in syntax && typeof syntax.name !== "string" && syntax.kind !== "using") {
    checkName(site, syntax.name.text, syntax.where);
  }
  switch (syntax.kind) {
    case "variable":
      return visitVariable(site, syntax);
    case "function":
      return visitFunction(site, syntax);
    case "record":
      checkRecordForm(site, syntax);
      return syntax.members?.forEach((member) =>
        visitDeclaration({ ...site, level: "record", record: syntax }, member)
      );
    case "enum":
      return visitEnum(site, syntax);
    case "alias":
      checkModifiers(site, syntax.type.modifiers, "alias");
      return checkTypeForm(site, syntax.type);
    case "template":
      return visitTemplate(site, syntax);
    case "cbuffer":
      checkBuffer(site, syntax);
      return syntax.members.forEach((member) => visitDeclaration(site, member));
    case "namespace":
    case "export":
      return syntax.members.forEach((member) => visitDeclaration(site, member));
    case "stray attributes":
      return checkAttributes(site, syntax.attributes, "type");
    case "using":
      if (syntax.isNamespace && site.level === "record") {
        site.reporter.reject("'using namespace' is not allowed in classes", syntax.where);
      }
  }
}

function checkName(
  { reporter, templateParameters }: RuleSite,
  name: string,
  where: Location,
): void {
  if (templateParameters.includes(name)) {
    reporter.reject(`declaration of '${name}' shadows template parameter`, where);
  }
}

function visitVariable(
  site: RuleSite,
  { name, type, attributes, initializer, where }: VariableSyntax,
): void {
  const { reporter, level } = site;
  const owner = level === "parameter"
    ? level
    : level === "record" && !modifier(type, "static")
    ? "field"
    : "variable";
  checkModifiers(site, type.modifiers, owner);
  checkAttributes(site, attributes, level === "file" ? "global" : owner);
  checkTypeForm(site, type);
  if (isOperatorName(name)) {
    reporter.reject(`'${name.text}' cannot be the name of a variable`, where);
  }
  if (level === "file" && name.text === "main") {
    reporter.mayReject("a variable named 'main'", where);
  }
  if (!initializer) return;
  if (modifier(type, "extern") && !modifier(type, "const")) {
    reporter.mayWarn("extern-initializer", where);
  }
  const namesItself = checkExpressionForm(site, initializer).named.includes(name.text);
  if (namesItself && (level === "file" || !isBuiltInNumber(type))) {
    reporter.mayWarn("uninitialized", where);
  }
}

function visitFunction(site: RuleSite, syntax: FunctionSyntax): void {
  checkModifiers(site, syntax.result.modifiers, "function");
  checkAttributes(site, syntax.attributes, "function");
  if (site.isInTemplate && syntax.attributes[0]?.form === "[]") {
    site.reporter.mayReject("this attribute on a template", syntax.where);
  }
  checkTypeForm(site, syntax.result);
  checkFunctionForm(site, syntax);
  const inside = { ...site, record: undefined, isLocal: true };
  for (const param of syntax.params) visitDeclaration({ ...inside, level: "parameter" }, param);
  if (site.isInTemplate && syntax.body?.kind === "block") {
    checkRedeclared(site, syntax.body.body, syntax.params);
  }
  visitStatement({ ...inside, level: "block" }, syntax.body);
}

function visitEnum(site: RuleSite, { underlying, enumerators }: EnumSyntax): void {
  if (underlying?.modifiers.length) {
    site.reporter.mayReject("a qualified underlying type", underlying.where);
  }
  const names = new Set<string>();
  for (const { name } of enumerators) {
    checkName(site, name.text, name);
    // Outside a template, declaring them finds this too.
    if (names.has(name.text) && site.isInTemplate) {
      site.reporter.reject(`redefinition of enumerator '${name.text}'`, name);
    }
    names.add(name.text);
  }
}

function visitTemplate(site: RuleSite, syntax: TemplateSyntax): void {
  checkTemplateForm(site, syntax);
  for (const { name, type, fallback, where } of syntax.params) {
    checkName(site, name, where);
    checkArguments(site, [type, fallback].filter((part) => part !== undefined));
    site = { ...site, templateParameters: [...site.templateParameters, name] };
  }
  visitDeclaration({ ...site, isInTemplate: true }, syntax.declaration);
}

function checkBuffer(site: RuleSite, { attributes, members }: ConstantBufferSyntax): void {
  checkAttributes(site, attributes, "global");
  const stray =
    attributes.filter(({ form }) => form === "annotation").find(({ name }, index) =>
      index > 0 || name !== "register"
    ) ??
      members.find(({ kind }) => kind === "enum" || kind === "assertion");
  if (stray) site.reporter.mayReject("this part of a buffer", stray.where);
}

function visitStatement(site: RuleSite, syntax: Statement | undefined): void {
  if (!syntax) return;
  if (syntax.attributes) checkAttributes(site, syntax.attributes, "statement");
  checkStatementForm(site, syntax);
  const visit = (
    expressions: (Expression | undefined)[],
    statements: readonly (Statement | undefined)[] = [],
  ): void => {
    for (const expression of expressions) if (expression) checkExpressionForm(site, expression);
    for (const statement of statements) visitStatement(site, statement);
  };
  switch (syntax.kind) {
    case "block":
      return visit([], syntax.body);
    case "expression":
      return visit([syntax.expression]);
    case "declarations":
      return syntax.declarations.forEach((declaration) => visitDeclaration(site, declaration));
    case "if":
      return visit([syntax.test], [syntax.then, syntax.otherwise]);
    case "loop":
      return visit([syntax.test, syntax.step], [syntax.start, syntax.testVariable, syntax.body]);
    case "switch":
      return visit([syntax.value], [syntax.body]);
    case "return":
      return visit([syntax.value]);
  }
}
