// The three ways to emit an expression: as a value, as a place, or into memory.

import { poison } from "../../../ir/constants.ts";
import type { Value } from "../../../ir/value.ts";
import { evaluate } from "../../typed/constants.ts";
import { holdsResources, isAggregate } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { VOID } from "../../typed/types.ts";
import { bindHeapEntry } from "../builtins/heaps.ts";
import { emitPrimitive } from "../builtins/primitives.ts";
import { constantLanes } from "../constants.ts";
import { type Emitter, type Memory, memoryAt, type Place, type Rules } from "../emitter.ts";
import { load, pickLanes, store } from "../memory/access.ts";
import { storeList } from "../memory/aggregates.ts";
import { copy, copyConstruct } from "../memory/copies.ts";
import { fieldPlace, resolved, variablePlace } from "../memory/places.ts";
import { binary, gather, unary } from "./arithmetic.ts";
import { assignment, bind, update } from "./assignments.ts";
import { conditional, logical } from "./branches.ts";
import { emitCall } from "./calls.ts";
import { castValue, flattenInto, flattens, readLvalue } from "./casts.ts";
import { isReadOnly } from "./effects.ts";
import { lanesOf, partPlace } from "./parts.ts";

export const EXPRESSION_RULES: Rules = { value, place, initialize };

/** Emits an expression for its effects. */
export function discard(emitter: Emitter, expr: Expr): void {
  if (expr.kind === "assign" && isCopiedWhenUnused(expr.target)) {
    const result = emitter.temporary(expr.type, "tmp");
    copy(emitter, result, assignment(emitter, expr)[0], expr.where);
  } else if (expr.kind === "assign") assignment(emitter, expr);
  else if (expr.kind === "heap entry") value(emitter, expr.index);
  else if (expr.kind === "call" && !expr.space && isAggregate(expr.type)) {
    initialize(emitter, expr, emitter.temporary(expr.type, "tmp"));
  } else if (expr.space || isAggregate(expr.type)) place(emitter, expr);
  else value(emitter, expr);
}

/** To Clang, the assignment of a struct has a value, which it builds even where nothing reads it. */
function isCopiedWhenUnused({ type, space }: Expr): boolean {
  return type.kind === "record" && !type.resource &&
    (space === "private" || space === "groupshared");
}

/** Gives a variable or a function's result its first value. */
export function construct(emitter: Emitter, expr: Expr, destination: Memory): void {
  const source = readLvalue(expr);
  // A buffer's array stays one copy, which the back end turns into loads at known offsets.
  if (source && expr.type.kind === "array" && source.space !== "device") {
    copyConstruct(emitter, destination, place(emitter, source), expr.where);
  } else initialize(emitter, expr, destination);
}

function value(emitter: Emitter, expr: Expr): Value {
  const { unit, types } = emitter;
  const { type } = expr;
  const isFoldable = expr.kind === "literal" || expr.kind === "variable" || expr.kind === "list";
  const constant = isFoldable ? evaluate(expr) : undefined;
  if (constant) return constantLanes(type, constant, types.value(type));
  const isOfSwizzle = expr.kind === "index" && expr.base.kind === "swizzle";
  if (expr.space && !isOfSwizzle) return load(emitter, place(emitter, expr));
  switch (expr.kind) {
    case "string":
      return unit.string(expr.value, undefined, expr.qualifiers);
    case "bound":
      return emitter.boundValues.get(expr.binding)!;
    case "index":
    case "swizzle": {
      if (isAggregate(expr.base.type)) break;
      if (expr.kind === "swizzle" && expr.base.type.kind !== "matrix") break;
      const whole = value(emitter, expr.base);
      return pickLanes(emitter, whole, expr.base.type, lanesOf(emitter, expr), type, expr.kind);
    }
    case "cast":
      if (expr.cast !== "discard") return castValue(emitter, expr);
      discard(emitter, expr.operand);
      return poison(unit.context.i1);
    case "unary":
      return unary(emitter, expr.operator, type, value(emitter, expr.operand));
    case "binary":
      return binary(
        emitter,
        expr.operator,
        expr.left.type,
        value(emitter, expr.left),
        value(emitter, expr.right),
      );
    case "logical":
      return logical(emitter, expr);
    case "comma":
      discard(emitter, expr.left);
      return value(emitter, expr.right);
    case "conditional":
      return conditional(
        emitter,
        expr,
        (arm) => type === VOID ? void discard(emitter, arm) : value(emitter, arm),
      ) ?? poison(unit.context.i1);
    case "assign": {
      const [target, stored] = assignment(emitter, expr);
      return target.kind === "bits" ? load(emitter, target) : stored!;
    }
    case "update":
    case "step":
      return update(emitter, expr)[1];
    case "list":
      return listValue(emitter, expr);
    case "call":
      return emitCall(emitter, expr);
    case "primitive":
      return emitPrimitive(emitter, expr);
  }
  return load(emitter, place(emitter, expr));
}

