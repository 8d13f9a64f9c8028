// Everything in a container is little-endian, and nearly everything is a 32-bit word.

import { type Bytes, fromArray } from "../../support/bytes.ts";

export function packWords(words: readonly number[]): Bytes {
  return fromArray(new Uint8Array(Uint32Array.from(words).buffer));
}
