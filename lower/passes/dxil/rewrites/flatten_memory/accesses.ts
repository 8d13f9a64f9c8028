// Moves one access over to the cells that it covers.

import { addressOf, variableType } from "../../../../analysis/address.ts";
import { bitsAt, pieceOf } from "../../../../edit/bits.ts";
import { Builder } from "../../../../edit/builder.ts";
import { indexOfOffset } from "../../../../edit/offsets.ts";
import { ConstantAggregate, integerOf, isZero, zero } from "../../../../ir/constants.ts";
import { IN_BOUNDS } from "../../../../ir/flags.ts";
import {
  AtomicRmw,
  GetElementPtr,
  type Load,
  type MemoryAccess,
  type Store,
} from "../../../../ir/instructions.ts";
import { memberCount, memberType, scalarBits, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import type { Access, Cell, Column, Table } from "./columns.ts";
import { packLanes } from "./initializers.ts";

/** A cell's address, what it holds, and how many of those bits count. */
interface Slot {
  readonly address: Value;
  readonly type: Type;
  readonly width: number;
}

/** @param variables The variable that holds each column. */
export function moveAccess(
  access: Access,
  { cells, rowBytes }: Table,
  variables: ReadonlyMap<Column, Value>,
): void {
  const { at, type, offset: { strides } } = access;
  const build = Builder.before(at);
  const own = cells.get(access)!;
  if (own.length === 1 && isInPlace(access, variables.get(own[0].column)!)) {
    at.align = build.module.layout.abiAlign(type);
    return;
  }
  const slots = own.map(({ column, row }: Cell) => {
    const index = indexOfOffset(build, { constant: row * rowBytes, strides }, rowBytes);
    return slotAt(build, variables.get(column)!, index, 8 * column.bytes);
  });
  const [first] = slots;
  if (slots.length === 1 && first.type === type) {
    at.setOperand(at.pointerIndex, first.address);
    at.align = build.module.layout.abiAlign(type);
  } else if (at.opcode === "load") {
    const row = slots.map(({ address, type, width }) => ({
      value: build.load(type, address),
      width,
    }));
    at.replaceWith(bitsAt(build, row, 0, type));
  } else if (at.opcode === "store") {
    const row = [pieceOf(build, at.value)];
    let start = 0;
    for (const { address, type, width } of slots) {
      build.store(bitsAt(build, row, start, type, width), address);
      start += width;
    }
    at.erase();
  } else exchangeBits(build, at, first);
}

/** Whether an access already reaches an element of the array in the form that DXIL has. */
function isInPlace({ at, type }: Access, variable: Value): boolean {
  const address = addressOf(at.pointer);
  const held = variableType(variable)!;
  if (address?.pointer !== variable || address.sourceType !== held) return false;
  const [first, index] = address.indices;
  return held.kind === "array" && held.element === type && isZero(first) &&
    first.type === type.context.i32 && index?.type === first.type &&
    (integerOf(index) ?? 0) < held.length && (address.flags & IN_BOUNDS) === IN_BOUNDS;
}

/** No run reaches past a variable, so a constant index that does may as well be 0. */
function slotAt(build: Builder, variable: Value, index: Value, width: number): Slot {
  const held = variableType(variable)!;
  if (held.kind !== "array") return { address: variable, type: held, width };
  const isOutside = (integerOf(index) ?? 0) >= memberCount(held);
  const indices = [build.i32(0), isOutside ? zero(index.type) : index];
  const folded = build.gep(held, variable, indices, "", IN_BOUNDS);
  // An array's address is not that of its first element once pointers have types.
  const address = folded !== variable
    ? folded
    : build.insert(new GetElementPtr(held, variable, indices), "", IN_BOUNDS);
  return { address, type: memberType(held, 0)!, width };
}

/** Lanes that share their bytes, as those of `i1` do, are moved as one integer. */
export function movePackedLanes(access: Load | Store, type: Type): void {
  if (type.kind !== "vector" || type.scalable || type.element.kind !== "integer") return;
  const build = Builder.before(access);
  const { pointer, align } = access;
  const integer = build.context.integer(type.length * type.element.bits);
  if (access.opcode === "load") {
    access.replaceWith(build.cast("bitcast", build.load(integer, pointer, "", align), type));
    return;
  }
  // A cast of a constant vector would stay an expression, which DXIL cannot hold.
  const packed = access.value instanceof ConstantAggregate ? packLanes(access.value) : undefined;
  access.setOperand(0, packed ?? build.cast("bitcast", access.value, integer));
}

/** Whether an access can be made on a cell of integers. An atomic one cannot be cut in two. */
export function isMovable({ at, type }: Access, cells: readonly Cell[]): boolean {
  if (at.opcode === "load" || at.opcode === "store") return true;
  const isExchange = at instanceof AtomicRmw && at.operation === "xchg";
  return cells.length === 1 && [32, 64].includes(scalarBits(type)) &&
    (type.kind === "integer" || isExchange);
}

/** Exchanges a float as the integer with the same bits. */
function exchangeBits(build: Builder, at: MemoryAccess, { address, type }: Slot): void {
  const bits = build.cast("bitcast", at.operand(1), type);
  const old = build.insert(new AtomicRmw("xchg", address, bits, at.atomicity!, at.align));
  at.replaceWith(build.cast("bitcast", old, at.type));
}
