import { isLibraryFunction } from "../../library/functions.ts";
import type { AliasSyntax, ConstantBufferSyntax, Declaration, OfKind } from "../../parse/syntax.ts";
import { evaluateInteger } from "../../typed/constants.ts";
import type { Stmt } from "../../typed/tree.ts";
import { BOOL } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { explicitCast } from "../conversions/convert.ts";
import { declare, findName, qualifierScope, undeclared } from "../names.ts";
import { Scope } from "../scope.ts";
import { addConstantBuffer } from "../shader/constant_buffers.ts";
import { bufferRegister } from "../shader/registers.ts";
import { declareTemplate } from "../templates/declarations.ts";
import { declareFunction } from "./functions.ts";
import { declareEnum, declareRecord } from "./records.ts";
import { type Constants, declareVariable } from "./variables.ts";

/** What a declaration stands inside, beside its scope. */
interface Surroundings {
  readonly isExported?: boolean;
  readonly constants?: Constants;
}

/** A declaration with a mistake is reported, and later uses of its name are not. */
export function checkDeclaration(
  sema: Sema,
  syntax: Declaration,
  surroundings: Surroundings = {},
): Stmt[] {
  const statements = sema.reporter.recover(() => check(sema, syntax, surroundings) ?? []);
  if (statements) return statements;
  const name = "name" in syntax && typeof syntax.name !== "string" ? syntax.name.text : undefined;
  if (name !== undefined && !sema.scope.own(name)) sema.scope.set(name, { kind: "invalid" });
  if (sema.body) sema.body.hasErrors = true;
  return [];
}

function check(sema: Sema, syntax: Declaration, surroundings: Surroundings): Stmt[] | void {
  const { isExported, constants } = surroundings;
  const { kind, where } = syntax;
  if (isExported && kind !== "function" && kind !== "namespace") {
    sema.reporter.report("exportsNonFunction", where);
  }
  if (constants && (kind === "namespace" || kind === "cbuffer")) {
    sema.reporter.fail("invalidInBuffer", where);
  }
  if ((sema.body || sema.scope.record) && /^(namespace|cbuffer|export)$/.test(kind)) {
    sema.reporter.fail("onlyAtFileScope", where, kind);
  }
  switch (syntax.kind) {
    case "variable":
      return declareVariable(sema, syntax, constants);
    case "function":
      return declareFunction(sema, syntax, isExported);
    case "record":
      return declareRecord(sema, syntax);
    case "enum":
      return declareEnum(sema, syntax);
    case "alias":
      return declareAlias(sema, syntax);
    case "template":
      return declareTemplate(sema, syntax);
    case "cbuffer":
      return declareConstantBuffer(sema, syntax);
    case "namespace":
      return sema.within(
        namespaceScope(sema, syntax),
        undefined,
        () => syntax.members.forEach((member) => checkDeclaration(sema, member, surroundings)),
      );
    case "export":
      return syntax.members.forEach((member) =>
        checkDeclaration(sema, member, { constants, isExported: true })
      );
    case "using":
      return declareUsing(sema, syntax);
    case "assertion":
      return checkAssertion(sema, syntax);
  }
}

function declareAlias(sema: Sema, { name, type, where }: AliasSyntax): void {
  declare(sema, name, { kind: "type", typed: { ...sema.type(type), alias: name.text }, where });
}

function namespaceScope(sema: Sema, { name, where }: OfKind<Declaration, "namespace">): Scope {
  const known = sema.scope.own(name);
  if (known?.kind === "namespace") return known.scope;
  const scope = new Scope(sema.scope, { name, parent: sema.scope.owner });
  declare(sema, { text: name, where }, { kind: "namespace", scope });
  if (name === "") sema.scope.included.push(scope);
  return scope;
}

function declareConstantBuffer(
  sema: Sema,
  syntax: ConstantBufferSyntax,
): void {
  const { keyword, name, members, where } = syntax;
  if (keyword === "tbuffer") sema.reporter.notImplemented("tbuffer", where);
  const register = bufferRegister(sema, syntax);
  const constants: Constants = [];
  for (const member of members) checkDeclaration(sema, member, { constants });
  addConstantBuffer(sema, name, register, constants, where);
}

function declareUsing(sema: Sema, { name, isNamespace }: OfKind<Declaration, "using">): void {
  const entity = isNamespace ? findName(sema, name) : qualifierScope(sema, name)?.member(name.text);
  // The library's functions are in sight everywhere already.
  if (!entity && !isNamespace && isLibraryFunction(name.text)) return;
  if (isNamespace) {
    if (entity?.kind !== "namespace") {
      return sema.reporter.fail("expected", name.where, "namespace name");
    }
    sema.scope.included.push(entity.scope);
  } else if (entity?.kind === "functions") {
    const own = sema.scope.own(name.text);
    sema.scope.set(name.text, {
      kind: "functions",
      overloads: [
        ...new Set([...own?.kind === "functions" ? own.overloads : [], ...entity.overloads]),
      ],
    });
  } else declare(sema, name, entity ?? undeclared(sema, name));
}

function checkAssertion(sema: Sema, { test, message }: OfKind<Declaration, "assertion">): void {
  const holds = evaluateInteger(
    explicitCast(sema, sema.expression(test), { type: BOOL }, test.where),
  );
  if (holds === undefined) sema.reporter.fail("assertionNotConstant", test.where);
  if (holds === 0n) {
    sema.reporter.report("assertionFailed", test.where, message ? `: ${message}` : "");
  }
}
