// Conversions between numeric types, and the casts that flatten structs and arrays.

import type { Value } from "../../../ir/value.ts";
import { MAX_FLATTENED_SCALARS } from "../../limits.ts";
import { elementOf, isAggregate, laneCount, leafCount, listedLanes } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { BOOL, type Type, UINT } from "../../typed/types.ts";
import { choosesLayout } from "../builtins/matrices.ts";
import type { Emitter, Memory, Place } from "../emitter.ts";
import { load, loadStored, store } from "../memory/access.ts";
import { isPlainData } from "../memory/constant_copies.ts";
import { leafPlaces } from "../memory/leaves.ts";
import { lanesPlace } from "../memory/places.ts";
import { convert, gather, reshape } from "./arithmetic.ts";
import { emitCall } from "./calls.ts";

export type Cast = Expr & { kind: "cast" };

/** The lvalue that an expression reads, if it does no more. */
export function readLvalue(expr: Expr): Expr | undefined {
  return expr.kind === "cast" && expr.cast === "load" ? expr.operand : undefined;
}

/** For a cast whose result fits a register. */
export function castValue(emitter: Emitter, cast: Cast): Value {
  const { operand, type } = cast;
  switch (cast.cast) {
    case "convert": {
      // Clang converts all the lanes, and only then drops some.
      const isCut = operand.kind === "cast" && operand.cast === "reshape" &&
        laneCount(operand.operand.type) > laneCount(operand.type);
      const source = isCut ? operand.operand : operand;
      const lanes = convertTo(emitter, emitter.value(source), source.type, type);
      return isCut ? reshape(emitter, lanes, source.type, type) : lanes;
    }
    case "splat": {
      const scalar = emitter.value(operand);
      return emitter.build.splat(laneCount(type), scalar, "splat");
    }
    case "reshape":
      return reshaped(emitter, cast);
    case "flatten":
      return isAggregate(operand.type) || cast.isExplicit
        ? flattenInRegister(emitter, cast)
        : relisted(emitter, cast);
    default:
      return emitter.value(operand);
  }
}

function convertTo(emitter: Emitter, value: Value, from: Type, to: Type): Value {
  return convert(emitter, value, elementOf(from)!, elementOf(to)!);
}

function reshaped(emitter: Emitter, { operand, type }: Cast): Value {
  const changesLayout = type.kind === "matrix" && laneCount(operand.type) === laneCount(type);
  // `mul` and `transpose` build their result in the layout that is wanted.
  return changesLayout && operand.kind === "call" && choosesLayout(operand.callee)
    ? emitCall(emitter, { ...operand, callee: { ...operand.callee, result: { type } } })
    : reshape(emitter, emitter.value(operand), operand.type, type);
}

/** Between a vector and a matrix. Like a list of its scalars, it reads a variable once for each. */
function relisted(emitter: Emitter, { operand, type }: Cast): Value {
  const source = readLvalue(operand);
  const variable = source?.kind === "variable" && source.space === "private" ? source : undefined;
  const whole = variable ? undefined : emitter.value(operand);
  const { build } = emitter;
  const isMatrix = operand.type.kind === "matrix";
  // A variable's bools are stored as 0 or 1, so those of a matrix are read as the numbers they are.
  const element = variable && isMatrix && elementOf(operand.type) === BOOL
    ? UINT
    : elementOf(operand.type)!;
  const lanes = listedLanes(operand.type).map((lane) =>
    isMatrix ? build.i32(lane) : build.i64(lane)
  );
  const read = (lane: Value): Value =>
    variable
      ? load(emitter, lanesPlace(emitter, emitter.place(variable), [() => lane], element, "index"))
      : emitter.build.extractElement(whole!, lane);
  return gather(
    emitter,
    type,
    (at) => convertTo(emitter, read(lanes[at]), element, type),
    "vecinit",
  );
}

/** The source of a flattening cast, in memory of its own. */
function sourceCopy(emitter: Emitter, source: Expr): Memory {
  if (isAggregate(source.type)) {
    const copy = emitter.temporary(source.type, "agg-temp");
    emitter.initialize(source, copy);
    return copy;
  }
  const copy = emitter.temporary(source.type, "hlsl.ewcast.src");
  const variable = readLvalue(source);
  if (variable?.kind !== "variable") emitter.initialize(source, copy);
  else {
    const stored = loadStored(emitter, emitter.place(variable) as Memory);
    emitter.build.store(stored, copy.pointer, copy.align);
  }
  return copy;
}

function readAs(emitter: Emitter, leaf: Place, type: Type): Value {
  return convertTo(emitter, load(emitter, leaf), leaf.type, type);
}

function flattenInRegister(emitter: Emitter, { operand, type }: Cast): Value {
  const leaves = leafPlaces(emitter, sourceCopy(emitter, operand), "swizzle");
  const irType = emitter.types.value(type);
  if (irType.kind !== "vector") return readAs(emitter, leaves[0], type);
  // Clang starts from memory that holds nothing, and then replaces every lane.
  const { build } = emitter;
  const slot = emitter.alloca(irType, "flatcast.tmp", elementOf(type)!.bits / 8);
  return listedLanes(type).reduce<Value>(
    (vector, lane, at) => build.insertElement(vector, readAs(emitter, leaves[at], type), lane),
    build.load(irType, slot, "", slot.align),
  );
}

/** To Clang a constant buffer's struct has a type of its own, so a cast of it to the plain one flattens. */
export function flattens({ cast, isExplicit, operand, type }: Cast): boolean {
  return cast === "flatten" ||
    (isExplicit === true && operand.space === "constant" && isPlainData(type) &&
      leafCount(type) <= MAX_FLATTENED_SCALARS);
}

/** The source is read whole before the destination is written, so the two may overlap. */
export function flattenInto(emitter: Emitter, { operand }: Cast, destination: Memory): void {
  const { type } = operand;
  const copy = isAggregate(type) ? sourceCopy(emitter, operand) : undefined;
  let whole = copy ? undefined : emitter.value(operand);
  const { build } = emitter;
  const lanes = listedLanes(type);
  const isSplat = lanes.length === 1 && leafCount(destination.type) > 1;
  if (isSplat && whole?.type.kind === "vector") {
    whole = reshape(emitter, whole, type, elementOf(type)!);
  }
  const targets = leafPlaces(emitter, destination, "index");
  const sources = copy && leafPlaces(emitter, copy, "swizzle");
  for (const [at, target] of targets.entries()) {
    if (sources) store(emitter, readAs(emitter, sources[at], target.type), target);
    else {
      const scalar = whole!.type.kind === "vector"
        ? build.extractElement(whole!, lanes[at], "vec.load")
        : whole!;
      store(emitter, convertTo(emitter, scalar, type, target.type), target);
    }
  }
}
