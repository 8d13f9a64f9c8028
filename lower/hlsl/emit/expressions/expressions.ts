// The three ways to emit an expression: as a value, as a place, or into memory.

import { integerOf, poison } from "../../../ir/constants.ts";
import type { Value } from "../../../ir/value.ts";
import type { Location } from "../../diagnostics/location.ts";
import { evaluate } from "../../typed/constants.ts";
import { elementOf, isAggregate, laneCount } from "../../typed/shapes.ts";
import type { Binding, Expr } from "../../typed/tree.ts";
import { type Type, vectorOf, VOID } from "../../typed/types.ts";
import { bindHeapEntry } from "../builtins/heaps.ts";
import { choosesLayout } from "../builtins/matrices.ts";
import { emitPrimitive } from "../builtins/primitives.ts";
import {
  type Emitter,
  type Lane,
  type Memory,
  memoryAt,
  type Place,
  type Rules,
} from "../emitter.ts";
import { load, pickLanes, store } from "../memory/access.ts";
import { copy, copyConstruct, storeList } from "../memory/aggregates.ts";
import {
  elementPlace,
  fieldPlace,
  indexedLanes,
  isInConstantBuffer,
  lanesPlace,
  leafPlaces,
  matrixIndex,
  onRow,
  resolved,
  variablePlace,
} from "../memory/places.ts";
import { binary, convert, gather, reshape, scatter, stepped, unary } from "./arithmetic.ts";
import { conditional, logical } from "./branches.ts";
import { emitCall } from "./calls.ts";

export const EXPRESSION_RULES: Rules = { value, place, initialize };

type Cast = Expr & { kind: "cast" };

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
  return type.kind === "record" && !type.resource && space === "private";
}

/** Gives a variable or a function's result its first value. */
export function construct(emitter: Emitter, expr: Expr, destination: Memory): void {
  const source = expr.kind === "cast" && expr.cast === "load" ? expr.operand : undefined;
  // A buffer's array stays one copy, which the back end turns into loads at known offsets.
  if (source && expr.type.kind === "array" && source.space !== "device") {
    copyConstruct(emitter, destination, place(emitter, source), expr.where);
  } else initialize(emitter, expr, destination);
}

function bind(emitter: Emitter, binding: Binding): void {
  const source = binding.source!;
  if (source.space || isAggregate(source.type)) {
    emitter.boundPlaces.set(binding, place(emitter, source));
  } else emitter.boundValues.set(binding, value(emitter, source));
}

function value(emitter: Emitter, expr: Expr): Value {
  const { unit, types } = emitter;
  const { type } = expr;
  const isFoldable = expr.kind === "literal" || expr.kind === "variable" || expr.kind === "list";
  const constant = isFoldable ? evaluate(expr) : undefined;
  if (constant) return unit.constantLanes(type, constant, types.value(type));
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
      return cast(emitter, expr);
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
      expr.bindings.forEach((binding) => bind(emitter, binding));
      return gather(emitter, type, (index) => value(emitter, expr.elements[index]), "vecinit");
    case "call":
      return emitCall(emitter, expr);
    case "primitive":
      return emitPrimitive(emitter, expr);
  }
  return load(emitter, place(emitter, expr));
}

function indexOf(emitter: Emitter, index: Expr): Value {
  const given = value(emitter, index);
  return emitter.build.resize(
    given,
    emitter.unit.context.i32,
    elementOf(index.type)!.class === "signed" ? "sext" : "zext",
    "idxprom",
  );
}

