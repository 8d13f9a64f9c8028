// Operators and calls that may draw one of Clang's default warnings that lowlit lacks. A test here may
// take in more than Clang warns of, since it only withholds a verdict.

import type { Expression, OfKind } from "../../parse/syntax.ts";
import { convertScalar, evaluateInteger } from "../../typed/constants.ts";
import type { Expr } from "../../typed/tree.ts";
import { BOOL, type ScalarType } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { isWatched } from "./unused.ts";

type Binary = OfKind<Expression, "binary">;

const COMPARISON = /^([<>]=?|[=!]=)$/;

export function warnOfOperands(sema: Sema, syntax: Binary, left: Expr, right: Expr): void {
  const flag = enumFlag(syntax, left, right) ?? constantFlag(syntax, left, right) ??
    storeFlag(syntax, left, right) ?? negationFlag(syntax, right) ??
    (syntax.operator === "=" && isUnsequenced([syntax.left, syntax.right], true)
      ? "unsequenced"
      : undefined);
  if (flag) sema.reporter.mayWarn(flag, syntax.where);
}

function enumFlag({ operator }: Binary, left: Expr, right: Expr): string | undefined {
  const types = [left.type, right.type];
  if (/^(=|&&|\|\|)$/.test(operator) || !types.some(({ kind }) => kind === "enum")) return;
  if (types.some((type) => type.kind === "scalar" && type.class === "float")) {
    return "enum-float-conversion";
  }
  if (left.type === right.type || left.type.kind !== right.type.kind) return;
  return COMPARISON.test(operator) ? "enum-compare" : "enum-enum-conversion";
}

export function warnOfArms(sema: Sema, { type, where }: Expr, other: Expr): void {
  if (
    isWatched(sema, where) && type.kind === "enum" && other.type.kind === "enum" &&
    type !== other.type
  ) {
    sema.reporter.mayWarn("enum-compare-conditional", where);
  }
}

/** A constant that does not fit the bit-field it is assigned to. */
function storeFlag({ operator }: Binary, left: Expr, right: Expr): string | undefined {
  const width = operator === "=" && left.kind === "field" ? left.field.bitWidth : undefined;
  const value = width && evaluateInteger(right);
  if (!value) return;
  const isSigned = value < 0n || (left.type.kind === "scalar" && left.type.class === "signed");
  const stored = isSigned ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value);
  return stored === value ? undefined : "bitfield-constant-conversion";
}

/** `!x & 1`. */
function negationFlag({ operator, left }: Binary, right: Expr): string | undefined {
  const isNegated = operator === "&" && left.kind === "prefix" && left.operator === "!";
  return isNegated && right.type.kind === "scalar" && right.type !== BOOL
    ? "logical-not-parentheses"
    : undefined;
}

function constantFlag(syntax: Binary, left: Expr, right: Expr): string | undefined {
  const { operator } = syntax;
  const { type } = left;
  if (type.kind !== "scalar" || right.type.kind !== "scalar") return;
  if (COMPARISON.test(operator)) return rangeFlag(type, right) ?? rangeFlag(right.type, left);
  if (!/^(&&|\|\||\^|<<)$/.test(operator)) return;
  const [a, b] = [left, right].map(evaluateInteger);
  if (b === undefined) return;
  if (operator === "^") {
    return syntax.left.kind === "number" && /^(2|10)$/.test(syntax.left.text)
      ? "xor-used-as-pow"
      : undefined;
  }
  if (operator !== "<<") {
    return type !== BOOL && b !== 0n && b !== 1n ? "constant-logical-operand" : undefined;
  }
  if (a === undefined || type.class !== "signed" || b < 0n || b >= type.bits) return;
  if (a < 0n) return "shift-negative-value";
  return (a << b) >> BigInt(type.bits) !== 0n ? "shift-overflow" : undefined;
}

/** For a comparison of a value of this type with a constant that it can never equal. */
function rangeFlag(type: ScalarType, other: Expr): string | undefined {
  if (type.class === "float") {
    const isInexact = other.kind === "literal" && typeof other.value === "number" &&
      convertScalar(other.value, type) !== other.value;
    return isInexact ? "literal-range" : undefined;
  }
  const value = other.type.kind === "scalar" && (type === BOOL || other.type.bits > type.bits)
    ? evaluateInteger(other)
    : undefined;
  return value !== undefined && convertScalar(value, type) !== value
    ? "tautological-constant-out-of-range-compare"
    : undefined;
}

export function warnOfArguments(sema: Sema, args: readonly Expression[]): void {
  if (args.length > 1 && isWatched(sema, args[0].where) && isUnsequenced(args, false)) {
    sema.reporter.mayWarn("unsequenced", args[0].where);
  }
}

/** Whether one operand steps a variable that another uses, as in `f(i++, i)`, `a[i] = i++` and `i = i++`. */
function isUnsequenced(operands: readonly Expression[], isAssignment: boolean): boolean {
  const uses = operands.map((operand) => variableUses(operand));
  return uses.some((own, index) =>
    own.some(({ name, step }) =>
      step && !(isAssignment && step === "prefix" && operands[0].kind === "name") &&
      uses.some((other, at) => at !== index && other.some((use) => use.name === name))
    )
  );
}

function variableUses(syntax: Expression, step?: string): { name: string; step?: string }[] {
  switch (syntax.kind) {
    case "name":
      return [{ name: syntax.name.text, step }];
    case "prefix":
    case "postfix":
      return variableUses(syntax.operand, syntax.operator.length === 2 ? syntax.kind : undefined);
    case "parenthesized":
      return variableUses(syntax.operand, step);
    case "subscript":
      return [syntax.base, syntax.index].flatMap((part) => variableUses(part));
    case "binary":
      return [syntax.left, syntax.right].flatMap((part) => variableUses(part));
    default:
      return [];
  }
}
