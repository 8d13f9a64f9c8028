// Loads and stores of vectors, which become one access for each piece.

import { Builder } from "../../../edit/builder.ts";
import { alignmentAt, type DataLayout } from "../../../ir/target/data_layout.ts";
import { isSimpleAccess } from "../../../analysis/effects.ts";
import { type Load, Store } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import { type Cut, typeOfPiece } from "./cut.ts";
import { type Fragments, inherit } from "./fragments.ts";

export function splitAccess(
  original: Load | Store,
  fragments: Fragments,
  layout: DataLayout,
): void {
  const stored = original instanceof Store ? original.value : undefined;
  const cut = fragments.cut((stored ?? original).type);
  if (!cut || !isSimpleAccess(original) || !isAddressable(cut, layout)) return;

  const builder = Builder.before(original);
  const size = layout.storeSize(cut.pieceType);
  const addresses = fragments.reader(original, original.pointer, cut);
  const values = stored && fragments.reader(original, stored, cut);
  const pieces = new Array<Value>(cut.count);
  for (let index = 0; index < cut.count; index++) {
    const align = alignmentAt(original.align, index * size);
    const name = `${original.name}.i${index}`;
    pieces[index] = values
      ? builder.store(values.piece(index), addresses.piece(index), align)
      : builder.load(typeOfPiece(cut, index), addresses.piece(index), name, align);
  }
  if (!stored) return fragments.record(original, pieces, cut);
  for (const piece of pieces) inherit(piece, original);
  original.erase();
}

/** Lanes lie without gaps, so an array of pieces must have none either. */
function isAddressable({ pieceType, lastType, count }: Cut, layout: DataLayout): boolean {
  return layout.sizeInBits(lastType) % 8 === 0 &&
    (count === 1 || layout.sizeInBits(pieceType) === layout.allocSize(pieceType) * 8);
}
