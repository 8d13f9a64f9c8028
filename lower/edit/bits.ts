// A value as a row of bits, which several integers may hold between them.

import type { Builder } from "./builder.ts";
import { constantInt, integerOf, zero } from "../ir/constants.ts";
import { scalarBits, type Type } from "../ir/types.ts";
import type { Value } from "../ir/value.ts";

/** An integer whose low bits count. Any others are zero. */
export interface Piece {
  readonly value: Value;
  readonly width: number;
}

/** All the bits of a number. */
export function pieceOf(build: Builder, value: Value): Piece {
  const width = scalarBits(value.type);
  return { value: build.cast("bitcast", value, build.context.integer(width)), width };
}

export function shifted(
  build: Builder,
  opcode: "shl" | "lshr" | "ashr",
  value: Value,
  amount: number,
): Value {
  return amount === 0 ? value : build.binary(opcode, value, constantInt(value.type, amount));
}

/** Clears all but the low bits. */
export function masked(build: Builder, value: Value, width: number): Value {
  if (width >= scalarBits(value.type)) return value;
  return build.binary("and", value, constantInt(value.type, (1n << BigInt(width)) - 1n));
}

/**
 * Some bits of a row, as a number. What lies outside the row is zero.
 * @param row The lowest piece first.
 */
export function bitsAt(
  build: Builder,
  row: readonly Piece[],
  start: number,
  type: Type,
  width: number = scalarBits(type),
): Value {
  const integer = build.context.integer(scalarBits(type));
  const terms: Value[] = [];
  let end = 0;
  for (const piece of row) {
    const position = end;
    if (position >= start + width) break;
    end += piece.width;
    if (end <= start || integerOf(piece.value) === 0) continue;
    const own = shifted(build, "lshr", piece.value, Math.max(0, start - position));
    const fitted = build.resize(own, integer, "zext");
    terms.push(shifted(build, "shl", fitted, Math.max(0, position - start)));
  }
  if (terms.length === 0) return zero(type);
  const joined = terms.reduce((low, high) => build.binary("or", low, high));
  return build.cast("bitcast", end > start + width ? masked(build, joined, width) : joined, type);
}
