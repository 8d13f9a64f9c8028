// Rewrites every access to a slot into loads and stores of scalars.

import type { Offset } from "../../../../analysis/address.ts";
import { isFill } from "../../../../analysis/memory_intrinsics.ts";
import { Builder } from "../../../../edit/builder.ts";
import { constantInt, integerOf, poison, zero } from "../../../../ir/constants.ts";
import { IN_BOUNDS } from "../../../../ir/flags.ts";
import { type Alloca, type Call, Load, type Store } from "../../../../ir/instructions.ts";
import { alignmentAt } from "../../../../ir/target/data_layout.ts";
import {
  isAggregate,
  memberCount,
  scalarBits,
  scalarOf,
  shapedLike,
  type Type,
} from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import { slotUses } from "./accesses.ts";
import { hasLanes, piecesCovering, piecesOf } from "./pieces.ts";

/** Returns false when the slot's address escapes, or an access is too large to split. */
export function splitAccesses(slot: Alloca): boolean {
  let uses = slotUses(slot);
  if (uses?.transfers.size) {
    for (const [call, offset] of uses.transfers) {
      if (!splitTransfer(call, slot.allocatedType, offset)) return false;
    }
    uses = slotUses(slot);
  }
  return uses?.accesses.every(({ at, type }) => splitAccess(at, type)) ?? false;
}

function offsetBy(build: Builder, pointer: Value, bytes: number): Value {
  if (bytes === 0) return pointer;
  return build.gep(build.context.i8, pointer, [build.i32(bytes)], "", IN_BOUNDS);
}

/** A copy or a fill. The slot's type says how to divide it. */
function splitTransfer(call: Call, held: Type, { constant }: Offset): boolean {
  const build = Builder.before(call);
  const [target, source, length] = call.args;
  const pieces = piecesCovering(held, build.module.layout, constant, integerOf(length)!);
  if (!pieces) return false;
  if (isFill(call) && !pieces.every(({ type }) => scalarBits(type) > 0)) return false;
  const alignOf = (arg: number, offset: number): number =>
    alignmentAt(Number(call.attributes.params[arg]?.keywords.get("align") ?? 1), offset);
  // All are read before any is written, since the ranges may overlap.
  const values = pieces.map(({ type, offset }) =>
    isFill(call)
      ? filledWith(build, integerOf(source)!, type)
      : build.load(type, offsetBy(build, source, offset), "", alignOf(1, offset))
  );
  for (const [index, { offset }] of pieces.entries()) {
    build.store(values[index], offsetBy(build, target, offset), alignOf(0, offset));
  }
  call.erase();
  return true;
}

function filledWith(build: Builder, byte: number, type: Type): Value {
  if (byte === 0) return zero(type);
  const bits = scalarBits(type);
  const pattern = BigInt(byte) * ((1n << BigInt(bits)) - 1n) / 0xFFn;
  const integers = constantInt(shapedLike(type, build.context.integer(bits)), pattern);
  return build.cast("bitcast", integers, type);
}

/** Makes a load or a store one for each scalar. Returns false when there are too many. */
export function splitAccess(access: Load | Store, type: Type): boolean {
  const { layout } = access.function.parent!;
  if (!isAggregate(type) && !hasLanes(type, layout)) return true;
  const pieces = piecesOf(type, layout);
  if (!pieces) return false;
  const build = Builder.before(access);
  const { pointer, align } = access;
  const lanesOf = (piece: Type, offset: number): number[] =>
    Array.from(
      { length: hasLanes(piece, layout) ? memberCount(piece) : 0 },
      (_, lane) => offset + lane * layout.allocSize(scalarOf(piece)),
    );
  if (access instanceof Load) {
    const load = (as: Type, offset: number): Value =>
      build.load(as, offsetBy(build, pointer, offset), "", alignmentAt(align, offset));
    let whole: Value = poison(type);
    for (const { type: piece, offset, path } of pieces) {
      const lanes = lanesOf(piece, offset);
      let value = lanes.length > 0 ? poison(piece) : load(piece, offset);
      for (const [lane, at] of lanes.entries()) {
        value = build.insertElement(value, load(scalarOf(piece), at), build.i32(lane));
      }
      whole = path.length > 0 ? build.insertValue(whole, value, path) : value;
    }
    access.replaceWith(whole);
    return true;
  }
  const store = (value: Value, offset: number): unknown =>
    build.store(value, offsetBy(build, pointer, offset), alignmentAt(align, offset));
  for (const { type: piece, offset, path } of pieces) {
    const value = path.length > 0 ? build.extractValue(access.value, path) : access.value;
    const lanes = lanesOf(piece, offset);
    if (lanes.length === 0) store(value, offset);
    lanes.forEach((at, lane) => store(build.extractElement(value, build.i32(lane)), at));
  }
  access.erase();
  return true;
}