function lanesOf(emitter: Emitter, expr: Expr & { kind: "index" | "swizzle" }): Lane[] {
  if (expr.kind === "swizzle") return expr.lanes.map((lane) => () => emitter.build.i32(lane));
  const { base: { type }, index } = expr;
  const keepsType = type.kind === "vector" && index.kind === "literal";
  return indexedLanes(emitter, type, keepsType ? value(emitter, index) : indexOf(emitter, index));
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
      if (expr.cast === "load" && isAggregate(type)) return place(emitter, expr.operand);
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

function partPlace(emitter: Emitter, expr: Expr & { kind: "index" | "swizzle" }): Place {
  const { base, type, where } = expr;
  if (expr.kind === "index" && base.kind === "index" && base.base.type.kind === "matrix") {
    const whole = place(emitter, base.base);
    const [row, column] = [indexOf(emitter, base.index), indexOf(emitter, expr.index)];
    const lane = matrixIndex(emitter.build, base.base.type, row, column);
    return lanesPlace(emitter, whole, [() => lane], type, "index");
  }
  let whole = expr.kind === "swizzle" ? swizzledPlace(emitter, base) : place(emitter, base);
  if (expr.kind === "index" && base.type.kind === "array") {
    const isUnsigned = elementOf(expr.index.type)!.class === "unsigned";
    const index = indexOf(emitter, expr.index);
    const array = indexable(emitter, whole as Memory, index, where);
    const element = elementPlace(emitter, array, index, isUnsigned);
    return isInConstantBuffer(element) ? onRow(element) : element;
  }
  if (whole.kind === "bits" && type.kind === "vector") {
    const scalar = load(emitter, whole);
    store(emitter, scalar, whole = emitter.temporary(base.type, "tmp"));
  }
  const isOfKnownRow = expr.kind === "swizzle" && base.kind === "index" &&
    base.base.kind === "variable" && base.base.type.kind === "matrix" &&
    base.index.kind === "literal";
  return lanesPlace(
    emitter,
    whole,
    lanesOf(emitter, expr),
    type,
    isOfKnownRow ? "row swizzle" : expr.kind,
  );
}

/** The resources in a global's structs are bound one by one, so a variable index needs a copy of them. */
function indexable(emitter: Emitter, array: Memory, index: Value, where: Location): Memory {
  const { resources, type } = array;
  if (resources?.kind !== "parts" || resources.parts.has(integerOf(index)!)) return array;
  const local = emitter.temporary(type, "tmp");
  copy(emitter, local, array, where);
  return local;
}

/** What is no lvalue to Clang is swizzled in a temporary vector. */
function swizzledPlace(emitter: Emitter, base: Expr): Place {
  const { type } = base;
  const repeats = base.kind === "swizzle" && new Set(base.lanes).size < base.lanes.length;
  if (base.space && !repeats) return place(emitter, base);
  const given = value(emitter, base);
  const whole = emitter.temporary(type.kind === "scalar" ? vectorOf(type, 1) : type, "tmp");
  store(emitter, type.kind === "scalar" ? emitter.build.splat(1, given, "splat") : given, whole);
  return whole;
}

function initialize(emitter: Emitter, expr: Expr, destination: Memory): void {
  if (!isAggregate(expr.type)) return store(emitter, value(emitter, expr), destination);
  if (expr.kind === "call" && !expr.space) emitCall(emitter, expr, destination);
  else if (expr.kind === "conditional") {
    conditional(emitter, expr, (arm) => void initialize(emitter, arm, destination));
  } else if (expr.kind === "cast" && expr.cast === "bind") {
    bindHeapEntry(emitter, expr, destination);
  } else if (expr.kind === "cast" && expr.cast === "flatten") {
    const scalar = flattened(emitter, expr.operand);
    leafPlaces(emitter, destination).forEach((leaf, index) =>
      store(emitter, scalar(index, leaf.type), leaf)
    );
  } else if (expr.kind === "list") {
    expr.bindings.forEach((binding) => bind(emitter, binding));
    storeList(emitter, destination, expr);
  } else if (expr.kind === "comma") {
    discard(emitter, expr.left);
    initialize(emitter, expr.right, destination);
  } else copy(emitter, destination, place(emitter, expr), expr.where);
}

/** Evaluates the source of a flattening cast, and gives its scalars one by one, converted. */
function flattened(emitter: Emitter, source: Expr): (index: number, to: Type) => Value {
  const variable = source.kind === "cast" && source.cast === "load" && laneCount(source.type) > 1 &&
    source.operand.space === "private" && source.operand;
  if (variable || isAggregate(source.type)) {
    const leaves = leafPlaces(emitter, place(emitter, variable || source));
    return (index, to) =>
      convert(
        emitter,
        load(emitter, leaves[index]),
        elementOf(leaves[index].type)!,
        elementOf(to)!,
      );
  }
  const scalars = scatter(emitter, source.type, value(emitter, source));
  return (index, to) =>
    convert(emitter, scalars[index] ?? scalars[0], elementOf(source.type)!, elementOf(to)!);
}

function cast(emitter: Emitter, { cast, operand, type }: Cast): Value {
  switch (cast) {
    case "convert": {
      // Clang converts all the lanes, and only then drops some.
      const isCut = operand.kind === "cast" && operand.cast === "reshape" &&
        laneCount(operand.operand.type) > laneCount(operand.type);
      const source = isCut ? operand.operand : operand;
      const lanes = convert(
        emitter,
        value(emitter, source),
        elementOf(source.type)!,
        elementOf(type)!,
      );
      return isCut ? reshape(emitter, lanes, source.type, type) : lanes;
    }
    case "splat": {
      const scalar = value(emitter, operand);
      return emitter.build.splat(laneCount(type), scalar, "splat");
    }
    case "reshape":
      // `mul` and `transpose` build their result in the layout that is wanted.
      if (
        operand.kind === "call" && choosesLayout(operand.callee) &&
        laneCount(operand.type) === laneCount(type) && type.kind === "matrix"
      ) {
        return emitCall(emitter, { ...operand, callee: { ...operand.callee, result: { type } } });
      }
      return reshape(emitter, value(emitter, operand), operand.type, type);
    case "flatten": {
      const scalar = flattened(emitter, operand);
      return gather(emitter, type, (index) => scalar(index, type), "vecinit");
    }
    case "discard":
      discard(emitter, operand);
      return poison(emitter.unit.context.i1);
    default:
      return value(emitter, operand);
  }
}

/** As in C++, the right side is evaluated first. Gives the target, and the value if it fits a register. */
function assignment(
  emitter: Emitter,
  { target, value: source, where }: Expr & { kind: "assign" },
): [Place, Value?] {
  // A constant cannot read the target, so it may be built there.
  if (source.kind === "list" && isAggregate(source.type) && evaluate(source)) {
    const to = place(emitter, target);
    initialize(emitter, source, to as Memory);
    return [to];
  }
  if (isAggregate(source.type)) {
    const from = place(emitter, source);
    const to = place(emitter, target);
    copy(emitter, to, from, where, true);
    return [to];
  }
  const stored = value(emitter, source);
  const to = place(emitter, target);
  store(emitter, stored, to);
  return [to, stored];
}

function update(
  emitter: Emitter,
  expr: Expr & { kind: "update" | "step" },
): [target: Place, result: Value] {
  if (expr.kind === "update") bind(emitter, expr.operand);
  const target = place(emitter, expr.target);
  if (expr.kind === "update") emitter.boundPlaces.set(expr.current, target);
  const before = expr.kind === "step" ? load(emitter, target) : undefined;
  const after = expr.kind === "step"
    ? stepped(emitter, expr.type, before!, expr.step)
    : value(emitter, expr.value);
  store(emitter, after, target);
  if (expr.kind === "step" && expr.isPostfix) return [target, before!];
  return [target, target.kind === "bits" ? load(emitter, target) : after];
}
