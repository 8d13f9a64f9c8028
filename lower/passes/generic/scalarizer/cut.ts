// How a vector falls into pieces, and how pieces become a vector again. A piece is one lane, or
// under `min-bits` a shorter vector.

import type { Bytes } from "../../../../support/bytes.ts";
import { LimitExceeded } from "../../../../support/errors.ts";
import type { Builder } from "../../../edit/builder.ts";
import { poison } from "../../../ir/constants.ts";
import { memberCount, scalarBits, type Type, type VectorType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { MAX_UNROLLED_ELEMENTS } from "../../../ir/limits.ts";

/** One way to divide a vector type. */
export interface Cut {
  readonly vector: VectorType;
  /** The lanes in each piece but the last, which may have fewer. */
  readonly lanes: number;
  readonly count: number;
  readonly pieceType: Type;
  readonly lastType: Type;
}

/** Divides a vector into pieces of so many lanes. */
export function cutInto(vector: VectorType, lanes: number): Cut {
  const { context, element, length } = vector;
  if (length > MAX_UNROLLED_ELEMENTS) {
    throw new LimitExceeded(`splitting a vector of over ${MAX_UNROLLED_ELEMENTS} lanes`);
  }
  const typeOf = (size: number): Type => size === 1 ? element : context.vector(element, size);
  const count = Math.ceil(length / lanes);
  return {
    vector,
    lanes,
    count,
    pieceType: typeOf(lanes),
    lastType: typeOf(length - (count - 1) * lanes),
  };
}

/** Undefined for what is no vector of fixed length, or already fits in `minBits`. */
export function cutFor(type: Type, minBits: number): Cut | undefined {
  if (type.kind !== "vector" || type.scalable) return undefined;
  const bits = scalarBits(type);
  if (type.length === 1 || bits === 0 || 2 * bits > minBits) return cutInto(type, 1);
  const lanes = Math.floor(minBits / bits);
  return lanes < type.length ? cutInto(type, lanes) : undefined;
}

export function typeOfPiece(cut: Cut, index: number): Type {
  return index === cut.count - 1 ? cut.lastType : cut.pieceType;
}

/** Builds the vector up piece by piece, as `<name>.upto0` and so on. */
export function join(builder: Builder, pieces: readonly Value[], cut: Cut, name: Bytes): Value {
  const { length } = cut.vector;
  let whole: Value = poison(cut.vector);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index];
    const start = index * cut.lanes;
    if (piece.type.kind !== "vector") {
      whole = builder.insertElement(whole, piece, start, `${name}.upto${index}`);
      continue;
    }
    const size = memberCount(piece.type);
    // LLVM widens a short last piece by the full pieces' mask, as far as that is valid.
    const filled = Math.min(cut.lanes, 2 * size);
    const wide = builder.shuffle(piece, piece, mask(length, (lane) => lane < filled ? lane : -1));
    const merged = mask(
      length,
      (lane) => lane >= start && lane < start + size ? length + lane - start : lane,
    );
    whole = index === 0 ? wide : builder.shuffle(whole, wide, merged, `${name}.upto${index}`);
  }
  return whole;
}

/** A shuffle mask. */
export function mask(length: number, source: (lane: number) => number): number[] {
  const lanes: number[] = [];
  for (let lane = 0; lane < length; lane++) lanes.push(source(lane));
  return lanes;
}
