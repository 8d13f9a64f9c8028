// The form of expressions and types, and the order of an expression's effects.

import {
  type Expression,
  isAssignment,
  type TemplateArgumentSyntax,
  type TypeSyntax,
  withoutParentheses,
} from "../../parse/syntax.ts";
import type { RuleSite } from "./site.ts";
import { checkModifiers } from "./specifiers.ts";
import { checkTypename } from "./templates.ts";

/** The variables that an expression names, and those of them that it changes. */
interface Uses {
  readonly named: string[];
  readonly changed: string[];
}

export function checkTypeForm(site: RuleSite, type: TypeSyntax): void {
  const { base, bounds } = type;
  checkTypename(site, type);
  for (const bound of bounds) if (bound) checkExpressionForm(site, bound);
  if ("decltype" in base) return checkUnevaluated(site, base.decltype);
  // The type that `ext_vector_type` wraps has been checked as the declaration's own.
  checkArguments(
    site,
    base.args?.filter((arg) => arg.kind !== "type" || arg.modifiers !== type.modifiers),
  );
}

export function checkArguments(site: RuleSite, args: readonly TemplateArgumentSyntax[] = []): void {
  for (const arg of args) {
    if (arg.kind !== "type") checkUnevaluated(site, arg);
    else {
      checkModifiers(site, arg.modifiers, "type");
      checkTypeForm(site, arg);
    }
  }
}

function checkUnevaluated(site: RuleSite, syntax: Expression): void {
  if (checkExpressionForm(site, syntax).changed.length > 0) {
    site.reporter.mayWarn("unevaluated-expression", syntax.where);
  }
}

export function checkExpressionForm(site: RuleSite, syntax: Expression): Uses {
  switch (syntax.kind) {
    case "name":
      checkArguments(site, syntax.name.args);
      return { named: [syntax.name.text], changed: [] };
    case "parenthesized":
      return checkExpressionForm(site, syntax.operand);
    case "member":
      checkArguments(site, syntax.name.args);
      return checkExpressionForm(site, syntax.base);
    case "prefix":
    case "postfix": {
      const uses = checkExpressionForm(site, syntax.operand);
      return syntax.operator.length === 2 ? changing(site, uses, syntax.operand) : uses;
    }
    case "binary": {
      const { operator, left, right } = syntax;
      if (
        operator === "/" && left.kind === "trait" && right.kind === "trait" &&
        left.args[0]?.kind !== "type"
      ) {
        site.reporter.mayWarn("sizeof-array-div", syntax.where);
      }
      const uses = combine(
        site,
        [left, right],
        operator === "," || operator === "&&" || operator === "||",
      );
      return isAssignment(operator) ? changing(site, uses, left) : uses;
    }
    case "conditional":
      return combine(site, [syntax.test, syntax.ifTrue, syntax.ifFalse], true);
    case "call":
      return combine(site, [syntax.callee, ...syntax.args], false);
    case "subscript":
      return combine(site, [syntax.base, syntax.index], false);
    case "cast":
      checkArguments(site, [syntax.type]);
      return checkExpressionForm(site, syntax.operand);
    case "construct":
      checkTypeForm(site, syntax.type);
      return combine(site, syntax.args, true);
    case "list":
      return combine(site, syntax.elements, true);
    case "trait":
      if (syntax.name.endsWith("lignof") && syntax.args[0]?.kind !== "type") {
        site.reporter.mayWarn("gnu-alignof-expression", syntax.where);
      }
      checkArguments(site, syntax.args);
      break;
  }
  return { named: [], changed: [] };
}

function changing(site: RuleSite, uses: Uses, target: Expression): Uses {
  const variable = withoutParentheses(target);
  if (variable.kind === "name" && site.templateParameters.includes(variable.name.text)) {
    site.reporter.reject("expression is not assignable", target.where);
  }
  // Clang follows only whole variables. The empty name stands for any other change.
  uses.changed.push(variable.kind === "name" ? variable.name.text : "");
  return uses;
}

/** @param isOrdered Whether each operand is finished before the next starts. */
function combine(site: RuleSite, operands: readonly Expression[], isOrdered: boolean): Uses {
  let all: Uses | undefined;
  for (const operand of operands) {
    const next = checkExpressionForm(site, operand);
    if (all && !isOrdered && (changes(all, next) || changes(next, all))) {
      site.reporter.mayWarn("unsequenced", operand.where);
    }
    if (!all) all = next;
    else {
      for (const name of next.named) all.named.push(name);
      for (const name of next.changed) all.changed.push(name);
    }
  }
  return all ?? { named: [], changed: [] };
}

function changes({ changed }: Uses, { named }: Uses): boolean {
  return changed.length > 0 && !new Set(changed).isDisjointFrom(new Set(named));
}
