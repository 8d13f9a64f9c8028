// Moves a slot's accesses over to the slots of its parts.

import { bitsAt, type Piece, pieceOf, shifted } from "../../../../edit/bits.ts";
import { Builder } from "../../../../edit/builder.ts";
import { indexOfOffset } from "../../../../edit/offsets.ts";
import { constantInt, zero } from "../../../../ir/constants.ts";
import { type Alloca, Load } from "../../../../ir/instructions.ts";
import { scalarBits, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import type { SlotAccess, SlotUses } from "./accesses.ts";
import type { Part } from "./partition.ts";

/** Deletes the slot, and returns those new ones that hold one scalar. */
export function rewriteSlot(slot: Alloca, uses: SlotUses, parts: readonly Part[]): Alloca[] {
  const scalars: Alloca[] = [];
  const build = Builder.before(slot);
  const { name } = slot;
  // One load may give the index of another access, so all stay until every access is rewritten.
  const loads = new Map<Load, Value>();
  slot.setName("");
  for (const part of parts) {
    const { type, rows } = part;
    const made = build.alloca(rows ? build.context.array(type, rows.count) : type, name);
    if (!rows) scalars.push(made);
    // Bits are merged into these, and merging into an undefined value gives no defined one.
    if (!rows && part.accesses.some((access) => scalarBits(access.type) < scalarBits(type))) {
      build.store(zero(type), made);
    }
    for (const access of part.accesses) rewriteAccess(access, part, made, loads);
  }
  for (const [load, value] of loads) load.replaceWith(value);
  for (const other of uses.others.toReversed()) other.erase();
  slot.erase();
  return scalars;
}

function rewriteAccess(
  access: SlotAccess,
  part: Part,
  slot: Alloca,
  loads: Map<Load, Value>,
): void {
  const { at, type, offset: { constant, strides } } = access;
  const build = Builder.before(at);
  const { rows, start } = part;
  const row = rows ? Math.floor((constant - start) / rows.size) : 0;
  const cellAt = (word: number): Value => {
    if (!rows) return slot;
    const index = indexOfOffset(build, { constant: (row + word) * rows.size, strides }, rows.size);
    return build.gep(slot.allocatedType, slot, [build.i32(0), index]);
  };
  const length = Math.ceil(scalarBits(type) / scalarBits(part.type)) || 1;
  const cells = Array.from({ length }, (_, word) => cellAt(word));
  const shift = (constant - start - row * (rows?.size ?? 0)) * 8;
  if (at instanceof Load) {
    const words = cells.map((cell) => build.load(part.type, cell));
    const bits = (): Piece[] => words.map((word) => pieceOf(build, word));
    loads.set(at, type === part.type ? words[0] : bitsAt(build, bits(), shift, type));
    return;
  }
  if (type === part.type) build.store(at.value, cells[0]);
  else distribute(build, at.value, cells, shift, part.type);
  at.erase();
}

/** Stores a number in the words that hold it, the lowest first, or in some bits of one word. */
function distribute(
  build: Builder,
  value: Value,
  cells: readonly Value[],
  shift: number,
  wordType: Type,
): void {
  const [valueBits, wordBits] = [scalarBits(value.type), scalarBits(wordType)];
  const integer = build.context.integer(wordBits);
  for (const [index, cell] of cells.entries()) {
    const own = shifted(build, "lshr", pieceOf(build, value).value, index * wordBits);
    let word = shifted(build, "shl", build.resize(own, integer, "zext"), shift);
    if (valueBits < wordBits) {
      const others = constantInt(integer, ~((1n << BigInt(valueBits)) - 1n << BigInt(shift)));
      const old = build.freeze(build.load(integer, cell));
      word = build.binary("or", build.binary("and", old, others), build.freeze(word));
    }
    build.store(build.cast("bitcast", word, wordType), cell);
  }
}
