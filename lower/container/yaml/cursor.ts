// Reads a container's little-endian numbers, and never past the part that they belong to.

import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { floatFromBits } from "../../ir/arithmetic/floats.ts";
import { MAX_SEMANTIC_BYTES } from "../limits.ts";

/** A truncated or inconsistent container. */
export class MalformedContainer extends Error {}

export class Cursor {
  #position: number;

  /** @param what Names the bytes in an error. */
  constructor(private readonly data: Bytes, private readonly what: string, position = 0) {
    this.#position = position;
  }

  get position(): number {
    return this.#position;
  }

  get left(): number {
    return this.data.length - this.#position;
  }

  /** Another cursor over the same bytes. */
  at(position: number): Cursor {
    return new Cursor(this.data, this.what, position);
  }

  /** A cursor over just the next bytes. */
  take(count: number): Cursor {
    return new Cursor(this.bytes(count), this.what);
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

  byte(): number {
    return this.unsigned(1);
  }

  word(): number {
    return this.unsigned(4);
  }

  float(): number {
    return floatFromBits("float", BigInt(this.word()));
  }

  /** Reads records of one size. The count is checked first, so it cannot exhaust memory. */
  records<Record>(count: number, size: number, read: (record: Cursor) => Record): Record[] {
    this.#demand(count * Math.max(size, 1));
    return Array.from({ length: count }, () => read(this.take(size)));
  }

  words(count: number): number[] {
    return this.records(count, 4, (record) => record.word());
  }

  /** The text from here to the next zero byte, or to the end. */
  text(): Bytes {
    this.#demand(0);
    const end = this.data.indexOf("\0", this.#position);
    return this.data.slice(this.#position, end < 0 ? undefined : end);
  }

  /** The name of a shader's input or output. */
  semantic(): Bytes {
    const name = this.text();
    if (name.length <= MAX_SEMANTIC_BYTES) return name;
    throw new LimitExceeded(`a semantic name over ${MAX_SEMANTIC_BYTES} bytes`);
  }

  /** The name of a code. */
  named(names: Readonly<Record<number, string>>, code: number, kind: string): string {
    return names[code] ?? this.fail(`${code} is no ${kind}`);
  }

  fail(fault: string): never {
    throw new MalformedContainer(`${fault} (in ${this.what})`);
  }

  #demand(count: number): void {
    if (count > this.left) this.fail("Reading structure out of file bounds");
  }
}
