// An offset is kept as a sum of terms until an access needs it, since buffers count in bytes,
// typed elements in lanes, and constant buffers in rows.

import type { Builder } from "../../../edit/builder.ts";
import { ConstantInt, isZero } from "../../../ir/constants.ts";
import type { Value } from "../../../ir/value.ts";

/** A number of bytes, times an index if it has one. */
export interface Term {
  readonly bytes: number;
  /** Usually an operand slot, because the index may itself be a load that gets replaced. */
  readonly index?: { readonly value: Value };
}

/** An offset divided by a unit. */
export interface Quotient {
  readonly units: Value;
  /** The bytes left over, which may amount to further units. */
  readonly remainder: number;
}

/** The term for an offset that is held in a value. */
export function byteTerm(value: Value): Term {
  return value instanceof ConstantInt
    ? { bytes: Number(value.signed) }
    : { bytes: 1, index: { value } };
}

/** Whether the part of an offset that varies is a whole number of units. */
export function variesBy(terms: readonly Term[], unit: number): boolean {
  return terms.every(({ bytes, index }) => !index || bytes % unit === 0);
}

/** Sums the terms in order, in a unit that {@link variesBy} accepts. */
export function divide(build: Builder, terms: readonly Term[], unit: number): Quotient {
  let units: Value = build.i32(0);
  let remainder = 0;
  for (const { bytes, index } of terms) {
    const whole = Math.floor(bytes / unit);
    remainder += bytes - whole * unit;
    units = add(build, units, index ? scale(build, index.value, whole) : build.i32(whole));
  }
  return { units, remainder };
}

export function inBytes(build: Builder, terms: readonly Term[]): Value {
  return divide(build, terms, 1).units;
}

/** Emits no addition of zero. */
export function add(build: Builder, left: Value, right: Value): Value {
  if (isZero(left)) return right;
  return isZero(right) ? left : build.binary("add", left, right);
}

function scale(build: Builder, index: Value, factor: number): Value {
  const word = build.resize(index, build.context.i32, "sext");
  return factor === 1 ? word : build.binary("mul", word, build.i32(factor));
}
