// Checks a template where it is defined, as far as that needs no arguments. Its parameters are
// declared as invalid names, so each statement that depends on one is given up in silence.

import type {
  Declaration,
  FunctionSyntax,
  RecordSyntax,
  TemplateSyntax,
  TypeSyntax,
} from "../../parse/syntax.ts";
import type { Func, Variable } from "../../typed/tree.ts";
import { type Typed, VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import type { Scope } from "../scope.ts";

export function checkPattern(sema: Sema, { params, declaration }: TemplateSyntax): void {
  if (
    !sema.options.followsClang || sema.isInLibrary || sema.scope.record ||
    declaration.name.qualifiers.length > 0
  ) return;
  const scope = sema.scope.inner();
  const count = sema.reporter.diagnostics.length;
  hide(scope, params.map(({ name }) => name));
  if (declaration.kind === "function") checkLoneBody(sema, declaration, scope);
  // A base may declare any name.
  else if (declaration.kind === "record" && declaration.bases.length === 0) {
    checkRecord(sema, declaration, scope);
  }
  sema.reporter.silenceRepeats(count);
}

function hide(scope: Scope, names: readonly string[]): void {
  for (const name of names) scope.set(name, { kind: "invalid" });
}

function namesIn(member: Declaration): string[] {
  if (member.kind === "template") return namesIn(member.declaration);
  if (!("name" in member) || typeof member.name === "string") return [];
  const inner = member.kind === "enum"
    ? member.enumerators.map(({ name }) => name.text)
    : member.kind === "record"
    ? member.members?.flatMap(namesIn)
    : [];
  return [member.name.text, ...inner ?? []];
}

function checkRecord(sema: Sema, record: RecordSyntax, scope: Scope): void {
  hide(scope, namesIn(record));
  for (const member of record.members ?? []) {
    if (member.kind === "function") checkLoneBody(sema, member, scope);
    else if (member.kind === "variable" || member.kind === "alias") {
      sema.reporter.recover(() => sema.within(scope, undefined, () => sema.type(member.type)));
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
    typeOf(result);
    for (const { name, type, where } of params) {
      const typed = typeOf(type);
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
  });
}
