// A function that is declared again, or outside its own scope.

import { type FunctionSyntax, modifier } from "../../parse/syntax.ts";
import { withLayout } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";
import type { Overload, Scope } from "../scope.ts";

export function checkLinkage(
  { reporter, options }: Sema,
  previous: Func,
  { name, linkage, where }: Func,
  isExported: boolean,
): void {
  const wasInternal = previous.linkage === "internal";
  if (linkage === "internal" && !wasInternal) reporter.report("lateStatic", where, name);
  else if (isExported && previous.linkage !== "exported" && (wasInternal || options.followsClang)) {
    reporter.report(
      "lateExport",
      where,
      name,
      wasInternal ? "has internal linkage" : "is not exported",
    );
  } else return;
  reporter.fail("previousDeclaration", previous.where);
}

export function merge(
  sema: Sema,
  previous: Overload,
  fresh: Overload,
  syntax: FunctionSyntax,
): void {
  const { reporter } = sema;
  const { func } = previous;
  if (withLayout(func.result.type, true) !== withLayout(fresh.func.result.type, true)) {
    reporter.report("differsInResult", syntax.where);
    reporter.fail(previous.isDefined ? "previousDefinition" : "previousDeclaration", func.where);
  }
  if (previous.isDefined && syntax.body) {
    reporter.report("redefinition", syntax.where, func.name, "");
    reporter.fail("previousDefinition", func.where);
  }
  for (const [index, param] of fresh.func.params.entries()) {
    const earlier = func.params[index];
    if (param.type !== earlier.type) {
      reporter.notImplemented("a redeclaration with another matrix layout", param.where);
    }
    if (param.direction === earlier.direction) continue;
    reporter.report("conflictingQualifier", param.where, param.direction!, param.name);
    reporter.fail("previouslyDeclaredAs", earlier.where, earlier.direction!);
  }
  checkAgreement(sema, previous, fresh, syntax);
  previous.defaults = previous.defaults.map((value, index) => value ?? fresh.defaults[index]);
  func.isNoInline ||= fresh.func.isNoInline;
  func.availability ??= fresh.func.availability;
  if (!syntax.body) return;
  func.params = fresh.func.params.map((param) => ({ ...param, function: func }));
  func.where = syntax.where;
}

/** What two declarations may not differ in, or both say. */
function checkAgreement(
  { reporter }: Sema,
  previous: Overload,
  { func, defaults, scope }: Overload,
  { name, where }: FunctionSyntax,
): void {
  if (previous.scope !== scope && !scope.record) {
    reporter.reject("declaration conflicts with target of using declaration", where);
  }
  if (scope.record && name.qualifiers.length === 0) {
    reporter.reject("class member cannot be redeclared", where);
  }
  if (defaults.some((value, index) => value && previous.defaults[index])) {
    reporter.mayReject("a default argument that is given twice", where);
  }
  const isInlineTooLate = previous.isDefined && !scope.record && func.linkage === "inline" &&
    previous.func.linkage !== "inline";
  if (isInlineTooLate || func.isConstexpr !== previous.func.isConstexpr) {
    reporter.mayReject("a late 'inline' or 'constexpr'", where);
  }
}

/** For a function whose name has qualifiers, which select `home`. */
export function checkOutside(
  { reporter, scope }: Sema,
  { name, result, body, where }: FunctionSyntax,
  home: Scope,
): void {
  let around: Scope | undefined = home;
  while (around && around !== scope) around = around.parent;
  if (!around) {
    reporter.reject(`cannot define or redeclare '${name.text}' outside its namespace`, where);
  } else if (home === scope) reporter.mayWarn("extra-qualification", where);
  if (!home.record) return;
  if (modifier(result, "static")) reporter.mayReject("'static' outside its struct", where);
  if (!body && !name.qualifiers.at(-1)!.args) {
    reporter.reject("out-of-line declaration of a member must be a definition", where);
  }
}
