// The numbers in a stream of bits, which never reads past the end of the block that it is in.

import { type Bytes, toArray } from "../../../support/bytes.ts";
import { MalformedInput } from "../malformed.ts";

/** Up to here a number is exact without `bigint`, with room for one more chunk. */
const SMALL_BITS = 21;

export class Bits {
  /** Both in bits. */
  position = 0;
  end: number;
  readonly #words: Uint32Array;

  /** @param origin Where the bytes stand in their file, to locate errors. */
  constructor(bytes: Bytes, private readonly origin: number) {
    this.#words = new Uint32Array(toArray(bytes).buffer, 0, bytes.length >> 2);
    this.end = this.#words.length * 32;
  }

  get left(): number {
    return this.end - this.position;
  }

  /** A number of 1 to 32 bits. */
  fixed(width: number): number {
    const { position } = this;
    if (position + width > this.end) this.fail("the bitcode ends in the middle of a block");
    this.position = position + width;
    const shift = position & 31;
    let value = this.#words[position >>> 5] >>> shift;
    if (shift + width > 32) value |= this.#words[(position >>> 5) + 1] << (32 - shift);
    return width === 32 ? value >>> 0 : value & ~(-1 << width);
  }

  /** A number in chunks, of which the top bit says that another follows. Large ones are `bigint`. */
  variable(width: number): number | bigint {
    const more = 2 ** (width - 1);
    let chunk = this.fixed(width);
    if (chunk < more) return chunk;
    let value = chunk - more;
    for (let shift = width - 1;; shift += width - 1) {
      if (shift > SMALL_BITS) return this.#rest(BigInt(value), shift, width);
      chunk = this.fixed(width);
      if (chunk < more) return value + chunk * (1 << shift);
      value += (chunk - more) * (1 << shift);
    }
  }

  /** The number of things that follow, each of which takes at least so many bits. */
  count(width: number, bitsEach: number): number {
    const count = Number(this.variable(width));
    return count * bitsEach <= this.left ? count : this.fail(`a count of ${count} is too large`);
  }

  /** Moves on to a multiple of 32 bits. */
  align(): void {
    this.position = Math.ceil(this.position / 32) * 32;
  }

  fail(reason: Bytes, position: number = this.position): never {
    throw new MalformedInput(reason, this.origin + Math.floor(position / 8));
  }

  #rest(value: bigint, shift: number, width: number): bigint {
    const more = 2 ** (width - 1);
    for (; shift < 64; shift += width - 1) {
      const chunk = this.fixed(width);
      value |= BigInt(chunk % more) << BigInt(shift);
      if (chunk < more) return BigInt.asUintN(64, value);
    }
    return this.fail("a number has over 64 bits");
  }
}
