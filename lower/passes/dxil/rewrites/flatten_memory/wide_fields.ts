// A 64-bit atomic needs a cell of its own, but a variable index into 32-bit values cuts every row of
// its variable into cells of 32 bits. So the 64-bit integers of such a variable move to an array of
// their own. Nothing bounds an index to its field, since a copy may run over all of them. So an
// access that might reach either kind of field asks at run time which one it does.

import { commonDivisor } from "../../../../analysis/address.ts";
import { bitsAt, pieceOf, shifted } from "../../../../edit/bits.ts";
import { addBlock, splitBlock } from "../../../../edit/blocks.ts";
import { Builder } from "../../../../edit/builder.ts";
import { cloneInstruction } from "../../../../edit/clone.ts";
import { indexOfOffset } from "../../../../edit/offsets.ts";
import { constantInt, isZero, undef } from "../../../../ir/constants.ts";
import type { GlobalVariable } from "../../../../ir/globals.ts";
import { AtomicRmw, RELAXED } from "../../../../ir/instructions.ts";
import type { DataLayout } from "../../../../ir/target/data_layout.ts";
import { innermost, memberCount, memberType, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import { retypedGlobal } from "../../memory/variables.ts";
import type { Access } from "./columns.ts";

const WIDE_BYTES = 8;

/** Where a byte of the variable lies. Both fold to constants for a constant offset. */
interface Position {
  readonly isWide: Value;
  /** If it is, in bytes from the start of the new array. */
  readonly distance: Value;
}

/** Returns the new array, or undefined after changing nothing. */
export function separateWideFields(
  variable: GlobalVariable,
  accesses: readonly Access[],
): GlobalVariable | undefined {
  const { layout, context } = variable.parent!;
  const held = variable.valueType;
  const starts = wideFieldsOf(held, layout);
  const fields = new Set(starts);
  const period = layout.allocSize(innermost(held));
  const inPeriod = ({ offset }: Access): number => (offset.constant % period + period) % period;
  const isField = (access: Access): boolean =>
    access.bytes === WIDE_BYTES && fields.has(inPeriod(access));
  // No optimizer resizes an atomic, so each stays in fields of its own size.
  const atomics = accesses.filter(({ at }) => at.atomicity);
  const isNarrow = (access: Access): boolean =>
    access.bytes < WIDE_BYTES &&
    positionOf(Builder.before(access.at), held, constantInt(context.i32, inPeriod(access)))
        .isWide === constantInt(context.i1, 0);
  if (fields.size === 0 || !atomics.every((at) => isField(at) || isNarrow(at))) return undefined;

  const type = context.array(context.i64, starts.length);
  const array = retypedGlobal(variable, ".wide", type, () => undef(type));
  array.align = WIDE_BYTES;
  const grain = starts.reduce(commonDivisor, WIDE_BYTES);
  for (const whole of accesses) {
    const strides = [...whole.offset.strides.values()];
    const isKnown = whole.at.atomicity || strides.every((bytes) => bytes % period === 0);
    // A piece of this size lies in one field.
    const unit = [whole.bytes, whole.offset.constant, ...strides].reduce(commonDivisor, grain);
    const staysWhole = whole.at.atomicity || unit === whole.bytes || (isKnown && isField(whole));
    for (const access of staysWhole ? [whole] : inPieces(whole, unit)) {
      const build = Builder.before(access.at);
      if (isKnown && isZero(positionOf(build, held, build.i32(inPeriod(access))).isWide)) continue;
      const { isWide, distance } = positionOf(build, held, indexOfOffset(build, access.offset, 1));
      moveToCell(isKnown ? access : copiedIf(isWide, access), array, distance);
    }
  }
  return array;
}

/** Where the 64-bit integers of a type start. */
function wideFieldsOf(type: Type, layout: DataLayout): number[] {
  if (type === type.context.i64) return [0];
  if (type.kind === "struct") {
    return layout.structLayout(type).offsets.flatMap((start, at) =>
      wideFieldsOf(type.fields[at], layout).map((offset) => start + offset)
    );
  }
  if (memberCount(type) === 0) return [];
  const element = memberType(type, 0)!;
  const [inner, size] = [wideFieldsOf(element, layout), layout.allocSize(element)];
  const length = inner.length > 0 ? memberCount(type) : 0;
  return Array.from({ length }, (_, at) => inner.map((offset) => at * size + offset)).flat();
}

/** @param offset From the start of a value of the type, which has some 64-bit integers. */
function positionOf(build: Builder, type: Type, offset: Value): Position {
  const { layout } = build.module;
  const wideBytes = (part: Type): number => wideFieldsOf(part, layout).length * WIDE_BYTES;
  if (type.kind === "struct") {
    let before = 0;
    const positions = layout.structLayout(type).offsets.flatMap((start, at) => {
      const [field, skipped] = [type.fields[at], before];
      if ((before += wideBytes(field)) === skipped) return [];
      const own = positionOf(build, field, build.binary("sub", offset, build.i32(start)));
      return { ...own, distance: build.binary("add", own.distance, build.i32(skipped)) };
    });
    return positions.reduce((other, { isWide, distance }) => ({
      isWide: build.binary("or", isWide, other.isWide),
      distance: build.select(isWide, distance, other.distance),
    }));
  }
  const isInside = build.compare("ult", offset, build.i32(layout.storeSize(type)));
  const element = memberType(type, 0);
  if (!element) return { isWide: isInside, distance: offset };
  const size = build.i32(layout.allocSize(element));
  const own = positionOf(build, element, build.binary("urem", offset, size));
  const index = build.binary("udiv", offset, size);
  const skipped = build.binary("mul", index, build.i32(wideBytes(element)));
  return {
    isWide: build.binary("and", isInside, own.isWide),
    distance: build.binary("add", skipped, own.distance),
  };
}

/** Replaces a load or a store by several of integers. */
function inPieces({ at, type, bytes, offset }: Access, unit: number): Access[] {
  const build = Builder.before(at);
  const piece = build.context.integer(8 * unit);
  const stored = at.opcode === "store" && [pieceOf(build, at.value)];
  const pieces = Array.from({ length: bytes / unit }, (_, index): Access => {
    const address = build.gep(build.context.i8, at.pointer, [build.i32(index * unit)]);
    return {
      at: stored
        ? build.store(bitsAt(build, stored, 8 * index * unit, piece), address, unit)
        : build.load(piece, address, "", unit),
      type: piece,
      bytes: unit,
      offset: { ...offset, constant: offset.constant + index * unit },
    };
  });
  if (stored) at.erase();
  else at.replaceWith(bitsAt(build, pieces.map(({ at }) => pieceOf(build, at)), 0, type));
  return pieces;
}

/** Branches between an access and a copy of it, and gives the copy. */
function copiedIf(condition: Value, access: Access): Access {
  const { at } = access;
  const head = at.parent!;
  const otherwise = splitBlock(at, "narrow");
  const tail = splitBlock(at.next!, "field.end");
  const build = new Builder(addBlock(at.function, "wide", tail));
  const copy = build.insert(cloneInstruction(at));
  build.branch(tail);
  head.terminator!.erase();
  new Builder(head).branchIf(condition, build.block, otherwise);
  if (at.isUsed) {
    const joined = Builder.before(tail.top).phi(at.type);
    at.replaceAllUsesWith(joined);
    joined.addIncoming(at, otherwise);
    joined.addIncoming(copy, build.block);
  }
  return { ...access, at: copy };
}

/** @param distance In bytes from the start of the array. */
function moveToCell({ at, type, bytes }: Access, array: GlobalVariable, distance: Value): void {
  const build = Builder.before(at);
  const { i64 } = build.context;
  const index = shifted(build, "lshr", distance, Math.log2(WIDE_BYTES));
  const cell = build.gep(array.valueType, array, [build.i32(0), index]);
  if (bytes === WIDE_BYTES) return at.setOperand(at.pointerIndex, cell);
  const within = build.binary("and", distance, build.i32(WIDE_BYTES - 1));
  const shift = build.cast("zext", build.binary("mul", within, build.i32(8)), i64);
  if (at.opcode !== "store") {
    const bits = build.binary("lshr", build.load(i64, cell), shift);
    return at.replaceWith(bitsAt(build, [pieceOf(build, bits)], 0, type));
  }
  // Another thread may own the rest of the cell.
  const own = build.binary("shl", build.i64(2 ** (8 * bytes) - 1), shift);
  const bits = build.binary("shl", bitsAt(build, [pieceOf(build, at.value)], 0, i64), shift);
  const others = build.binary("xor", own, build.i64(-1));
  build.insert(new AtomicRmw("and", cell, others, RELAXED, WIDE_BYTES));
  build.insert(new AtomicRmw("or", cell, bits, RELAXED, WIDE_BYTES));
  at.erase();
}
