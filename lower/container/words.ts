// Everything in a container is little-endian, and nearly everything is a 32-bit word.

import type { Bytes } from "../../support/bytes.ts";

export function packWords(words: readonly number[]): Bytes {
  let bytes = "";
  for (const word of words) {
    bytes += String.fromCharCode(word & 255, word >>> 8 & 255, word >>> 16 & 255, word >>> 24);
  }
  return bytes;
}

/** The size of so many bytes, once they are padded to whole words. */
export function alignedSize(size: number): number {
  return Math.ceil(size / 4) * 4;
}

/** Bytes with zeros after them, up to a whole number of words. */
export function padded(bytes: Bytes): Bytes {
  return bytes.padEnd(alignedSize(bytes.length), "\0");
}
