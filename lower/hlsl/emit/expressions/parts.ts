// Subscripts and swizzles.

import { Constant, integerOf } from "../../../ir/constants.ts";
import { IN_BOUNDS } from "../../../ir/flags.ts";
import type { Value } from "../../../ir/value.ts";
import type { Location } from "../../diagnostics/location.ts";
import { elementCount, elementOf, innermostElement, isResource } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { vectorOf } from "../../typed/types.ts";
import type { Emitter, Lane, Memory, Place } from "../emitter.ts";
import { load, store } from "../memory/access.ts";
import { copy } from "../memory/copies.ts";
import {
  elementPlace,
  indexedLanes,
  isInConstantBuffer,
  lanesPlace,
  matrixIndex,
  onRow,
} from "../memory/places.ts";
import { isReadOnly } from "./effects.ts";

function indexOf(emitter: Emitter, index: Expr): Value {
  const given = emitter.value(index);
  return emitter.build.resize(
    given,
    emitter.unit.context.i32,
    elementOf(index.type)!.class === "signed" ? "sext" : "zext",
    "idxprom",
  );
}

export function lanesOf(emitter: Emitter, expr: Expr & { kind: "index" | "swizzle" }): Lane[] {
  if (expr.kind === "swizzle") return expr.lanes.map((lane) => () => emitter.build.i32(lane));
  const { base: { type }, index } = expr;
  const keepsType = type.kind === "vector" && index.kind === "literal";
  return indexedLanes(emitter, type, keepsType ? emitter.value(index) : indexOf(emitter, index));
}

export function partPlace(emitter: Emitter, expr: Expr & { kind: "index" | "swizzle" }): Place {
  const { base, type, where } = expr;
  const resources = expr.kind === "index" && isResource(innermostElement(type)) &&
    resourcePlace(emitter, expr);
  if (resources) return resources;
  if (expr.kind === "index" && base.kind === "index" && base.base.type.kind === "matrix") {
    const whole = emitter.place(base.base);
    const [row, column] = [indexOf(emitter, base.index), indexOf(emitter, expr.index)];
    const lane = matrixIndex(emitter.build, base.base.type, row, column);
    return lanesPlace(emitter, whole, [() => lane], type, "index");
  }
  let whole = expr.kind === "swizzle" ? swizzledPlace(emitter, base) : emitter.place(base);
  if (expr.kind === "index" && base.type.kind === "array") {
    const isUnsigned = elementOf(expr.index.type)!.class === "unsigned";
    const start = decayed(emitter, whole as Memory);
    const index = indexOf(emitter, expr.index);
    const array = indexable(emitter, start, index, where);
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

/** Clang indexes an array in a constant buffer from the address of its first element. */
function decayed({ build, types }: Emitter, array: Memory): Memory {
  if (!isInConstantBuffer(array) || array.pointer instanceof Constant) return array;
  const path = [build.i32(0), build.i32(0)];
  const pointer = build.gep(types.memory(array.type), array.pointer, path, "arraydecay", IN_BOUNDS);
  return { ...array, pointer };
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
  if (base.space && !repeats) return emitter.place(base);
  const given = emitter.value(base);
  const whole = emitter.temporary(type.kind === "scalar" ? vectorOf(type, 1) : type, "tmp");
  store(emitter, type.kind === "scalar" ? emitter.build.splat(1, given, "splat") : given, whole);
  return whole;
}

/** A part of a global array of resources. Clang adds up its flat index from the last subscript to the first. */
function resourcePlace(emitter: Emitter, expr: Expr & { kind: "index" }): Memory | undefined {
  let root: Expr = expr;
  while (root.kind === "index") root = root.base;
  if (root.kind !== "variable" || root.variable.resources?.kind !== "array" || !isReadOnly(expr)) {
    return undefined;
  }
  let firstIndex: Value | undefined;
  for (let part: Expr = expr; part.kind === "index"; part = part.base) {
    const index = indexOf(emitter, part.index);
    const [{ build }, count] = [emitter, elementCount(part.type)];
    const scaled = count === 1 ? index : build.binary("mul", index, build.i32(count));
    firstIndex = firstIndex ? build.binary("add", firstIndex, scaled) : scaled;
  }
  return { ...emitter.place(root) as Memory, type: expr.type, firstIndex };
}
