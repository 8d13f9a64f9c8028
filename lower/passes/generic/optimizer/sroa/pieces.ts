// Divides a type, or a range of bytes in one, into what a single load can move.

import { memberOffset } from "../../../../analysis/address.ts";
import { alignmentAt, type DataLayout } from "../../../../ir/target/data_layout.ts";
import { isAggregate, memberCount, memberType, scalarOf, type Type } from "../../../../ir/types.ts";

/** A scalar or a vector inside something larger. */
export interface Piece {
  readonly type: Type;
  readonly offset: number;
  /** The indices that `extractvalue` reaches it by. */
  readonly path: readonly number[];
}

/** A larger value or copy stays whole. */
const MAX_PIECES = 4096;

/** The pieces that lie wholly between two offsets. Undefined when there are too many. */
export function piecesOf(
  whole: Type,
  layout: DataLayout,
  start = 0,
  end = Infinity,
): Piece[] | undefined {
  const pieces: Piece[] = [];
  const collect = (type: Type, offset: number, path: number[]): boolean => {
    const size = layout.storeSize(type);
    if (size === 0 || offset >= end || offset + size <= start) return true;
    const isInside = offset >= start && offset + size <= end;
    if (!isAggregate(type) && (isInside || !hasLanes(type, layout))) {
      return !isInside || pieces.push({ type, offset, path }) <= MAX_PIECES;
    }
    const stride = layout.allocSize(memberType(type, 0)!);
    const first = type.kind === "struct" ? 0 : Math.max(0, Math.floor((start - offset) / stride));
    for (let index = first; index < memberCount(type); index++) {
      const at = offset + memberOffset(type, index, layout);
      if (at >= end) break;
      if (!collect(memberType(type, index)!, at, [...path, index])) return false;
    }
    return true;
  };
  return collect(whole, 0, []) ? pieces : undefined;
}

/** Whether a type is a vector whose lanes each have bytes of their own. */
export function hasLanes(type: Type, layout: DataLayout): boolean {
  return type.kind === "vector" && fillsItsBytes(type, layout);
}

function fillsItsBytes(type: Type, layout: DataLayout): boolean {
  const scalar = scalarOf(type);
  return layout.sizeInBits(scalar) === layout.allocSize(scalar) * 8;
}

/** Pieces for every byte of a range, counted from its start. Padding becomes integers. */
export function piecesCovering(
  whole: Type,
  layout: DataLayout,
  start: number,
  length: number,
): Piece[] | undefined {
  const typed = piecesOf(whole, layout, start, start + length);
  if (!typed) return undefined;
  const pieces: Piece[] = [];
  let covered = 0;
  const padTo = (end: number): void => {
    while (covered < end && pieces.length <= MAX_PIECES) {
      const size = Math.min(
        alignmentAt(4, start + covered),
        2 ** Math.floor(Math.log2(end - covered)),
      );
      pieces.push({ type: whole.context.integer(size * 8), offset: covered, path: [] });
      covered += size;
    }
  };
  for (const { type, offset } of typed.filter(({ type }) => fillsItsBytes(type, layout))) {
    padTo(offset - start);
    pieces.push({ type, offset: covered, path: [] });
    covered += layout.storeSize(type);
  }
  padTo(length);
  return pieces.length <= MAX_PIECES ? pieces : undefined;
}
