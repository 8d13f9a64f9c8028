// Local variables that are only ever read and written as single bytes, one to an element. Each such
// element can hold its byte widened, since nothing else sees it.

import { accessedType, addressOf, offsetOf, usesOfPointer } from "../../../analysis/address.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import { Builder } from "../../../edit/builder.ts";
import { integerOf } from "../../../ir/constants.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import { isSimpleAccess } from "../../../analysis/effects.ts";
import {
  type Alloca,
  Cast,
  type Instruction,
  Load,
  type MemoryAccess,
} from "../../../ir/instructions.ts";
import { innermost, scalarBits, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { resizeLifetimeMarkers } from "../memory/variables.ts";
import type { Extension } from "./byte_ranges.ts";

/** How a variable holds its bytes. */
export interface Slot {
  readonly type: Type;
  readonly extension: Extension;
}

/** Widens the variable if it can be, and notes its slot under each of its loads and stores. */
export function widenVariable(
  variable: Alloca,
  layout: DataLayout,
  slots: Map<Instruction, Slot>,
): void {
  const { allocatedType } = variable;
  const { i8, i32 } = allocatedType.context;
  const element = innermost(allocatedType);
  const isByte = allocatedType === i8 && integerOf(variable.operand(0)) === 1;
  if (!isByte && !isWideInteger(element)) return;
  const accesses = byteAccesses(variable, isByte ? Infinity : layout.allocSize(element), layout);
  if (!accesses) return;

  const casts = accesses.flatMap((access) => access instanceof Load ? access.users() : [])
    .filter((user): user is Cast => user instanceof Cast && /ext$/.test(user.opcode));
  const readAs = casts.map(({ type }) => type).filter(isWideInteger)
    .sort((a, b) => scalarBits(a) - scalarBits(b));
  const slot: Slot = {
    type: isByte ? readAs[0] ?? i32 : element,
    extension: casts[0]?.opcode === "sext" ? "sext" : "zext",
  };
  for (const access of accesses) slots.set(access, slot);
  if (!isByte) return;
  resizeLifetimeMarkers(variable, layout.allocSize(slot.type));
  const wide = Builder.before(variable).alloca(slot.type);
  wide.type = variable.type;
  variable.replaceWith(wide);
}

/** Whether DXIL computes in the type. */
export function isWideInteger(type: Type): boolean {
  return type.kind === "integer" && (type.bits === 16 || type.bits === 32 || type.bits === 64);
}

/** All the accesses, if each is to a byte at a multiple of `size` and nothing else is done. */
function byteAccesses(
  variable: Value,
  size: number,
  layout: DataLayout,
): Instruction[] | undefined {
  const { addresses, uses } = usesOfPointer(variable);
  const accesses = uses.filter(({ user }) => !isLifetimeMarker(user));
  const { i8 } = variable.type.context;
  const fits =
    accesses.every((use) => accessedType(use) === i8 && isSimpleAccess(use.user as MemoryAccess)) &&
    addresses.every((address) => {
      const { constant, strides } = offsetOf(addressOf(address)!, layout);
      return [constant, ...strides.values()].every((bytes) => bytes % size === 0);
    });
  return fits ? accesses.map(({ user }) => user as Instruction) : undefined;
}
