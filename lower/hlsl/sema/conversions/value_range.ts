// How many bits an integer expression can need, so that a conversion that loses none draws no warning.

import { evaluateInteger } from "../../typed/constants.ts";
import { elementOf } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { BOOL } from "../../typed/types.ts";

export interface ValueRange {
  /** With the sign bit, if there is one. */
  readonly bits: number;
  readonly isSigned: boolean;
}

export function valueRange(expr: Expr): ValueRange {
  const element = elementOf(expr.type)!;
  const whole = { bits: element === BOOL ? 1 : element.bits, isSigned: element.class === "signed" };
  const range = element.class === "float" ? undefined : narrowerRange(expr);
  return range && range.bits <= whole.bits && (whole.isSigned || !range.isSigned) ? range : whole;
}

function narrowerRange(expr: Expr): ValueRange | undefined {
  const constant = evaluateInteger(expr);
  if (constant !== undefined) {
    return {
      bits: (constant < 0n ? ~constant * 2n : constant).toString(2).length,
      isSigned: constant < 0n,
    };
  }
  if (
    expr.type.kind === "enum" && expr.type.valueBits &&
    !(expr.kind === "cast" && expr.cast === "convert" && !expr.isExplicit)
  ) {
    return { bits: expr.type.valueBits, isSigned: expr.type.underlying.class === "signed" };
  }
  switch (expr.kind) {
    case "comma":
      return valueRange(expr.right);
    case "assign":
      return valueRange(expr.value);
    case "cast":
      return (elementOf(expr.operand.type)?.class ?? "float") === "float"
        ? undefined
        : valueRange(expr.operand);
    case "field":
      return expr.field.bitWidth
        ? { bits: expr.field.bitWidth, isSigned: elementOf(expr.type)!.class === "signed" }
        : undefined;
    case "conditional":
      return join(valueRange(expr.ifTrue), valueRange(expr.ifFalse));
    case "binary":
      return binaryRange(expr.operator, valueRange(expr.left), expr.right);
    default:
      return undefined;
  }
}

function binaryRange(operator: string, left: ValueRange, operand: Expr): ValueRange | undefined {
  const right = valueRange(operand);
  const bits = Math.min(left.bits, right.bits);
  switch (operator) {
    case "&":
      return { bits, isSigned: left.isSigned && right.isSigned };
    case "%":
      return {
        bits: Math.min(left.bits, right.bits + Number(left.isSigned)),
        isSigned: left.isSigned,
      };
    case ">>":
      return { ...left, bits: Math.max(1, left.bits - Number(evaluateInteger(operand) ?? 0)) };
    case "/": {
      const divisor = evaluateInteger(operand) ?? 0n;
      return divisor > 0n
        ? { ...left, bits: Math.max(1, left.bits - right.bits + 1) }
        : join(left, right);
    }
    case "<<":
      return undefined;
    default:
      return join(left, right);
  }
}

function join(a: ValueRange, b: ValueRange): ValueRange {
  const isSigned = a.isSigned || b.isSigned;
  const width = (range: ValueRange): number => range.bits + Number(isSigned && !range.isSigned);
  return { bits: Math.max(width(a), width(b)), isSigned };
}
