// Finds which global each handle is stored to and loaded from. Unoptimized code reaches globals
// through pointers kept in locals, and copies handles through locals as integers, so one walk
// follows what each local holds: within a block, or everywhere when it is stored only once.

import { addressOf, offsetOf, placeOf } from "../../../analysis/address.ts";
import { reversePostOrder } from "../../../analysis/cfg.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import { Constant } from "../../../ir/constants.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import { mayWriteMemory } from "../../../analysis/effects.ts";
import { GlobalVariable, type IrFunction } from "../../../ir/globals.ts";
import { Alloca, GetElementPtr, type Instruction, Load, Store } from "../../../ir/instructions.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

/** A place in a variable. The offset is NaN when it is not a constant. */
interface Slot {
  readonly base: Value;
  readonly offset: number;
}

/** The traffic between one function and the slots of globals, which strings name. */
export class SlotTraffic {
  /** The slot whose contents a load yields, directly or by way of locals. */
  readonly sources: Map<Value, string> = new Map();
  /** The stores that change each slot, in the order in which they may run. */
  readonly stores: Map<string, Store[]> = new Map();

  readonly #slots = new Map<Value, Slot>();
  /** For each local whose address goes nowhere, how many stores it has. */
  readonly #storeCounts = new Map<Value, number>();
  readonly #soleValues = new Map<Value, Value>();
  /** What such locals hold at this point of the block. */
  readonly #privateValues = new Map<Value, Value>();
  /** What the other locals hold, by offset. Any write to an unknown place forgets it. */
  readonly #exposedValues = new Map<Value, Map<number, Value>>();
  readonly #layout: DataLayout;

  constructor(fn: IrFunction) {
    this.#layout = fn.parent!.layout;
    for (const block of new Set([...reversePostOrder(fn), ...fn.blocks])) {
      this.#privateValues.clear();
      this.#exposedValues.clear();
      for (const instruction of block.instructions) this.#visit(instruction);
    }
  }

  #visit(instruction: Instruction): void {
    if (instruction instanceof Load) this.#visitLoad(instruction);
    else if (instruction instanceof Store) this.#visitStore(instruction);
    else if (instruction instanceof Alloca) this.#visitLocal(instruction);
    else if (instruction instanceof GetElementPtr && addressOf(instruction)) {
      const { base, offset } = this.#slotOf(instruction.pointer);
      const { constant, strides } = offsetOf(instruction, this.#layout);
      this.#slots.set(instruction, { base, offset: strides.size > 0 ? NaN : offset + constant });
    } else if (mayWriteMemory(instruction) && !isLifetimeMarker(instruction)) {
      this.#exposedValues.clear();
    }
  }

  #visitLocal(local: Alloca): void {
    let count = 0;
    for (const { user, index } of local.uses()) {
      if (user instanceof Store && index === user.pointerIndex) count++;
      else if (!(user instanceof Load) && !isLifetimeMarker(user)) return;
    }
    this.#storeCounts.set(local, count);
  }

  #visitLoad(load: Load): void {
    if (!isWord(load.type)) return;
    const { base, offset } = this.#slotOf(load.pointer);
    if (base instanceof GlobalVariable && !Number.isNaN(offset)) {
      this.sources.set(load, `${base.id} ${offset}`);
      return;
    }
    const held = this.#privateValues.get(base) ?? this.#soleValues.get(base) ??
      this.#exposedValues.get(base)?.get(offset);
    if (!held || !isWord(held.type)) return;
    if (this.sources.has(held)) this.sources.set(load, this.sources.get(held)!);
    if (held.type.kind === "pointer") this.#slots.set(load, this.#slotOf(held));
  }

  #visitStore(store: Store): void {
    const { base, offset } = this.#slotOf(store.pointer);
    const { value } = store;
    if (base instanceof GlobalVariable) this.#noteGlobalStore(`${base.id} ${offset}`, store);
    else if (this.#storeCounts.has(base)) {
      (this.#storeCounts.get(base) === 1 ? this.#soleValues : this.#privateValues).set(base, value);
    } else if (!(base instanceof Alloca)) this.#exposedValues.clear();
    else if (isWord(value.type) && offset % this.#layout.storeSize(value.type) === 0) {
      const held = this.#exposedValues.get(base) ?? new Map();
      this.#exposedValues.set(base, held.set(offset, value));
    } else this.#exposedValues.delete(base);
  }

  /** A constant is only a constructor's placeholder, and a slot's own value changes nothing. */
  #noteGlobalStore(slot: string, store: Store): void {
    if (store.value instanceof Constant || this.sources.get(store.value) === slot) return;
    if (!this.stores.has(slot)) this.stores.set(slot, []);
    this.stores.get(slot)!.push(store);
  }

  #slotOf(pointer: Value): Slot {
    if (!(pointer instanceof Constant)) {
      return this.#slots.get(pointer) ?? { base: pointer, offset: 0 };
    }
    const { base, offset } = placeOf(pointer, this.#layout);
    return { base, offset: offset.strides.size > 0 ? NaN : offset.constant };
  }
}

/** The types in which a handle or its address travels. Each is one word under DXIL's layout. */
function isWord(type: Type): boolean {
  return type.kind === "target" || type.kind === "pointer" || type === type.context.i32;
}
