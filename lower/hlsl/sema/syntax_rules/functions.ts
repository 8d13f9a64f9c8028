// The form of a function's declaration.

import { NUMERIC_NAME } from "../../library/names.ts";
import {
  CONVERSION,
  type FunctionSyntax,
  modifier,
  type Name,
  type TypeSyntax,
} from "../../parse/syntax.ts";
import type { RuleSite } from "./site.ts";

/** How many operands each operator takes, where that is not two. */
const OPERAND_COUNTS: Readonly<Record<string, readonly number[]>> = {
  ...Object.fromEntries(["+", "-", "*", "&", "++", "--"].map((operator) => [operator, [1, 2]])),
  ...Object.fromEntries(["!", "~", "->"].map((operator) => [operator, [1]])),
};
const ONLY_METHODS = ["=", "[]", "()", "->"];

export function checkFunctionForm(site: RuleSite, syntax: FunctionSyntax): void {
  const { reporter, record } = site;
  const { name, result, params, isConst, body, where } = syntax;
  const isStatic = modifier(result, "static") !== undefined;
  const isQualified = name.qualifiers.length > 0;
  const isMethod = record !== undefined && !isStatic;
  if (isConst && !isMethod && !isQualified) {
    reporter.reject("only a non-static member function can have 'const' qualifier", where);
  }
  for (const [index, param] of params.entries()) {
    const { text } = param.name;
    // A definition's parameters are declared one by one, which finds this too.
    if (
      text && (!body || site.isInTemplate) &&
      params.findIndex((other) => other.name.text === text) < index
    ) {
      reporter.reject(`redefinition of parameter '${text}'`, param.where);
    }
    if (site.isInTemplate && !param.initializer && params[index - 1]?.initializer) {
      reporter.mayReject("a parameter without a default after one with", param.where);
    }
    if (
      param.initializer && (modifier(param.type, "out") ?? modifier(param.type, "inout"))
    ) {
      reporter.mayReject("a default for an out parameter", param.where);
    }
  }
  if (name.text === CONVERSION) {
    if (!isMethod || params.length > 0) {
      reporter.reject(
        "a conversion function must be a non-static member function without parameters",
        where,
      );
    }
  } else if (isOperatorName(name) && !isQualified) checkOperatorForm(site, syntax, isMethod);
  // Clang's HLSL builds on C++11, whose constexpr functions are one return statement.
  const isOneReturn = body?.kind === "block" && body.body.length === 1 &&
    body.body[0].kind === "return";
  if (modifier(result, "constexpr") && (!isOneReturn || (isMethod && !isConst))) {
    reporter.mayReject("this constexpr function", where);
  }
}

export function isOperatorName({ text }: Name): boolean {
  return /^operator[^\w$]/.test(text);
}

function checkOperatorForm(
  { reporter, record }: RuleSite,
  { name, params, where }: FunctionSyntax,
  isMethod: boolean,
): void {
  const operator = name.text.slice("operator".length);
  const reject = (complaint: string): void =>
    reporter.reject(`overloaded '${name.text}' ${complaint}`, where);
  if (operator === "()" && record) {
    if (!isMethod) reporter.mayWarn("c++23-extensions", where);
    return;
  }
  const count = params.length + Number(isMethod);
  if (!isMethod && (record || ONLY_METHODS.includes(operator))) {
    reject("must be a non-static member function");
  } else if (!(OPERAND_COUNTS[operator] ?? [2]).includes(count)) {
    reject(`cannot have ${count} operands`);
  } else if (params.some(({ initializer }) => initializer)) {
    reject("cannot have a default argument");
  } else if (!isMethod && params.every(({ type }) => isBuiltInNumber(type))) {
    reject("must have at least one parameter of class or enumeration type");
  } else if (count === 2 && (operator === "++" || operator === "--")) {
    const { base } = params.at(-1)!.type;
    if (!("text" in base) || base.text !== "int") {
      reporter.mayReject("this postfix operator", where);
    }
  }
}

export function isBuiltInNumber({ base }: TypeSyntax): boolean {
  return "text" in base && (NUMERIC_NAME.test(base.text) || base.text.includes("signed"));
}
