// What pointers point to. A pointer names its object, so an access never strays into another one.
// That takes more than the 32 bits which DXIL gives a pointer in memory, so a stored pointer is
// its number in a list.

import { Memory } from "./memory.ts";
import { type Registers, State } from "./registers.ts";
import { Trap } from "./trap.ts";

/** The first stored pointer. It is no likely integer, so that none is taken for a pointer. */
const FIRST_ADDRESS = 0x5A3C0000;

export type Pointer = readonly [offset: number, object: number];

export class Objects {
  readonly #objects: Memory[] = [];
  readonly #numbers = new Map<Memory, number>();
  readonly #stored: Pointer[] = [];
  readonly #addresses = new Map<number, number>();

  constructor() {
    this.numberOf(new Memory("null", 0));
  }

  numberOf(memory: Memory): number {
    if (!this.#numbers.has(memory)) this.#numbers.set(memory, this.#objects.push(memory) - 1);
    return this.#numbers.get(memory)!;
  }

  at(number: number): Memory {
    return this.#objects[number];
  }

  /** The object of the pointer that a thread has in a cell. It must be defined. */
  behind(registers: Registers, cell: number, thread: number): Memory {
    if (registers.states[cell] === State.defined) return this.at(registers.words[2 * cell + 1]);
    throw new Trap("uses an undefined address or handle", thread);
  }

  /** What stands for a pointer in memory. */
  addressOf(offset: number, object: number): number {
    const key = object * 2 ** 32 + (offset >>> 0);
    if (key === 0) return 0;
    if (!this.#addresses.has(key)) {
      this.#addresses.set(key, FIRST_ADDRESS + this.#stored.push([offset, object]) - 1);
    }
    return this.#addresses.get(key)!;
  }

  pointerAt(address: number): Pointer | undefined {
    return address === 0 ? [0, 0] : this.#stored[address - FIRST_ADDRESS];
  }

  /** No stored pointer outlives its group, so the list need not grow with the groups. */
  forgetAddresses(): void {
    this.#stored.length = 0;
    this.#addresses.clear();
  }
}
