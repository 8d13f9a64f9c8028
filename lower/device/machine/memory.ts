// One variable or resource: its bytes, and for each byte what is undefined about it.

import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { MAX_MEMORY_BYTES } from "../limits.ts";
import { type Registers, State } from "./registers.ts";
import { Trap } from "./trap.ts";

/** The bits of a byte's shadow. */
export const Shadow = {
  /** One for each undefined bit of the byte. */
  unknown: 0xFF,
  poison: 0x100,
  /** The byte belongs to a float that is listed in `inexact`. */
  inexact: 0x200,
  /** The byte belongs to a stored pointer. */
  pointer: 0x400,
} as const;

const UNDEFINED_PATTERN = 0xCD;

/** Up to this many bytes, a loop is faster than a call of `fill`. */
const SHORT_RUN = 32;

export interface InexactFloat {
  readonly size: number;
  readonly error: number;
}

export type Verb = "reads" | "writes";

export interface AccessMonitor {
  /** Returns whether the access races, so that what it reads is undefined. */
  access(memory: Memory, at: number, size: number, thread: number, verb: Verb): boolean;
}

export class Memory {
  readonly bytes: Uint8Array;
  readonly #view: DataView;
  /** The distance between the copies of two threads. 0 if they share one. */
  readonly stride: number;
  /** Absent as long as every byte is defined. */
  shadow: Uint16Array | undefined = undefined;
  readonly inexact: Map<number, InexactFloat> = new Map();
  isReadOnly = false;
  /** Whether an access out of bounds reads zero and writes nothing, instead of trapping. */
  isRobust = false;
  /** Whether it starts at an address of any alignment that an access may claim. */
  hasKnownAlignment = true;
  /** Where the bytes that can be reached end. */
  limit: number;
  /** Told of every access that is in bounds. */
  monitor: AccessMonitor | undefined = undefined;

  constructor(readonly name: Bytes, readonly size: number, copies = 1, bytes?: Uint8Array) {
    if (size * copies > MAX_MEMORY_BYTES) {
      throw new LimitExceeded(`a variable or buffer of over ${MAX_MEMORY_BYTES} bytes`);
    }
    this.bytes = bytes ?? new Uint8Array(size * copies);
    this.#view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    this.stride = copies > 1 ? size : 0;
    this.limit = size;
  }

  /** Whether an address computed from one offset may have another. */
  reaches(_from: number, to: number): boolean {
    return this.isRobust || (to >= 0 && to <= this.size);
  }

