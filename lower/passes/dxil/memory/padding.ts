// A copy or a fill covers the padding in a variable too. DXIL has no index that leads there, so it
// is written only where something may read it.

import { accessedType, type Place, placeOf, usesOfPointer } from "../../../analysis/address.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import { isMemoryIntrinsic } from "../../../analysis/memory_intrinsics.ts";
import { GROUP_SHARED_SPACE } from "../../../dxil/address_spaces.ts";
import { integerOf } from "../../../ir/constants.ts";
import { GlobalVariable } from "../../../ir/globals.ts";
import { Call, Store } from "../../../ir/instructions.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import type { Type } from "../../../ir/types.ts";
import type { Use, Value } from "../../../ir/value.ts";
import { type CellFinder, heldType } from "./cells.ts";

/** Tells whose padding the program may read. Every doubt is answered with "it may". */
export class PaddingReads {
  readonly #places = new Map<Value, Place>();
  readonly #answers = new Map<Value, boolean>();

  constructor(private readonly layout: DataLayout, private readonly finder: CellFinder) {}

  /** Whether the padding of what a pointer leads into may be read, there or in a copy of it. */
  mayBeRead(pointer: Value): boolean {
    const reached = new Set([this.#baseOf(pointer)]);
    let isRead = false;
    for (const base of reached) {
      isRead = this.#answers.get(base) ?? this.#isReadIn(base, reached);
      if (isRead) break;
    }
    for (const base of reached) if (!this.#answers.has(base)) this.#answers.set(base, isRead);
    return isRead;
  }

  #baseOf(pointer: Value): Value {
    return placeOf(pointer, this.layout, this.#places).base;
  }

  /** @param reached Gains the other places where this padding can be seen. */
  #isReadIn(base: Value, reached: Set<Value>): boolean {
    if (!heldType(base) || isSeenOutside(base)) return true;
    // The first pointer into a resource brings in all the others.
    if (base instanceof Call && !reached.has(base.callee)) {
      this.#answers.set(base.callee, false);
      for (const other of [base.callee, ...base.callee.users()]) reached.add(other);
    }
    return usesOfPointer(base).uses.some((use) => this.#reads(use, reached));
  }

  #reads(use: Use, reached: Set<Value>): boolean {
    const { user, value, index } = use;
    const type = accessedType(use);
    if (type) return !(user instanceof Store) && !this.#isData(value, type);
    if (isLifetimeMarker(user as Value)) return false;
    if (!(user instanceof Call) || !isMemoryIntrinsic(user.intrinsic)) return true;
    if (index === 0) return false;
    // A copy between equal layouts only hands the padding on.
    const length = integerOf(user.operand(2)) ?? 0;
    const [to, from] = [user.operand(0), value].map((end) => this.finder.elements(end, length));
    reached.add(this.#baseOf(user.operand(0)));
    return !to || !from || to.length !== from.length ||
      to.some(({ type, offset }, at) => type !== from[at].type || offset !== from[at].offset);
  }

  #isData(pointer: Value, type: Type): boolean {
    const cells = this.finder.heldElements(pointer, this.layout.storeSize(type));
    return cells !== undefined && this.finder.bitsIn(cells) >= this.layout.sizeInBits(type);
  }
}

function isSeenOutside(base: Value): boolean {
  return base instanceof GlobalVariable && base.type.addressSpace !== GROUP_SHARED_SPACE &&
    base.linkage !== "internal" && base.linkage !== "private";
}
