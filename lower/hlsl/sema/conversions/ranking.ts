// Which implicit conversions exist, and how overload resolution ranks them.

import { CONVERSION } from "../../parse/syntax.ts";
import {
  elementOf,
  isInteger,
  isNumeric,
  laneCount,
  pathToBase,
  withLayout,
} from "../../typed/shapes.ts";
import {
  DOUBLE,
  type EnumType,
  FLOAT,
  INT,
  type NumericType,
  type ScalarType,
  type Type,
  UNBOUNDED,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { type Overload, overloadsOf } from "../scope.ts";

// Lower is better. A change of element and a change of shape add up, so that widening a scalar
// ranks just after the same change without it, and any truncation after all of them.
export const EXACT = 0;
const SPLAT = 1;
const PROMOTION = 2;
const CONVERTED = 4;
const CROSSES_KINDS = 0.5;
const TRUNCATION = 6;
const RESHAPED = 12;
const USER_DEFINED = 20;

/** Undefined when there is no implicit conversion. */
export function conversionRank(sema: Sema, from: Type, to: Type): number | undefined {
  const standard = standardRank(from, to);
  if (standard !== undefined || from.kind !== "record") return standard;
  return conversionOperator(sema, from, to) && USER_DEFINED;
}

/** As {@link conversionRank}, with the rules in which Clang and DXC differ. */
export function implicitRank(sema: Sema, from: Type, to: Type): number | undefined {
  const rank = conversionRank(sema, from, to);
  if (rank === undefined || !isNumeric(from) || !isNumeric(to)) return rank;
  const [source, target] = [elementOf(from), elementOf(to)];
  if (!sema.options.followsClang || sema.isInLibrary) {
    // DXC promotes an integer to a wider one of its own signedness, and prefers a conversion among
    // integers, or among floats, to one between them.
    if (isInteger(source) && isInteger(target) && source.bits < target.bits) {
      const element = source.class === target.class ? PROMOTION + target.bits / 1024 : CONVERTED;
      return rank - elementRank(source, target) + element;
    }
    return rank +
      (isInteger(source) && isInteger(target) || source.class === target.class ? 0 : CROSSES_KINDS);
  }
  const isShaped = from.kind !== "scalar" && to.kind !== "scalar";
  if (isShaped && (from.kind !== to.kind || laneCount(from) < laneCount(to))) return undefined;
  const widens = isInteger(source) && isInteger(target) && source.bits < target.bits;
  // To Clang every widening is a promotion, and none is nearer than another.
  return Math.floor(rank) + (widens ? PROMOTION - elementRank(source, target) : 0);
}

function standardRank(from: Type, to: Type): number | undefined {
  if (from === to) return EXACT;
  if (from.kind === "resource heap" || from.kind === "sampler heap") {
    const resource = to.kind === "record" ? to.resource : undefined;
    return resource && (resource.class === "Sampler") === (from.kind === "sampler heap")
      ? CONVERTED
      : undefined;
  }
  if (from.kind === "array" && to.kind === "array") {
    return from.length !== UNBOUNDED && withLayout(from, true) === withLayout(to, true)
      ? EXACT
      : undefined;
  }
  if (from.kind === "record") {
    const path = pathToBase(from, to);
    return path && CONVERTED + path.length / 1024;
  }
  const [source, target] = [elementOf(from), elementOf(to)];
  if (!source || !target || to.kind === "enum" || (from.kind === "enum" && from.isScoped)) {
    return undefined;
  }
  const shape = shapeRank(from.kind === "enum" ? source : from as NumericType, to as NumericType);
  const element = from.kind === "enum" ? enumRank(from, target) : elementRank(source, target);
  return shape === undefined ? undefined : shape + element;
}

/** An enum is promoted to its underlying type if that is fixed, and otherwise to `int` if its values fit. */
function enumRank({ underlying, valueBits }: EnumType, to: ScalarType): number {
  const nearest = valueBits !== undefined && valueBits < INT.bits ? INT : underlying;
  return to === nearest
    ? PROMOTION
    : to === INT && underlying.bits < INT.bits
    ? PROMOTION + 1 / 1024
    : CONVERTED;
}

function elementRank(from: ScalarType, to: ScalarType): number {
  if (from === to) return EXACT;
  const widensFloat = from.class === "float" &&
    (to === DOUBLE || (to === FLOAT && from !== DOUBLE));
  const widensInteger = to === INT &&
    (from.class === "bool" || (isInteger(from) && from.bits < INT.bits));
  // Of two promotions, the nearer wins.
  return widensFloat ? PROMOTION + to.bits / 1024 : widensInteger ? PROMOTION : CONVERTED;
}

function shapeRank(from: NumericType, to: NumericType): number | undefined {
  if (from.kind === "scalar") return to.kind === "scalar" ? EXACT : SPLAT;
  if (to.kind === "scalar") return TRUNCATION;
  if (from.kind === "vector" && to.kind === "vector" && from.length >= to.length) {
    return from.length > to.length ? TRUNCATION : EXACT;
  }
  if (
    from.kind === "matrix" && to.kind === "matrix" && from.rows >= to.rows &&
    from.columns >= to.columns
  ) {
    return laneCount(from) > laneCount(to) ? TRUNCATION : EXACT;
  }
  if (laneCount(from) === 1) return SPLAT;
  if (from.kind === to.kind) return undefined;
  const isLine = [from, to].some((type) =>
    type.kind === "matrix" && (type.rows === 1 || type.columns === 1)
  );
  return laneCount(from) === laneCount(to) || (isLine && laneCount(from) > laneCount(to))
    ? RESHAPED
    : undefined;
}

/** The `operator T()` of a struct whose result comes nearest to `to`. */
export function conversionOperator(sema: Sema, from: Type, to: Type): Overload | undefined {
  const ranked = overloadsOf(sema.members.get(from)?.member(CONVERSION)).flatMap((overload) => {
    const rank = overload.kind === "function"
      ? standardRank(overload.func.result.type, to)
      : undefined;
    return rank === undefined ? [] : { overload: overload as Overload, rank };
  }).sort((a, b) => a.rank - b.rank);
  return ranked[0]?.rank === ranked[1]?.rank ? undefined : ranked[0].overload;
}