  load(registers: Registers, cell: number, offset: number, size: number, thread: number): void {
    const at = this.locate(offset, size, thread, "reads");
    if (at < 0) return registers.set(cell, 0);
    registers.set(cell, this.#word(at, size), size > 4 ? this.#word(at + 4, size - 4) : 0);
    if (this.monitor?.access(this, at, size, thread, "reads")) return registers.setUnknown(cell);
    const { shadow } = this;
    if (!shadow) return;
    let marks = 0;
    for (let byte = 0; byte < size; byte++) marks |= shadow[at + byte];
    if (marks & ~Shadow.pointer) this.#loadState(registers, cell, at, size, marks);
  }

  store(registers: Registers, cell: number, offset: number, size: number, thread: number): void {
    const at = this.locate(offset, size, thread, "writes");
    if (at < 0) return;
    this.monitor?.access(this, at, size, thread, "writes");
    this.#setWord(at, size, registers.words[2 * cell]);
    if (size > 4) this.#setWord(at + 4, size - 4, registers.words[2 * cell + 1]);
    if (registers.states[cell] !== State.defined) {
      return this.#storeState(registers, cell, at, size);
    }
    const { shadow } = this;
    if (shadow) { for (let byte = 0; byte < size; byte++) shadow[at + byte] = 0; }
  }

  /** Where in `bytes` an access lies, or -1 if it is to be ignored. */
  locate(offset: number, size: number, thread: number, verb: Verb): number {
    if (verb === "writes" && this.isReadOnly) {
      throw new Trap(`writes to ${this.name}, which is read-only`, thread);
    }
    if (offset >= 0 && offset + size <= this.limit) return offset + thread * this.stride;
    if (this.isRobust) return -1;
    const access = `${verb} ${size} bytes at offset ${offset}`;
    throw new Trap(`${access} of ${this.name}, which has ${this.size}`, thread);
  }

  /** Sets the shadow of some bytes. */
  mark(at: number, size: number, shadow: number): void {
    const all = this.shadow ??= new Uint16Array(this.bytes.length);
    if (size > SHORT_RUN) all.fill(shadow, at, at + size);
    else for (let byte = 0; byte < size; byte++) all[at + byte] = shadow;
  }

  /** Makes bytes undefined. Their concrete value is zero, so that runs repeat. */
  forget(at: number, size: number): void {
    if (size > SHORT_RUN) this.bytes.fill(0, at, at + size);
    else for (let byte = 0; byte < size; byte++) this.bytes[at + byte] = 0;
    this.mark(at, size, Shadow.unknown);
  }

  /** Gives the undefined bits a pattern that no test expects. Returns whether there were any. */
  showUndefined(): boolean {
    this.shadow?.forEach((marks, at) => {
      const mask = marks & Shadow.poison ? 0xFF : marks & Shadow.unknown;
      this.bytes[at] = this.bytes[at] & ~mask | UNDEFINED_PATTERN & mask;
    });
    return this.shadow?.some((marks) => marks & (Shadow.poison | Shadow.unknown)) ?? false;
  }

  /** Copies as a thread would. Where either run leaves a resource, it goes byte by byte. */
  copyFrom(offset: number, source: Memory, start: number, size: number, thread: number): void {
    const to = this.locate(offset, size, thread, "writes");
    const from = source.locate(start, size, thread, "reads");
    if (to >= 0 && from >= 0) {
      const races = source.monitor?.access(source, from, size, thread, "reads");
      this.monitor?.access(this, to, size, thread, "writes");
      if (races) this.forget(to, size);
      else this.copy(to, source, from, size);
    } else if (size > 1) {
      for (let byte = 0; byte < Math.min(size, this.size); byte++) {
        this.copyFrom(offset + byte, source, start + byte, 1, thread);
      }
    } else if (to >= 0) {
      this.monitor?.access(this, to, 1, thread, "writes");
      this.bytes[to] = 0;
      this.shadow?.fill(0, to, to + 1);
    }
  }

  /** Copies bytes with all that is known of them. The two runs may overlap. */
  copy(to: number, source: Memory, from: number, size: number): void {
    this.bytes.set(source.bytes.subarray(from, from + size), to);
    if (!source.shadow) return void this.shadow?.fill(0, to, to + size);
    this.shadow ??= new Uint16Array(this.bytes.length);
    this.shadow.set(source.shadow.subarray(from, from + size), to);
    if (source.inexact.size === 0) return;
    const floats = Array.from({ length: size }, (_, byte) => source.inexact.get(from + byte));
    floats.forEach((float, byte) => {
      if (float) this.inexact.set(to + byte, float);
      else this.inexact.delete(to + byte);
    });
  }

  /** The inexact float that starts at a byte, if it is still whole. */
  inexactAt(at: number): InexactFloat | undefined {
    const float = this.inexact.get(at);
    const shadow = float && this.shadow!.subarray(at, at + float.size);
    return shadow?.every((marks) => marks === Shadow.inexact) ? float : undefined;
  }

  #word(at: number, size: number): number {
    if (size >= 4) return this.#view.getInt32(at, true);
    let word = 0;
    for (let byte = 0; byte < size; byte++) word |= this.bytes[at + byte] << 8 * byte;
    return word;
  }

  #setWord(at: number, size: number, word: number): void {
    if (size >= 4) return this.#view.setInt32(at, word, true);
    for (let byte = 0; byte < size; byte++) this.bytes[at + byte] = word >> 8 * byte;
  }

  #loadState(registers: Registers, cell: number, at: number, size: number, marks: number): void {
    if (marks & Shadow.poison) return void (registers.states[cell] = State.poison);
    const float = this.inexactAt(at);
    if (float?.size === size) return registers.setInexact(cell, float.error);
    let mask = 0n;
    for (let byte = size - 1; byte >= 0; byte--) {
      const shadow = this.shadow![at + byte];
      mask = mask << 8n | BigInt(shadow & Shadow.inexact ? 0xFF : shadow & Shadow.unknown);
    }
    registers.setUnknown(cell, mask);
  }

  #storeState(registers: Registers, cell: number, at: number, size: number): void {
    const state = registers.states[cell];
    this.mark(at, size, state === State.poison ? Shadow.poison : Shadow.inexact);
    if (state === State.inexact) {
      for (let byte = 1; byte < size; byte++) this.inexact.delete(at + byte);
      this.inexact.set(at, { size, error: registers.errors[cell] });
    } else if (state === State.unknown) {
      let mask = registers.unknownBits(cell, 8 * size);
      for (let byte = 0; byte < size; byte++, mask >>= 8n) {
        this.shadow![at + byte] = Number(mask & 0xFFn);
      }
    }
  }
}
