// The form of statements: what their bodies declare, and where their labels stand.

import { RESOURCE_ROWS } from "../../library/resource_classes.ts";
import { modifier, type Statement, type VariableSyntax } from "../../parse/syntax.ts";
import type { RuleSite } from "./site.ts";

export function checkStatementForm(site: RuleSite, statement: Statement): void {
  const { reporter } = site;
  if (statement.kind === "switch") checkJumps(site, statement.body, false);
  if (statement.kind === "loop") {
    checkRedeclared(site, [statement.start, statement.testVariable, ...topOf(statement.body)]);
  }
  if (statement.kind !== "block") return;
  const [first, last] = [statement.body[0], statement.body.at(-1)];
  if (last?.kind === "case") reporter.mayWarn("c++23-extensions", last.where);
  // The parser puts the variable of a condition in a block with its statement, at that one's place.
  if (last?.where === statement.where && last !== first) {
    const bodies = last.kind === "if"
      ? [last.then, last.otherwise]
      : last.kind === "switch"
      ? [last.body]
      : [];
    for (const body of bodies) checkRedeclared(site, [first, ...topOf(body)]);
  }
  // Outside a template, declaring the variables finds this too.
  if (site.isInTemplate) checkRedeclared(site, statement.body);
}

function topOf(body: Statement | undefined): readonly Statement[] {
  return body?.kind === "block" ? body.body : [];
}

function variablesOf(statement: Statement | undefined): VariableSyntax[] {
  return statement?.kind === "declarations"
    ? statement.declarations.filter((next) => next.kind === "variable")
    : [];
}

/** @param statements Those that share one scope in C++. */
export function checkRedeclared(
  { reporter }: RuleSite,
  statements: readonly (Statement | undefined)[],
  params: readonly VariableSyntax[] = [],
): void {
  const names = new Set(params.map(({ name }) => name.text));
  for (const { name: { text }, where } of statements.flatMap(variablesOf)) {
    if (names.has(text)) reporter.mayReject(`a second variable named '${text}'`, where);
    names.add(text);
  }
}

/** Clang lets no jump to a label pass the initialization of a variable that is in scope there. */
function checkJumps(site: RuleSite, statement: Statement | undefined, isPast: boolean): void {
  if (statement?.kind === "case" && isPast) {
    site.reporter.mayReject("a case label after a variable's initialization", statement.where);
  }
  if (statement?.kind === "if") {
    for (const body of [statement.then, statement.otherwise]) checkJumps(site, body, isPast);
  }
  for (const inner of topOf(statement)) {
    checkJumps(site, inner, isPast);
    isPast ||= variablesOf(inner).some(({ type, initializer }) =>
      !modifier(type, "static") &&
      (initializer || ("text" in type.base && RESOURCE_ROWS.has(type.base.text)))
    );
  }
}
