// The record that was read last. One object serves a whole file, and is consumed field by field.

import type { Bytes } from "../../../support/bytes.ts";
import type { Bits } from "./bits.ts";

export class BitcodeRecord {
  code = 0;
  /** Where it starts, in bits. */
  position = 0;
  #fields: (number | bigint)[] = [];
  #length = 0;
  #next = 0;

  constructor(private readonly bits: Bits) {}

  /** How many fields have not been taken. */
  get left(): number {
    return this.#length - this.#next;
  }

  clear(position: number): void {
    this.position = position;
    this.#length = this.#next = 0;
  }

  push(field: number | bigint): void {
    this.#fields[this.#length++] = field;
  }

  /** A copy without the fields, to locate an error that shows later. */
  place(): BitcodeRecord {
    const place = new BitcodeRecord(this.bits);
    place.code = this.code;
    place.position = this.position;
    return place;
  }

  /** A copy that outlives the next record. */
  copy(): BitcodeRecord {
    const copy = this.place();
    copy.#fields = this.#fields.slice(this.#next, this.#length);
    copy.#length = this.left;
    return copy;
  }

  take(): number {
    const field = this.#field();
    return typeof field === "number" ? field : Number(field);
  }

  /** A field that may need all 64 bits. */
  takeWide(): bigint {
    return BigInt(this.#field());
  }

  /** A field that later versions of the format added. 0 when it is absent. */
  takeOptional(): number {
    return this.left > 0 ? this.take() : 0;
  }

  /** What the next field picks from a table. */
  takeFrom<Item>(table: readonly (Item | undefined)[], what: string): Item {
    return this.pick(table, this.take(), what);
  }

  pick<Item>(table: readonly (Item | undefined)[], index: number, what: string): Item {
    return table[index] ?? this.fail(`there is no ${what} ${index}`);
  }

  /** Reads until no field is left. */
  takeAll<Item>(takeOne: () => Item): Item[] {
    const items: Item[] = [];
    while (this.left > 0) items.push(takeOne());
    return items;
  }

  /** The fields that are left, one byte each. */
  takeText(): Bytes {
    let text = "";
    while (this.left > 0) text += String.fromCharCode(this.take() & 255);
    return text;
  }

  fail(reason: Bytes): never {
    return this.bits.fail(reason, this.position);
  }

  #field(): number | bigint {
    if (this.#next === this.#length) this.fail(`a record with code ${this.code} is too short`);
    return this.#fields[this.#next++];
  }
}
