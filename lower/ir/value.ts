// The SSA graph. The order of a value's uses decides the order in which passes rewrite them, and
// so the names in their output: a new use goes to the front, and replacing moves them one by one.

import type { Bytes } from "../../support/bytes.ts";
import type { NameTable } from "./names.ts";
import type { Type } from "./types.ts";

/** One operand slot, linked into the use list of the value that it holds. */
export class Use {
  previous: Use | undefined = undefined;
  next: Use | undefined = undefined;

  constructor(readonly user: User, public index: number, public value: Value) {
    this.#link();
  }

  /** Points the slot at another value. */
  set(value: Value): void {
    this.unlink();
    this.value = value;
    this.#link();
  }

  /** Leaves the value's use list. Doing it twice is harmless. */
  unlink(): void {
    if (this.previous) this.previous.next = this.next;
    else if (this.value.firstUse === this) this.value.firstUse = this.next;
    if (this.next) this.next.previous = this.previous;
    this.previous = this.next = undefined;
  }

  #link(): void {
    const { value } = this;
    if (!value.tracksUses) return;
    this.next = value.firstUse;
    if (this.next) this.next.previous = this;
    value.firstUse = this;
  }
}

/** Anything that can be an operand. */
export abstract class Value {
  // The fields of a class with many subclasses are set by its constructor, here and in `User` and
  // `Instruction`: the engine runs field initializers far more slowly once it has seen many shapes.
  declare type: Type;
  /** The most recent use. */
  declare firstUse: Use | undefined;
  /** Empty when unnamed. Change it with {@link setName}. */
  declare name: Bytes;
  /** False for the classes of plain constants such as `i32 0`, whose uses nobody asks for. */
  declare tracksUses: boolean;

  constructor(type: Type) {
    this.type = type;
    this.firstUse = undefined;
    this.name = "";
  }

  static {
    this.prototype.tracksUses = true;
  }

  /** The table in which the name must be unique, once the value is in a function or module. */
  get nameTable(): NameTable | undefined {
    return undefined;
  }

  get isUsed(): boolean {
    return this.firstUse !== undefined;
  }

  get hasOneUse(): boolean {
    return this.firstUse !== undefined && this.firstUse.next === undefined;
  }

  /** A copy of the use list, most recent first. */
  uses(): Use[] {
    const uses: Use[] = [];
    for (let use = this.firstUse; use; use = use.next) uses.push(use);
    return uses;
  }

  /** The user of each use, most recent first. */
  users(): User[] {
    const users: User[] = [];
    for (let use = this.firstUse; use; use = use.next) users.push(use.user);
    return users;
  }

  /** Renames the value. A taken name gains a number. */
  setName(name: Bytes): void {
    if (name === this.name) return;
    const table = this.nameTable;
    table?.release(this.name);
    this.name = table ? table.claim(name, this) : name;
  }

  /** Takes over another value's name, and leaves that one unnamed. */
  takeName(other: Value): void {
    const { name } = other;
    other.setName("");
    this.setName(name);
  }

  /** Makes every user, and all metadata, refer to `replacement` instead. */
  replaceAllUsesWith(replacement: Value): void {
    if (replacement === this) return;
    this.moveMetadataTo(replacement);
    while (this.firstUse) this.firstUse.user.replaceUse(this.firstUse, replacement);
  }

  /** Makes the metadata that mentions this value mention another. */
  moveMetadataTo(replacement: Value): void {
    const { valueMetadata } = this.type.context;
    const mentions = valueMetadata.size > 0 && valueMetadata.get(this);
    if (!mentions) return;
    valueMetadata.delete(this);
    for (const mention of mentions) mention.value = replacement;
    valueMetadata.set(replacement, valueMetadata.get(replacement)?.concat(mentions) ?? mentions);
  }
}

/** A value with operands. */
export abstract class User extends Value {
  /** The operand slots. */
  declare readonly slots: Use[];

  constructor(type: Type, operands: readonly Value[]) {
    super(type);
    const slots = this.slots = new Array(operands.length);
    for (let index = 0; index < operands.length; index++) {
      slots[index] = new Use(this, index, operands[index]);
    }
  }

  get operandCount(): number {
    return this.slots.length;
  }

  /** A copy of the operands. */
  get operands(): Value[] {
    return this.slots.map((slot) => slot.value);
  }

  operand(index: number): Value {
    return this.slots[index].value;
  }

  setOperand(index: number, value: Value): void {
    this.slots[index].set(value);
  }

  /** One step of {@link Value.replaceAllUsesWith}. Interned constants do it by being rebuilt. */
  replaceUse(use: Use, replacement: Value): void {
    use.set(replacement);
  }

  /** Stops counting as a user of anything, before being erased. */
  dropOperands(): void {
    for (let { slots } = this, index = 0; index < slots.length; index++) slots[index].unlink();
  }

  protected appendOperand(value: Value): void {
    this.slots.push(new Use(this, this.slots.length, value));
  }

  /** Drops the operands whose index passes a test, and closes the gaps. */
  protected removeOperands(shouldRemove: (index: number) => boolean): void {
    let kept = 0;
    for (const slot of this.slots) {
      if (shouldRemove(slot.index)) slot.unlink();
      else this.slots[slot.index = kept++] = slot;
    }
    this.slots.length = kept;
  }
}
