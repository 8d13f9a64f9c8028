// Checks a template where it is defined, as far as that needs no arguments. Its parameters are
// declared as invalid names, so each statement that depends on one is given up in silence.

import {
  type Declaration,
  type FunctionSyntax,
  modifier,
  type RecordSyntax,
  type TemplateArgumentSyntax,
  type TemplateSyntax,
  type TypeSyntax,
} from "../../parse/syntax.ts";
import { elementOf, isInteger } from "../../typed/shapes.ts";
import type { Func, Variable } from "../../typed/tree.ts";
import { type TemplateArgument, type Typed, VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { templateArguments } from "../names.ts";
import type { Scope } from "../scope.ts";
import { isAuto } from "../types.ts";

export function checkPattern(sema: Sema, syntax: TemplateSyntax): void {
  if (!sema.options.followsClang || sema.isInLibrary) return;
  sema.patterns.add(syntax);
  sema.reached ??= new Set();
  if (syntax.declaration.name.qualifiers.length > 0) return;
  const scope = sema.scope.inner();
  hide(scope, syntax.params.map(({ name }) => name));
  const check = (): void => {
    const { declaration } = syntax;
    const count = sema.reporter.diagnostics.length;
    sema.within(scope, undefined, () => checkHead(sema, syntax));
    if (declaration.kind === "function") checkLoneBody(sema, declaration, scope);
    else if (declaration.kind === "record") checkRecord(sema, declaration, scope);
    sema.reporter.silenceRepeats(count);
  };
  // A member sees the whole of its struct.
  if (scope.record) sema.pending.push(check);
  else check();
}

/** The parameters' types and defaults, a specialization's arguments, and the type of an alias or a variable. */
function checkHead(sema: Sema, { params, declaration }: TemplateSyntax): void {
  const { text, args = [] } = declaration.name;
  const parts = [
    ...params.flatMap(({ type, fallback }) => [type, fallback]),
    ..."type" in declaration ? [declaration.type] : [],
  ];
  const check = (part: TemplateArgumentSyntax): TemplateArgument | undefined =>
    sema.reporter.recover(() => templateArguments(sema, [part])[0]);
  for (const part of parts) {
    if (part && !(part.kind === "type" && (isAuto(part) || modifier(part, "groupshared")))) {
      check(part);
    }
  }
  for (const { type: syntax } of params) {
    const type = syntax &&
      (isAuto(syntax) ? VOID : sema.reporter.attempt(() => sema.type(syntax).type));
    if (type && type.kind !== "enum" && (type.kind !== "scalar" || type.class === "float")) {
      sema.reporter.mayReject("a template's parameter of this type", syntax!.where);
    }
  }
  const primary = sema.scope.lookUp(text);
  for (const [index, arg] of args.entries()) {
    const [given, param] = [
      check(arg),
      primary?.kind === "template" ? primary.syntax.params[index] : undefined,
    ];
    if (!given || !param || (given.kind === "value") === (param.type !== undefined)) continue;
    sema.reporter.report(param.type ? "expectedValueArgument" : "expectedTypeArgument", arg.where);
    sema.reporter.report("templateParameterHere", param.where);
  }
}

function hide(scope: Scope, names: readonly string[]): void {
  for (const name of names) scope.set(name, { kind: "invalid" });
}

/** Its own name, and those of its members. */
export function declaredNames(member: Declaration): string[] {
  if (member.kind === "template") return declaredNames(member.declaration);
  if (!("name" in member) || typeof member.name === "string") return [];
  const inner = member.kind === "enum"
    ? member.enumerators.map(({ name }) => name.text)
    : member.kind === "record"
    ? member.members?.flatMap(declaredNames)
    : [];
  return [member.name.text, ...inner ?? []];
}

function checkRecord(sema: Sema, record: RecordSyntax, scope: Scope): void {
  hide(scope, declaredNames(record));
  // As in C++, no name is looked up in a base that depends on a parameter.
  for (const syntax of record.bases) {
    const type = sema.reporter.recover(() =>
      sema.within(scope, undefined, () => sema.type(syntax).type)
    );
    if (type && type.kind !== "record") sema.reporter.report("baseNotStruct", syntax.where);
    const base = type && sema.members.get(type);
    if (base) scope.included.push(base);
  }
  for (const member of record.members ?? []) {
    if (member.kind === "function") checkLoneBody(sema, member, scope);
    else if (member.kind === "variable" || member.kind === "alias") {
      const typed = sema.reporter.recover(() =>
        sema.within(scope, undefined, () => sema.type(member.type))
      );
      if (
        member.kind === "variable" && typed &&
        (typed.type === VOID || (member.bitWidth && !isInteger(elementOf(typed.type))))
      ) {
        sema.reporter.mayReject("this field of a template", member.where);
      }
    }
  }
}

/** It serves too for a function whose signature has a mistake. */
export function checkLoneBody(
  sema: Sema,
  { name, result, params, body, where }: FunctionSyntax,
  outer: Scope,
): void {
  const func: Func = {
    name: name.text,
    where,
    result: { type: VOID },
    params: [],
    linkage: "inline",
  };
  sema.within(outer.inner(), { func, enclosing: [], hasErrors: false, isPattern: true }, () => {
    const typeOf = (syntax: TypeSyntax): Typed | undefined =>
      sema.reporter.recover(() => sema.type(syntax));
    const returned = typeOf(result);
    if (returned) Object.assign(func, { result: returned });
    else sema.body!.hasUnknownResult = true;
    for (const { name, type, where } of params) {
      const typed = typeOf(type);
      if (typed?.type === VOID) sema.reporter.report("voidParameter", where);
      const variable: Variable | undefined = typed &&
        {
          ...typed,
          name: name.text,
          storage: "parameter",
          space: typed.isShared ? "groupshared" : undefined,
          function: func,
          where,
        };
      sema.scope.set(name.text, variable ? { kind: "variable", variable } : { kind: "invalid" });
    }
    if (body) sema.statement(body);
    if (!sema.body!.hasErrors) sema.reached?.add(body);
  });
}
