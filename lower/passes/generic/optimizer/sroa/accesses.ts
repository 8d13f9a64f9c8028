// What is done with a stack slot.

import { type Offset, type Place, placeOf, usesOfPointer } from "../../../../analysis/address.ts";
import { isSimpleAccess } from "../../../../analysis/effects.ts";
import { isLifetimeMarker } from "../../../../analysis/lifetimes.ts";
import { isFill, isMemoryIntrinsic } from "../../../../analysis/memory_intrinsics.ts";
import { ConstantInt, integerOf } from "../../../../ir/constants.ts";
import { type Alloca, Call, type Instruction, Load, Store } from "../../../../ir/instructions.ts";
import { isScalable, type Type } from "../../../../ir/types.ts";
import type { Use, Value } from "../../../../ir/value.ts";

/** A load or a store, so far into the slot. */
export interface SlotAccess {
  readonly at: Load | Store;
  readonly type: Type;
  readonly offset: Offset;
}

export interface SlotUses {
  readonly accesses: SlotAccess[];
  /** The copies and fills of a known length, each with a place in the slot that it names. */
  readonly transfers: Map<Call, Offset>;
  /** Addresses and lifetime markers, each after what it uses. */
  readonly others: Instruction[];
}

/** Undefined when the slot's address goes anywhere that cannot be followed. */
export function slotUses(slot: Alloca): SlotUses | undefined {
  if (integerOf(slot.operand(0)) !== 1) return undefined;
  const { addresses, uses } = usesOfPointer(slot);
  const { layout } = slot.function.parent!;
  const found: SlotUses = {
    accesses: [],
    transfers: new Map(),
    others: [...addresses as Instruction[]],
  };
  const places = new Map<Value, Place>();
  for (const use of uses) {
    const { user } = use;
    const { base, offset } = placeOf(use.value, layout, places);
    if (base !== slot) return undefined;
    if (isLifetimeMarker(user)) found.others.push(user);
    else if (user instanceof Call && isTransfer(user)) found.transfers.set(user, offset);
    else if (isPlainAccess(user, use)) {
      const { type } = user instanceof Store ? user.value : user;
      if (isScalable(type)) return undefined;
      found.accesses.push({ at: user, type, offset });
    } else return undefined;
  }
  return found;
}

function isPlainAccess(user: Value, { index }: Use): user is Load | Store {
  return (user instanceof Load || user instanceof Store) && index === user.pointerIndex &&
    isSimpleAccess(user);
}

function isTransfer(call: Call): boolean {
  if (!isMemoryIntrinsic(call.intrinsic)) return false;
  const hasKnownByte = !isFill(call) || call.operand(1) instanceof ConstantInt;
  return hasKnownByte && call.operand(2) instanceof ConstantInt && integerOf(call.operand(3)) === 0;
}
