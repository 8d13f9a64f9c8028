import type { Location } from "../../diagnostics/location.ts";
import type { AliasSyntax, ConstantBufferSyntax, Declaration, OfKind } from "../../parse/syntax.ts";
import { elementOf } from "../../typed/shapes.ts";
import type { Stmt } from "../../typed/tree.ts";
import { BOOL } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { explicitCast } from "../conversions/casts.ts";
import { explainNotConstant } from "../expressions/constness.ts";
import { declare } from "../names.ts";
import { requiredInteger } from "../required_constants.ts";
import { Scope } from "../scope.ts";
import { reportUnknown } from "../shader/attributes.ts";
import { addConstantBuffer } from "../shader/constant_buffers.ts";
import { bufferRegister } from "../shader/registers.ts";
import { declareTemplate, instantiateExplicitly } from "../templates/declarations.ts";
import { instantiateRecord } from "../templates/members.ts";
import { checkLoneBody, checkPattern } from "../templates/patterns.ts";
import { declareEnum } from "./enums.ts";
import { declareFunction } from "./functions.ts";
import { declareRecord } from "./records.ts";
import { findNamespace, useName, useNamespace } from "./using.ts";
import { type Constants, declareVariable } from "./variables.ts";

/** What a declaration stands inside, beside its scope. */
interface Surroundings {
  /** The place of the `export`. */
  readonly exported?: Location;
  readonly constants?: Constants;
}

/** A declaration with a mistake is reported, and later uses of its name are not. */
export function checkDeclaration(
  sema: Sema,
  syntax: Declaration,
  surroundings: Surroundings = {},
): Stmt[] {
  // A template's local structs may depend on its parameters in any part, so they wait for an instance.
  const count = sema.reporter.diagnostics.length;
  const waits = sema.body?.isPattern && syntax.kind === "record";
  const statements = waits
    ? undefined
    : sema.reporter.recover(() => check(sema, syntax, surroundings) ?? []);
  if (statements) return statements;
  const name = "name" in syntax && typeof syntax.name !== "string" ? syntax.name.text : undefined;
  if (name !== undefined && !sema.scope.own(name)) sema.scope.set(name, { kind: "invalid" });
  if (sema.body) sema.body.hasErrors = true;
  else if (
    syntax.kind === "function" && syntax.name.qualifiers.length === 0 &&
    sema.options.followsClang && !sema.isInLibrary
  ) {
    const { scope } = sema;
    sema.reporter.silenceRepeats(count);
    if (scope.record) sema.pending.push(() => checkLoneBody(sema, syntax, scope));
    else checkLoneBody(sema, syntax, scope);
  }
  return [];
}

function check(sema: Sema, syntax: Declaration, surroundings: Surroundings): Stmt[] | void {
  const { exported, constants } = surroundings;
  const { kind, where } = syntax;
  if (exported) checkExported(sema, syntax, exported);
  if (constants && !fitsInBuffer(sema, syntax)) {
    sema.reporter.fail(
      "invalidInBuffer",
      kind === "template" ? syntax.declaration.where : where,
      "cbuffer",
    );
  }
  if ((sema.body || sema.scope.record) && /^(namespace|cbuffer|export)$/.test(kind)) {
    sema.reporter.fail("onlyAtFileScope", where, kind);
  }
  switch (syntax.kind) {
    case "variable":
      return declareVariable(sema, syntax, constants);
    case "function":
      return declareFunction(sema, syntax, exported !== undefined);
    case "record":
      return declareRecord(sema, syntax);
    case "enum":
      return declareEnum(sema, syntax);
    case "alias":
      return declareAlias(sema, syntax);
    case "template":
      declareTemplate(sema, syntax);
      return checkPattern(sema, syntax);
    case "cbuffer":
      return declareConstantBuffer(sema, syntax);
    case "namespace":
      return sema.within(
        namespaceScope(sema, syntax),
        undefined,
        () =>
          syntax.members.forEach((member) =>
            checkDeclaration(sema, member, sema.options.followsClang ? { constants } : surroundings)
          ),
      );
    case "stray attributes":
      return syntax.attributes.forEach((attribute) => reportUnknown(sema, attribute));
    case "access":
      return;
    case "instantiation":
      return syntax.declaration.kind === "function"
        ? instantiateExplicitly(sema, syntax.declaration)
        : instantiateRecord(sema, syntax.declaration);
    case "namespace alias":
      return declare(sema, syntax.name, findNamespace(sema, syntax.target));
    case "export":
      if (sema.scope.unnamedNamespace) {
        sema.reporter.report("exportsUnnamed", where);
        sema.reporter.fail("beginsHere", sema.scope.unnamedNamespace, "anonymous namespace");
      }
      return syntax.members.forEach((member) =>
        checkDeclaration(sema, member, { constants, exported: where })
      );
    case "using":
      return (syntax.isNamespace ? useNamespace : useName)(sema, syntax.name);
    case "assertion":
      return sema.body?.isPattern ? undefined : checkAssertion(sema, syntax);
  }
}

