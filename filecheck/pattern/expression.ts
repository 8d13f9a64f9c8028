// Numeric expressions: their value, and the format that their variables imply.

import type { Bytes } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import type { Source } from "../../support/source.ts";
import type { Fault } from "../faults.ts";
import { type NumberFormat, refuseIfTooLong, sameFormat } from "./number_format.ts";
import type { NumericVariable } from "./variables.ts";

/** Gives undefined where there is no result. */
export type Operation = (left: bigint, right: bigint) => bigint | undefined;

/** The span is the text that messages quote for the expression. */
export type Expression =
  & Span
  & (
    | { readonly kind: "literal"; readonly value: bigint }
    | { readonly kind: "variable"; readonly variable: NumericVariable }
    | {
      readonly kind: "operation";
      readonly operation: Operation;
      readonly left: Expression;
      readonly right: Expression;
    }
  );

export const FUNCTIONS: ReadonlyMap<Bytes, Operation> = new Map<Bytes, Operation>([
  ["add", (left, right) => left + right],
  ["sub", (left, right) => left - right],
  ["mul", multiply],
  ["div", (left, right) => right === 0n ? undefined : left / right],
  ["max", (left, right) => left > right ? left : right],
  ["min", (left, right) => left < right ? left : right],
]);

/** Only products grow fast enough to need the limit. */
function multiply(left: bigint, right: bigint): bigint {
  const product = left * right;
  refuseIfTooLong(product.toString(16).length);
  return product;
}

/** Why there is no value: a variable that has none, or else an overflow. */
export type Obstacle = { readonly name: Bytes; readonly offset: number } | "overflow";

/** The value, or undefined after adding every reason to `obstacles`. */
export function evaluate(expression: Expression, obstacles: Obstacle[]): bigint | undefined {
  if (expression.kind === "literal") return expression.value;
  if (expression.kind === "variable") {
    const { name, value } = expression.variable;
    if (value === undefined) obstacles.push({ name, offset: expression.start });
    return value;
  }
  const left = evaluate(expression.left, obstacles);
  const right = evaluate(expression.right, obstacles);
  if (left === undefined || right === undefined) return undefined;
  const value = expression.operation(left, right);
  if (value === undefined) obstacles.push("overflow");
  return value;
}

/** The format that the expression's variables share. Disagreements are added to `faults`. */
export function impliedFormat(
  expression: Expression,
  source: Source,
  faults: Fault[],
): NumberFormat | undefined {
  if (expression.kind === "literal") return undefined;
  if (expression.kind === "variable") return expression.variable.format;
  const faultsBefore = faults.length;
  const left = impliedFormat(expression.left, source, faults);
  const right = impliedFormat(expression.right, source, faults);
  if (faults.length === faultsBefore && left && right && !sameFormat(left, right)) {
    const quote = ({ start, end }: Span, { conversion }: NumberFormat): Bytes =>
      `'${source.text.slice(start, end)}' (%${conversion})`;
    faults.push({
      message: `implicit format conflict between ${quote(expression.left, left)} and ` +
        `${quote(expression.right, right)}, need an explicit format specifier`,
      place: { source, offset: expression.start },
      spaced: true,
    });
  }
  return left ?? right;
}