function place(emitter: Emitter, expr: Expr): Place {
  const { type } = expr;
  switch (expr.kind) {
    case "variable":
      return variablePlace(emitter, expr.variable);
    case "this":
      return memoryAt(emitter.self!, type);
    case "bound":
      if (emitter.boundPlaces.has(expr.binding)) return emitter.boundPlaces.get(expr.binding)!;
      break;
    case "field":
      return fieldPlace(
        emitter,
        resolved(emitter, place(emitter, expr.base) as Memory),
        expr.field,
      );
    case "index":
    case "swizzle":
      return partPlace(emitter, expr);
    case "cast":
      if (expr.cast === "load" && isAggregate(type)) return sourcePlace(emitter, expr.operand);
      break;
    case "assign":
      if (expr.space || isAggregate(type)) return assignment(emitter, expr)[0];
      break;
    case "update":
    case "step":
      if (expr.space) return update(emitter, expr)[0];
      break;
    case "call":
    case "primitive":
      if (expr.space) {
        return memoryAt(
          expr.kind === "call" ? emitCall(emitter, expr) : emitPrimitive(emitter, expr),
          type,
        );
      }
  }
  const temporary = emitter.temporary(type, "ref.tmp");
  initialize(emitter, expr, temporary);
  return temporary;
}

/** To read a struct as its base, Clang copies all of it first. */
function sourcePlace(emitter: Emitter, source: Expr): Place {
  const derived = source.kind === "field" && source.field.isBase ? source.base : undefined;
  if (
    source.kind !== "field" || !derived || holdsResources(derived.type) ||
    derived.space === "device"
  ) return place(emitter, source);
  const whole = emitter.temporary(derived.type, "tmp");
  copy(emitter, whole, place(emitter, derived), source.where);
  return fieldPlace(emitter, whole, source.field);
}

/** Clang finds the elements of resources that a list names before it reads any of them. */
function listValue(emitter: Emitter, { bindings, elements, type }: Expr & { kind: "list" }): Value {
  bindings.forEach((binding) => bind(emitter, binding));
  const findsFirst = elements.every(isReadOnly);
  const places = elements.map((element) => {
    const source = readLvalue(element);
    return findsFirst && source?.kind === "call" ? place(emitter, source) : undefined;
  });
  return gather(
    emitter,
    type,
    (at) => places[at] ? load(emitter, places[at]) : value(emitter, elements[at]),
    "vecinit",
  );
}

function initialize(emitter: Emitter, expr: Expr, destination: Memory): void {
  if (!isAggregate(expr.type)) return store(emitter, value(emitter, expr), destination);
  if (expr.kind === "call" && !expr.space) emitCall(emitter, expr, destination);
  else if (expr.kind === "conditional") {
    conditional(emitter, expr, (arm) => void initialize(emitter, arm, destination));
  } else if (expr.kind === "cast" && expr.cast === "bind") {
    bindHeapEntry(emitter, expr, destination);
  } else if (expr.kind === "cast" && flattens(expr)) {
    flattenInto(emitter, expr, destination);
  } else if (expr.kind === "list") {
    expr.bindings.forEach((binding) => bind(emitter, binding));
    storeList(emitter, destination, expr);
  } else if (expr.kind === "comma") {
    discard(emitter, expr.left);
    initialize(emitter, expr.right, destination);
  } else copy(emitter, destination, place(emitter, expr), expr.where);
}
