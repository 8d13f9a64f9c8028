// Constant expressions. A constant is the flat list of its scalars, in the order that HLSL lists them.

import { floatFromInteger } from "../../ir/arithmetic/float_operations.ts";
import { floatFromBits, floatToBits } from "../../ir/arithmetic/floats.ts";
import { elementOf, laneCount, leafCount, leafTypes, listedLanes, valueFields } from "./shapes.ts";
import type { Expr, Scalar } from "./tree.ts";
import type { ScalarType, Type } from "./types.ts";

export type Constant = readonly Scalar[];
type Evaluate = (expr: Expr) => Constant | undefined;

/** Undefined where the result is undefined, as for a float too large for an integer. */
export function convertScalar(value: Scalar, to: ScalarType): Scalar | undefined {
  if (to.class === "bool") return Number(value) === 0 ? 0n : 1n;
  if (to.class === "float") {
    if (typeof value === "number" && to.bits > 16) {
      return to.bits === 64 ? value : Math.fround(value);
    }
    const format = to.bits === 16 ? "half" : to.bits === 32 ? "float" : "double";
    return floatFromBits(
      format,
      typeof value === "bigint" ? floatFromInteger(format, value) : floatToBits(format, value),
    );
  }
  if (typeof value === "number" && !Number.isFinite(value)) return undefined;
  const whole = typeof value === "bigint" ? value : BigInt(Math.trunc(value));
  const wrapped = to.class === "signed"
    ? BigInt.asIntN(to.bits, whole)
    : BigInt.asUintN(to.bits, whole);
  return typeof value === "number" && wrapped !== whole ? undefined : wrapped;
}

const known = new WeakMap<Expr, Constant | undefined>();

/** The value of an expression that has no effects and reads only constants. */
export function evaluate(expr: Expr): Constant | undefined {
  if (expr.kind === "literal") return [expr.value];
  if (expr.kind === "variable") return expr.variable.isConst ? expr.variable.constant : undefined;
  if (!known.has(expr)) known.set(expr, compute(expr, evaluate));
  return known.get(expr);
}

export function evaluateInteger(expr: Expr): bigint | undefined {
  const [value] = expr.type.kind === "scalar" || expr.type.kind === "enum"
    ? evaluate(expr) ?? []
    : [];
  return typeof value === "bigint" ? value : undefined;
}

function all(values: readonly (Scalar | undefined)[] | undefined): Constant | undefined {
  return values?.includes(undefined) ? undefined : values as Constant | undefined;
}

/** One operation. @param evaluate Gives its operands. */
export function compute(expr: Expr, evaluate: Evaluate): Constant | undefined {
  switch (expr.kind) {
    case "bound":
      return expr.binding.source && evaluate(expr.binding.source);
    case "cast":
      return cast(expr, evaluate);
    case "list":
      if (!expr.bindings.every(({ source }) => evaluate(source!))) return undefined;
      return narrowed(all(expr.elements.map((element) => evaluate(element)?.[0])), expr.type);
    case "field": {
      const { base, field } = expr;
      const whole = evaluate(base);
      if (!whole || base.type.kind !== "record") return undefined;
      const fields = valueFields(base.type);
      const start = fields.slice(0, fields.indexOf(field)).reduce(
        (sum, { type }) => sum + leafCount(type),
        0,
      );
      return whole.slice(start, start + leafCount(field.type));
    }
    case "index": {
      const [whole, count] = [evaluate(expr.base), leafCount(expr.type)];
      const start = Number(evaluate(expr.index)?.[0] ?? -1) * count;
      return whole && start >= 0 && start < whole.length
        ? whole.slice(start, start + count)
        : undefined;
    }
    case "swizzle": {
      const [whole, order] = [evaluate(expr.base), listedLanes(expr.base.type)];
      return whole && expr.lanes.map((lane) => whole[order.indexOf(lane)]);
    }
    case "unary":
      return all(
        evaluate(expr.operand)?.map((value) =>
          convertScalar(unary(expr.operator, value), elementOf(expr.type)!)
        ),
      );
    case "binary": {
      const left = evaluate(expr.left);
      const right = left && evaluate(expr.right);
      const element = elementOf(expr.type)!;
      return all(
        right?.map((b, lane) => {
          const result = binary(expr.operator, left![lane], b, element.bits);
          return result === undefined ? undefined : convertScalar(result, element);
        }),
      );
    }
    case "logical": {
      const left = evaluate(expr.left);
      return left && ((left[0] === 1n) === (expr.operator === "||") ? left : evaluate(expr.right));
    }
    case "comma":
      return evaluate(expr.left) && evaluate(expr.right);
    case "conditional": {
      const test = expr.test.type.kind === "scalar" ? evaluate(expr.test) : undefined;
      return test && evaluate(test[0] ? expr.ifTrue : expr.ifFalse);
    }
    default:
      return undefined;
  }
}

function cast(
  { cast, operand, type }: Expr & { kind: "cast" },
  evaluate: Evaluate,
): Constant | undefined {
  const values = cast === "discard" || cast === "bind" ? undefined : evaluate(operand);
  if (!values || cast === "load") return values;
  const from = operand.type;
  if (cast === "reshape" && from.kind === "matrix" && type.kind === "matrix") {
    return Array.from(
      { length: laneCount(type) },
      (_, at) => values[Math.floor(at / type.columns) * from.columns + at % type.columns],
    );
  }
  return narrowed(
    all(
      leafTypes(type).map((leaf, at) =>
        elementOf(leaf) && convertScalar(values[values.length > 1 ? at : 0], elementOf(leaf)!)
      ),
    ),
    type,
  );
}

/** Cuts the scalars that are bit-fields to their widths. */
function narrowed(values: Constant | undefined, type: Type): Constant | undefined {
  if (!values || elementOf(type)) return values;
  const result = [...values];
  let at = 0;
  const visit = (part: Type, bitWidth?: number): void => {
    if (leafCount(part) === 0) return;
    if (part.kind === "record") {
      for (const field of valueFields(part)) visit(field.type, field.bitWidth);
    } else if (part.kind === "array") {
      for (let index = 0; index < part.length; index++) visit(part.element);
    } else {
      if (bitWidth) {
        result[at] = convertScalar(result[at], { ...elementOf(part)!, bits: bitWidth })!;
      }
      at += laneCount(part);
    }
  };
  visit(type);
  return result;
}

function unary(operator: string, value: Scalar): Scalar {
  return operator === "-" ? -value : operator === "~" ? ~value : value ? 0n : 1n;
}

function binary(operator: string, a: Scalar, b: Scalar, bits: number): Scalar | undefined {
  const compared =
    { "==": a === b, "!=": a !== b, "<": a < b, ">": a > b, "<=": a <= b, ">=": a >= b }[operator];
  if (compared !== undefined) return compared ? 1n : 0n;
  if (typeof a === "number" || typeof b === "number") {
    const [x, y] = [Number(a), Number(b)];
    return { "+": x + y, "-": x - y, "*": x * y, "/": x / y, "%": x % y }[operator];
  }
  if (operator === "/" || operator === "%") {
    return b === 0n ? undefined : operator === "/" ? a / b : a % b;
  }
  const shift = b & BigInt(bits - 1);
  return {
    "+": a + b,
    "-": a - b,
    "*": a * b,
    "&": a & b,
    "|": a | b,
    "^": a ^ b,
    "<<": a << shift,
    ">>": a >> shift,
  }[operator];
}
