// Reads a container's little-endian numbers, and never past the part that they belong to.

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { MalformedInput } from "../bitcode/malformed.ts";
import type { StoredPart } from "./layout.ts";
import { MAX_SEMANTIC_BYTES } from "./limits.ts";

/** A cursor at the start of a part's contents. */
export function cursorIn({ name, contents, offset }: StoredPart): Cursor {
  return new Cursor(contents, `the ${name} part`, offset);
}

export class Cursor {
  #position = 0;

  /**
   * @param what Names the bytes in an error.
   * @param origin Where they stand in their file.
   */
  constructor(
    private readonly data: Bytes,
    private readonly what: string,
    private readonly origin: number,
  ) {}

  get position(): number {
    return this.#position;
  }

  /** The position in the whole file. */
  get offset(): number {
    return this.origin + this.#position;
  }

  get left(): number {
    return this.data.length - this.#position;
  }

  /** Another cursor over the same bytes. */
  at(position: number): Cursor {
    const cursor = new Cursor(this.data, this.what, this.origin);
    cursor.#position = position;
    return cursor;
  }

  /** A cursor over just the next bytes. */
  take(count: number): Cursor {
    const { offset } = this;
    return new Cursor(this.bytes(count), this.what, offset);
  }

  bytes(count: number): Bytes {
    this.#demand(count);
    return this.data.slice(this.#position, this.#position += count);
  }

  unsigned(size: number): number {
    this.#demand(size);
    let value = 0;
    for (let index = size - 1; index >= 0; index--) {
      value = value * 256 + this.data.charCodeAt(this.#position + index);
    }
    this.#position += size;
    return value;
  }

  word(): number {
    return this.unsigned(4);
  }

  /** Reads records of one size. The count is checked first, so it cannot exhaust memory. */
  records<Record>(count: number, size: number, read: (record: Cursor) => Record): Record[] {
    this.#demand(count * Math.max(size, 1));
    return Array.from({ length: count }, () => read(this.take(size)));
  }

  /** Reads records that each take at least a byte. */
  repeat<Record>(count: number, read: () => Record): Record[] {
    this.#demand(count);
    return Array.from({ length: count }, read);
  }

  words(count: number): number[] {
    return this.repeat(count, () => this.word());
  }

  /** The text up to the next zero byte, which is passed too, or to the end. */
  text(): Bytes {
    this.#demand(0);
    const end = this.data.indexOf("\0", this.#position);
    return end < 0 ? this.bytes(this.left) : this.bytes(end + 1 - this.#position).slice(0, -1);
  }

  /** Text whose zero byte may not be missing. */
  terminatedText(what: string): Bytes {
    if (this.data.includes("\0", this.#position)) return this.text();
    return this.fail(`${what} does not end with null-terminator`);
  }

  /** The name of a shader's input or output. */
  semantic(): Bytes {
    const name = this.text();
    if (name.length <= MAX_SEMANTIC_BYTES) return name;
    throw new LimitExceeded(`a semantic name over ${MAX_SEMANTIC_BYTES} bytes`);
  }

  fail(fault: string): never {
    throw new MalformedInput(`${fault} in ${this.what}`, this.offset);
  }

  #demand(count: number): void {
    if (count < 0 || count > this.left) this.fail("Reading structure out of file bounds");
  }
}