function checkExported(
  { reporter, options }: Sema,
  { kind, where }: Declaration,
  exported: Location,
): void {
  if (kind === "export") {
    reporter.report("nestedExport", where);
    reporter.fail("beginsHere", exported, "export block");
  }
  if (kind !== "function" && (kind !== "namespace" || options.followsClang)) {
    reporter.report("exportsNonFunction", where);
  }
}

function fitsInBuffer({ options }: Sema, { kind }: Declaration): boolean {
  return !(options.followsClang
    ? /^(namespace|cbuffer|template|alias|using)$/
    : /^(namespace|cbuffer)$/).test(kind);
}

function declareAlias(sema: Sema, { name, type, where }: AliasSyntax): void {
  const { reporter } = sema;
  const count = reporter.diagnostics.length;
  const typed = sema.type(type);
  // In C++ a typedef only names an instance, whose mistakes wait for a use of it.
  if (
    reporter.diagnostics.length > count && reporter.diagnostics.at(-1)!.id === "inInstantiation"
  ) {
    reporter.notImplemented("a typedef of an instance that cannot be made yet", where);
  }
  declare(sema, name, { kind: "type", typed: { ...typed, alias: name.text }, where });
}

function namespaceScope(sema: Sema, { name, where }: OfKind<Declaration, "namespace">): Scope {
  const known = sema.scope.own(name);
  if (known?.kind === "namespace") return known.scope;
  const scope = new Scope(sema.scope, { name, parent: sema.scope.owner });
  declare(sema, { text: name, where }, { kind: "namespace", scope });
  if (name === "") {
    sema.joinsScopes = true;
    sema.scope.included.push(scope);
    scope.unnamedNamespace = where;
  }
  return scope;
}

function declareConstantBuffer(
  sema: Sema,
  syntax: ConstantBufferSyntax,
): void {
  const { name, members, where } = syntax;

  const register = bufferRegister(sema, syntax);
  const constants: Constants = [];
  for (const member of members) checkDeclaration(sema, member, { constants });
  addConstantBuffer(sema, name, register, constants, where);
}

function checkAssertion(sema: Sema, { test, message }: OfKind<Declaration, "assertion">): void {
  const value = sema.expression(test);
  if (elementOf(value.type)?.class === "float") {
    sema.reporter.mayWarn("literal-conversion", test.where);
  }
  const holds = requiredInteger(sema, explicitCast(sema, value, { type: BOOL }, test.where));
  if (holds === undefined) {
    sema.reporter.report("assertionNotConstant", test.where);
    return explainNotConstant(sema, value);
  }
  if (holds === 0n) {
    sema.reporter.report(
      "assertionFailed",
      test.where,
      (test.kind === "boolean" || test.kind === "number"
        ? ""
        : ` due to requirement '${sema.reporter.sources.textOf(test.where)}'`) +
        (message === undefined ? "" : `: ${message}`),
    );
  }
}
