// LLVM's bitstream: nested blocks of records, each a code and a list of numbers. A block's
// abbreviations are defined where they are first used, and hold no field of a width that depends on
// the module. So one part of a module can be written before the size of another is known.

import { type Bytes, fromArray } from "../../../support/bytes.ts";
import { CHUNK_WIDTH, Encoding, Entry, OUTERMOST_ID_WIDTH } from "../abbreviations.ts";

/** One number of a record. It is never negative. */
export type Field = number | bigint;

/** The shape of an abbreviated record: so many numbers, then perhaps any count of more. */
export interface Shape {
  readonly numbers: number;
  readonly rest?: "numbers" | "text";
}

/** A kind of block, and the shapes of its most common records by their codes. */
export interface BlockKind {
  readonly id: number;
  readonly shapes?: Readonly<Record<number, Shape>>;
}

interface OpenBlock {
  readonly kind: BlockKind;
  /** The abbreviations defined so far, by record code. */
  readonly abbreviations: number[];
  abbreviationCount: number;
}

const ID_WIDTH = 4;

/** A signed number in the form that records hold: the size, with the sign in the lowest bit. */
export function signedField(value: bigint): bigint {
  return BigInt.asUintN(64, value < 0n ? (-value << 1n) | 1n : value << 1n);
}

export class Bitstream {
  #words = new Uint32Array(512);
  #wordCount = 0;
  #pending = 0;
  #pendingWidth = 0;
  #block: OpenBlock | undefined;

  /** @param within The block that this stream will be appended to, if it is not the whole. */
  constructor(within?: BlockKind) {
    this.#block = within && { kind: within, abbreviations: [], abbreviationCount: 0 };
  }

  /** The stream so far, which must end with a block. */
  get bytes(): Bytes {
    return fromArray(new Uint8Array(this.#words.buffer, 0, this.#wordCount * 4));
  }

  fixed(value: number, width: number): void {
    const used = this.#pendingWidth;
    this.#pending |= value << used;
    this.#pendingWidth = (used + width) & 31;
    if (used + width < 32) return;
    this.#reserve(1);
    this.#words[this.#wordCount++] = this.#pending;
    this.#pending = used === 0 ? 0 : value >>> (32 - used);
  }

  block(kind: BlockKind, writeContents: () => void): void {
    const outer = this.#block;
    this.fixed(Entry.enterBlock, outer ? ID_WIDTH : OUTERMOST_ID_WIDTH);
    this.#variable(kind.id, 8);
    this.#variable(ID_WIDTH, 4);
    this.#align();
    this.fixed(0, 32);
    const start = this.#wordCount;
    this.#block = { kind, abbreviations: [], abbreviationCount: 0 };
    writeContents();
    this.fixed(Entry.endBlock, ID_WIDTH);
    this.#align();
    this.#words[start - 1] = this.#wordCount - start;
    this.#block = outer;
  }

  /** Writes a record of numbers, followed by one more for each byte of `text`. */
  record(code: number, fields: readonly Field[], text: Bytes = ""): void {
    const shape = this.#block!.kind.shapes?.[code];
    const isShort = shape !== undefined && fits(shape, fields, text);
    const leading = isShort ? shape.numbers : 0;
    if (isShort) this.fixed(this.#abbreviation(code, shape), ID_WIDTH);
    else {
      this.fixed(Entry.unabbreviated, ID_WIDTH);
      this.#variable(code, CHUNK_WIDTH);
    }
    for (let index = 0; index < leading; index++) this.#field(fields[index]);
    if (isShort && !shape.rest) return;
    this.#variable(fields.length - leading + text.length, CHUNK_WIDTH);
    for (let index = leading; index < fields.length; index++) this.#field(fields[index]);
    for (let index = 0; index < text.length; index++) {
      if (isShort) this.fixed(text.charCodeAt(index), 8);
      else this.#variable(text.charCodeAt(index), CHUNK_WIDTH);
    }
  }

  /** Adds another stream's contents. This one must have just ended a block. */
  append(other: Bitstream): void {
    this.#reserve(other.#wordCount);
    this.#words.set(other.#words.subarray(0, other.#wordCount), this.#wordCount);
    this.#wordCount += other.#wordCount;
    this.#pending = other.#pending;
    this.#pendingWidth = other.#pendingWidth;
  }

  #abbreviation(code: number, shape: Shape): number {
    const block = this.#block!;
    if (block.abbreviations[code] === undefined) {
      block.abbreviations[code] = Entry.firstAbbreviation + block.abbreviationCount++;
      this.#define(code, shape);
    }
    return block.abbreviations[code];
  }

  #define(code: number, { numbers, rest }: Shape): void {
    this.fixed(Entry.defineAbbreviation, ID_WIDTH);
    this.#variable(1 + numbers + (rest ? 2 : 0), 5);
    this.fixed(1, 1);
    this.#variable(code, 8);
    for (let index = 0; index < numbers; index++) this.#encoding(Encoding.variable, CHUNK_WIDTH);
    if (rest) this.#encoding(Encoding.array);
    if (rest === "numbers") this.#encoding(Encoding.variable, CHUNK_WIDTH);
    if (rest === "text") this.#encoding(Encoding.fixed, 8);
  }

  #encoding(encoding: number, width?: number): void {
    this.fixed(encoding << 1, 4);
    if (width !== undefined) this.#variable(width, 5);
  }

  #field(field: Field): void {
    if (typeof field === "number" && field <= 0xFFFFFFFF) return this.#variable(field, CHUNK_WIDTH);
    let left = BigInt(field);
    for (; left > 31n; left >>= 5n) this.fixed(Number(left & 31n) | 32, CHUNK_WIDTH);
    this.fixed(Number(left), CHUNK_WIDTH);
  }

  #variable(value: number, width: number): void {
    const more = 1 << (width - 1);
    for (; value >= more; value >>>= width - 1) this.fixed((value & (more - 1)) | more, width);
    this.fixed(value, width);
  }

  #align(): void {
    if (this.#pendingWidth > 0) this.fixed(0, 32 - this.#pendingWidth);
  }

  #reserve(count: number): void {
    if (this.#wordCount + count <= this.#words.length) return;
    const words = new Uint32Array((this.#wordCount + count) * 2);
    words.set(this.#words);
    this.#words = words;
  }
}

function fits({ numbers, rest }: Shape, fields: readonly Field[], text: Bytes): boolean {
  if (rest === "text") return fields.length === numbers;
  return text === "" && (rest ? fields.length >= numbers : fields.length === numbers);
}
