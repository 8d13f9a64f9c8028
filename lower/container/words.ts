// Everything in a container is little-endian, and nearly everything is a 32-bit word.

import { type Bytes, fromArray } from "../../support/bytes.ts";

export function packWords(words: readonly number[]): Bytes {
  return fromArray(new Uint8Array(Uint32Array.from(words).buffer));
}

/** The size of so many bytes, once they are padded to whole words. */
export function alignedSize(size: number): number {
  return Math.ceil(size / 4) * 4;
}

/** Bytes with zeros after them, up to a whole number of words. */
export function padded(bytes: Bytes): Bytes {
  return bytes.padEnd(alignedSize(bytes.length), "\0");
}
