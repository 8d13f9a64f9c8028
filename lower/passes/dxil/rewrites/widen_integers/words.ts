// How an integer of a width that DXIL lacks is held: in one `i32` or `i64` if it fits, and else in
// several `i32`, the lowest first. The bits above its width are always zero.

import { isNativeWidth } from "../../../../dxil/native_widths.ts";
import type { Builder } from "../../../../edit/builder.ts";
import type { Module } from "../../../../ir/module.ts";
import { scalarBits, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import { bitsAt, type Piece, shifted } from "../../../../edit/bits.ts";

export const WORD_BITS = 32;

export function isOddInteger(type: Type, module: Module): boolean {
  return type.kind === "integer" && !isNativeWidth(type.bits, module);
}

/** The words of an integer of some width, as a row of bits. */
export function rowOf(words: readonly Value[], width: number): Piece[] {
  return words.map((value, index) => ({
    value,
    width: Math.min(scalarBits(value.type), width - index * WORD_BITS),
  }));
}

/** The words of an integer of any type, from some bits of a row. */
export function wordsFrom(build: Builder, row: readonly Piece[], type: Type, start = 0): Value[] {
  const { module, context: { i32, i64 } } = build;
  const width = scalarBits(type);
  if (!isOddInteger(type, module)) return [bitsAt(build, row, start, type)];
  if (width <= 64) return [bitsAt(build, row, start, width <= 32 ? i32 : i64, width)];
  return Array.from({ length: Math.ceil(width / WORD_BITS) }, (_, index) => {
    const position = index * WORD_BITS;
    return bitsAt(build, row, start + position, i32, Math.min(WORD_BITS, width - position));
  });
}

/** A piece's value with its highest bit copied into all above it. */
export function signExtended(build: Builder, { value, width }: Piece): Value {
  const spare = scalarBits(value.type) - width;
  return shifted(build, "ashr", shifted(build, "shl", value, spare), spare);
}

/** A row, followed by at least so many copies of its highest bit. */
export function withSignBits(build: Builder, row: readonly Piece[], count: number): Piece[] {
  const top = row.at(-1)!;
  const [value, width] = [signExtended(build, top), scalarBits(top.value.type)];
  const sign = build.resize(shifted(build, "ashr", value, width - 1), build.context.i32, "sext");
  const fill = new Array<Piece>(Math.ceil(count / WORD_BITS)).fill({
    value: sign,
    width: WORD_BITS,
  });
  return [...row.slice(0, -1), { value, width }, ...fill];
}
